"""What the table says about roles, cards and the state of the turn."""

from engine.core.words import counted, listed
from engine.games.coop import cards
from engine.games.coop.cards import named
from engine.games.coop.state import HAND_LIMIT, Phase, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS
from game.tables.table import Sight

POWERS = {
    cards.SYSADMIN: "Removes all cubes of a colour at once. Patched colours vanish where they stand.",
    cards.HELP_DESK: "Moves any pawn as their own, or sends any pawn to another.",
    cards.RESEARCHER: "Can pass any Data Center card to a player in the same place.",
    cards.DEVELOPER: "Develops a patch with four cards, not five.",
    cards.SPECIALIST: "No cube lands, and nothing breaks out, in their data center or those linked to it.",
    cards.MANAGER: "For an action, takes a discarded Event back for one more use.",
    cards.WHITE_HAT: "Installs hosts without a card. Once a turn, hops from a host to anywhere for any card.",
    cards.VPN: "Event: move any pawn to any data center.",
    cards.SEARCH: "Event: see the top six Infection cards, and put them back in any order.",
    cards.GRANT: "Event: put a Secure Host anywhere.",
    cards.HOLIDAY: "Event: the next infection step is skipped.",
    cards.HARDEN: "Event: one card of the Infection discards leaves the game.",
    cards.HIDDEN: "A card in a private hand.",
}


def about_card(card: str) -> str:
    return POWERS.get(card) or f"{named(card)}, a {COLOUR_OF[card]} card: for a patch, a jump or a host."


def about_place(state: State, place: str) -> str:
    cubes = [f"{count} {colour}" for colour, count in state.cubes_at(place).items()]
    facts = [f"Malware: {listed(cubes, 'and')}." if cubes else "Clean."]
    facts += ["Has a Secure Host."] * (place in state.hosts)
    return f"{named(place)}. {' '.join(facts)} Linked to {listed(map(named, NEIGHBOURS[place]), 'and')}."


def prompt(sight: Sight[State], *, invite: bool) -> str:
    state = sight.state
    if state.mover is None:
        return "The game is over."
    name, turn = sight.names[state.mover], state.turn
    if state.search.seat:
        return f"{name} is putting the top six Infection cards in order."
    if state.phase is Phase.SETUP:
        return f"{name} chooses a role."
    if state.phase is Phase.ACTIONS:
        return (
            f"{name} has {counted(turn.actions_left, 'action')} left."
            + " Pick a data center to go there." * invite
        )
    if state.phase is Phase.DISCARD:
        return f"{name} holds more than {HAND_LIMIT} cards: pick one to discard, or play an Event."
    if turn.intensify_due:
        return f"{name} may play Harden Data Center before the Infection discards go back on top."
    coming = {Phase.DRAW: "the draw", Phase.DISCOVERY: "the second Discovery"}.get(
        state.phase, f"Infection card {turn.turned + 1} of {state.rate}"
    )
    return f"{name} may play an Event before {coming}."
