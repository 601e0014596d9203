"""What the table says about roles, cards and places."""

from engine.core.words import counted, listed
from engine.games.coop import cards
from engine.games.coop.cards import named
from engine.games.coop.state import State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui.geometry import Rect
from game.ui.scene import Scene

POWERS = {
    cards.SYSADMIN: "Removes all cubes of a colour at once. Patched colours vanish where they stand.",
    cards.HELP_DESK: "Moves any pawn, paying from their own hand, or sends any pawn to another.",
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


def offer(
    scene: Scene, picker: Picker, key: str, rect: Rect, label: str, tip: str, refusal: str | None = None
) -> bool:
    """A piece that has a name. Returns whether it is hot."""
    hot = picker.piece(scene, key, rect, tip, refusal)
    if picker.screen:
        scene.controls[key].label = label
    return hot


def card_name(card: str) -> str:
    return f"{named(card)}, {COLOUR_OF[card] + ' card' if card in COLOUR_OF else 'Event'}"


def cubes_in(state: State, place: str) -> str:
    cubes = [counted(count, f"{colour} cube") for colour, count in state.cubes_at(place).items()]
    return listed(cubes, "and") if cubes else "clean"


def place_name(view: TableView[State], place: str) -> str:
    """With what is there."""
    state = view.state
    pawns = [view.names[member.seat] for member in state.team if member.place == place]
    return ", ".join(
        [named(place), cubes_in(state, place), *["Secure Host"] * (place in state.hosts), *pawns]
    )


def about_card(card: str) -> str:
    return POWERS.get(card) or f"{named(card)}, a {COLOUR_OF[card]} card: for a patch, a jump or a host."


def about_place(state: State, place: str, threatened: bool) -> str:
    cubes = [f"{count} {colour}" for colour, count in state.cubes_at(place).items()]
    facts = [f"Malware: {listed(cubes, 'and')}." if cubes else "Clean."]
    facts += ["Has a Secure Host."] * (place in state.hosts)
    facts += ["Its Infection card is near the top of the deck."] * threatened
    return f"{named(place)}. {' '.join(facts)} Linked to {listed(map(named, NEIGHBOURS[place]), 'and')}."
