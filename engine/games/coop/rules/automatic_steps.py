"""What the game does by itself between one decision and the next."""

from collections.abc import Callable

from engine.core.rules import Step
from engine.core.values import joined
from engine.games.coop.cards import DISCOVERY
from engine.games.coop.events import InfectionShuffle
from engine.games.coop.rules.clues import after_turning
from engine.games.coop.rules.hands import over_limit, playable_events
from engine.games.coop.rules.malware import infected
from engine.games.coop.rules.setup import next_in_setup
from engine.games.coop.state import CARDS_PER_DRAW, MOST_CUBES, SEAT_INDEX, Phase, State, Turn
from engine.games.coop.world import COLOURS


def next_step(state: State) -> Step[State] | State:
    if state.search.seat or state.chance_due or state.ended_by:
        return state.replace(mover=state.search.seat)
    return _DUE[state.phase](state)


def in_turn_order(state: State) -> list[str]:
    """Starting with the player whose turn it is."""
    index = SEAT_INDEX[state.turn.seat]
    return [member.seat for member in state.team[index:] + state.team[:index]]


def _after_window(state: State, trigger: str, effect: Callable[[State], State]) -> Step[State] | State:
    """The step, once everybody who holds an Event has declined to play it."""
    turn = state.turn
    for seat in in_turn_order(state):
        if seat not in turn.passed and seat not in turn.muted and playable_events(state, seat):
            return state.replace(mover=seat)
    return Step(trigger, lambda state: effect(state.with_turn(passed=())))


def _in_discard(state: State) -> Step[State] | State:
    return state.replace(mover=seat) if (seat := over_limit(state)) else Step("within_limit")


def _in_discovery(state: State) -> Step[State] | State:
    if state.turn.intensify_due:
        return _after_window(state, "intensifies", _intensify)
    return (
        _after_window(state, "discovers", _discover) if state.turn.discoveries_due else Step("discovery_ends")
    )


def _in_infect(state: State) -> Step[State] | State:
    if state.holiday and not state.turn.turned:
        return _after_window(state, "skips_infection", _take_holiday)
    return _after_window(state, "infects", _infect)


_DUE: dict[Phase, Callable[[State], Step[State] | State]] = {
    Phase.SETUP: next_in_setup,
    Phase.ACTIONS: lambda state: state.replace(mover=state.turn.seat),
    Phase.DRAW: lambda state: _after_window(state, "draws", _draw),
    Phase.DISCOVERY: _in_discovery,
    Phase.DISCARD: _in_discard,
    Phase.INFECT: _in_infect,
}


def _draw(state: State) -> State:
    if len(state.deck) < CARDS_PER_DRAW:
        return state.replace(ended_by="time")
    cards, me = state.deck[:CARDS_PER_DRAW], state.member(state.turn.seat)
    state = state.with_member(me.seat, hand=joined(me.hand, *(card for card in cards if card != DISCOVERY)))
    state = state.with_turn(drawn=True, discoveries_due=cards.count(DISCOVERY))
    state = state.replace(deck=state.deck[CARDS_PER_DRAW:]).telling("drew", cards=cards)
    return _discover(state) if state.turn.discoveries_due else state


def _discover(state: State) -> State:
    state = state.with_turn(discoveries_due=state.turn.discoveries_due - 1, intensify_due=True)
    return _turn_card(state.replace(discoveries=state.discoveries + 1), from_top=False)


def _intensify(state: State) -> State:
    due = InfectionShuffle.chance if state.infection_discards else None
    return state.with_turn(intensify_due=False).replace(chance_due=due)


def _infect(state: State) -> State:
    return _turn_card(state.with_turn(turned=state.turn.turned + 1), from_top=True)


def _take_holiday(state: State) -> State:
    return state.replace(holiday=False).telling("holiday")


def _turn_card(state: State, *, from_top: bool) -> State:
    deck = state.infection_deck
    place, deck = (deck[0], deck[1:]) if from_top else (deck[-1], deck[:-1])
    state = state.replace(
        infection_deck=deck,
        infection_discards=(*state.infection_discards, place),
        clues=after_turning(state.clues, place, len(deck), from_top=from_top),
    )
    return (
        infected(state, "infection", place, 1)
        if from_top
        else infected(state, "discovery", place, MOST_CUBES)
    )


def next_turn(state: State) -> State:
    return state.replace(turn=Turn(state.turn.number + 1, in_turn_order(state)[1]))


def win(state: State) -> State:
    return state.replace(ended_by="patched")


# The facts that the table's machine goes by.


def all_patched(state: State) -> bool:
    return len(state.patched) == len(COLOURS)


def too_many_cards(state: State) -> bool:
    return over_limit(state) is not None


def spent(state: State) -> bool:
    return not state.turn.actions_left


def drawn(state: State) -> bool:
    return state.turn.drawn


def discovering(state: State) -> bool:
    return state.turn.intensify_due


def infected_enough(state: State) -> bool:
    return state.turn.turned == state.rate


def lost(state: State) -> bool:
    return state.ended_by is not None
