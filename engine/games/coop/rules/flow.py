"""What the game does by itself between one decision and the next."""

from collections.abc import Callable

from engine.core.values import joined
from engine.games.coop.cards import DISCOVERY
from engine.games.coop.events import InfectionShuffle
from engine.games.coop.phases import TABLE, Phase
from engine.games.coop.rules.clues import after_turning
from engine.games.coop.rules.hands import over_limit, playable_events
from engine.games.coop.rules.malware import infected, lost
from engine.games.coop.rules.setup import next_in_setup
from engine.games.coop.state import CARDS_PER_DRAW, MOST_CUBES, SEAT_INDEX, News, State, Turn
from engine.games.coop.world import COLOURS

Step = Callable[[State], State]


def proceed(state: State) -> State:
    """Run on until somebody must decide, a shuffle is due or the game is over."""
    state = state._replace(mover=state.search.seat)
    while not (state.mover or state.chance_due or state.ended_by):
        state = _STEPS[state.phase](state)
    return state


def in_turn_order(state: State) -> list[str]:
    """Starting with the player whose turn it is."""
    index = SEAT_INDEX[state.turn.seat]
    return [member.seat for member in state.team[index:] + state.team[:index]]


def _after_window(step: Step) -> Step:
    def ask_first(state: State) -> State:
        turn = state.turn
        for seat in in_turn_order(state):
            if seat not in turn.passed and seat not in turn.muted and playable_events(state, seat):
                return state._replace(mover=seat)
        return step(state.with_turn(passed=()) if turn.passed else state)

    return ask_first


def _actions(state: State) -> State:
    won = len(state.patched) == len(COLOURS)
    phase = TABLE.after(
        state.phase,
        "acted",
        all_patched=won,
        over_limit=bool(over_limit(state)),
        spent=not state.turn.actions_left,
    )
    if phase is state.phase:
        return state._replace(mover=state.turn.seat)
    return state._replace(phase=phase, ended_by="patched" if won else None)


def _discard(state: State) -> State:
    if seat := over_limit(state):
        return state._replace(mover=seat)
    turn = state.turn
    return state._replace(
        phase=TABLE.after(state.phase, "within_limit", drawn=turn.drawn, spent=not turn.actions_left)
    )


def _draw(state: State) -> State:
    if len(state.deck) < CARDS_PER_DRAW:
        return lost(state, "time")
    cards, me = state.deck[:CARDS_PER_DRAW], state.member(state.turn.seat)
    state = state.with_member(me.seat, hand=joined(me.hand, *(card for card in cards if card != DISCOVERY)))
    state = state.with_turn(drawn=True, discoveries_due=cards.count(DISCOVERY))
    drew = News("drew", cards=cards if state.setup.open_hands else ())
    state = _drawn(state._replace(deck=state.deck[CARDS_PER_DRAW:], news=(drew,)))
    return _discover(state) if state.turn.discoveries_due else state


def _drawn(state: State) -> State:
    facts = {"discovered": bool(state.turn.discoveries_due), "over_limit": bool(over_limit(state))}
    return state._replace(phase=TABLE.after(state.phase, "drew", **facts))


def _discover(state: State) -> State:
    state = state.with_turn(discoveries_due=state.turn.discoveries_due - 1, intensify_due=True)
    return _turn_card(state._replace(discoveries=state.discoveries + 1), from_top=False)


def _discovery(state: State) -> State:
    turn = state.turn
    if turn.intensify_due:
        return _after_window(_intensify)(state)
    return _after_window(_discover)(state) if turn.discoveries_due else _drawn(state)


def _intensify(state: State) -> State:
    due = InfectionShuffle.chance if state.infection_discards else None
    return state.with_turn(intensify_due=False)._replace(chance_due=due)


def _turn_card(state: State, *, from_top: bool) -> State:
    deck = state.infection_deck
    place, deck = (deck[0], deck[1:]) if from_top else (deck[-1], deck[:-1])
    state = state._replace(
        infection_deck=deck,
        infection_discards=(*state.infection_discards, place),
        clues=after_turning(state.clues, place, len(deck), from_top=from_top),
    )
    return (
        infected(state, "infection", place, 1)
        if from_top
        else infected(state, "discovery", place, MOST_CUBES)
    )


def _infect(state: State) -> State:
    turned = state.turn.turned
    if state.holiday and not turned:
        return _next_turn(state._replace(holiday=False).telling(News("holiday")))
    state = _turn_card(state.with_turn(turned=turned + 1), from_top=True)
    return _next_turn(state) if turned + 1 == state.rate and not state.ended_by else state


def _next_turn(state: State) -> State:
    turn = Turn(state.turn.number + 1, in_turn_order(state)[1])
    return state._replace(phase=TABLE.after(state.phase, "turn_ends"), turn=turn)


_STEPS: dict[Phase, Step] = {
    Phase.SETUP: next_in_setup,
    Phase.ACTIONS: _actions,
    Phase.DRAW: _after_window(_draw),
    Phase.DISCOVERY: _discovery,
    Phase.DISCARD: _discard,
    Phase.INFECT: _after_window(_infect),
}
