"""Puzzles in which the actions of one turn must reach a goal short of winning."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from engine.ai.puzzles import GOING, Finding, Theme, Verdict
from engine.ai.shortest_plans import shortest_plans
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.errors import IllegalActionError
from engine.games.coop.cards import DISCOVERY, HELP_DESK, RESEARCHER, SPECIALIST, SYSADMIN, named
from engine.games.coop.events import Direct, End
from engine.games.coop.game import GAME
from engine.games.coop.rules.clues import layers
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.rules.malware import shielded
from engine.games.coop.state import (
    ACTIONS_PER_TURN,
    CARDS_PER_DRAW,
    MOST_CUBES,
    Member,
    Phase,
    State,
    cards_needed,
)
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES

WON = Verdict("solved", "That is the fourth patch, and the team wins.")
_FEWEST_ACTIONS = 3
_MOST_POSITIONS = 4000


def before_the_draw(state: State, action: Event) -> State:
    """It stops short of all that is hidden."""
    return GAME.run_on(GAME.take(state, action), until=lambda state: state.phase is Phase.DRAW)


def states_after(state: State, actions: Sequence[Event]) -> Iterator[State]:
    """After each action of an attempt."""
    for action in actions:
        if reason := GAME.refusal(state, action):
            raise IllegalActionError(reason)
        yield (state := before_the_draw(state, action))


def _me(state: State) -> Member:
    return state.member(state.turn.seat)


class GoalTheme(Theme[State]):
    @abstractmethod
    def promising(self, start: State) -> bool:
        """A quick test, before the search."""

    @abstractmethod
    def actions_needed(self, start: State, state: State) -> int:
        """Never more than the truth, and 0 exactly when the goal is reached."""

    @abstractmethod
    def success(self, start: State, end: State) -> str: ...

    @abstractmethod
    def failure(self, start: State, end: State) -> str: ...

    def find(self, start: State) -> Finding | None:
        fresh = start.taking_actions and start.turn.actions_left == ACTIONS_PER_TURN
        # An Event does away with the journey, which is the puzzle.
        if not fresh or playable_events(start, start.turn.seat) or not self.promising(start):
            return None
        seen = GAME.view(start, start.turn.seat)

        def steps(state: State) -> Iterator[tuple[Event, State]]:
            if state.mover == seen.mover and self.actions_needed(seen, state) <= state.turn.actions_left:
                actions = (action for action in GAME.legal(state) if not isinstance(action, End))
                yield from ((action, before_the_draw(state, action)) for action in actions)

        found = shortest_plans(seen, steps, lambda end: not self.actions_needed(seen, end), _MOST_POSITIONS)
        if not found or len(found.plans[0]) < _FEWEST_ACTIONS:
            return None
        # To walk somewhere and do one thing there is no puzzle.
        if any(all(isinstance(a, Direct) and not a.pawn for a in plan[:-1]) for plan in found.plans):
            return None
        return Finding(
            found.plans[0], len(GAME.legal(seen)) / len({p[0] for p in found.plans}), len(found.plans[0])
        )

    def judge(self, start: State, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict:
        for state in states_after(start, actions):
            if state.ended_by:
                return WON
            if not self.actions_needed(start, state):
                return Verdict("solved", self.success(start, state))
            if not state.turn.actions_left:
                return Verdict("wrong", self.failure(start, state))
        return GOING


def _next_infections(state: State) -> list[str]:
    """The cards that this turn may turn over, with no Discovery. Empty unless the clues settle which."""
    cards: list[str] = []
    for layer in layers(state.clues):
        cards += layer.places
        if len(cards) != layer.within:
            break
        if len(cards) >= state.rate:
            return cards
    return []


def _is_full(state: State, place: str) -> bool:
    return state.count_at(place, COLOUR_OF[place]) == MOST_CUBES


def _at_risk(start: State, state: State) -> list[str]:
    """An outbreak has to begin at a full place whose own card is turned."""
    if state.holiday:
        return []
    full = (place for place in _next_infections(start) if _is_full(state, place))
    return [place for place in full if place not in shielded(state, COLOUR_OF[place])]


def _named(places: Sequence[str]) -> str:
    return listed([named(place) for place in places], "and")


def _visits(state: State, places: Sequence[str]) -> int:
    """The fewest actions that could deal with the malware in all these places."""
    roles = {member.role for member in state.team}
    if SYSADMIN in roles:
        # The SysAdmin clears a patched colour just by being there.
        return len(places)
    return 2 * len(places) - (_me(state).place in places)


class StopTheOutbreak(GoalTheme):
    name, title = "no-outbreak", "Stop the outbreak"

    def promising(self, start: State) -> bool:
        draw, risks = start.deck[:CARDS_PER_DRAW], _at_risk(start, start)
        calm = len(draw) == CARDS_PER_DRAW and DISCOVERY not in draw and min(start.supply) >= start.rate
        if not (calm and risks) or any(clue.known_to for clue in start.clues):
            return False
        # There must be a choice to make: two places to save, or a full one that can wait.
        return sum(_is_full(start, place) for place in PLACES) > 1

    def actions_needed(self, start: State, state: State) -> int:
        risks, roles = _at_risk(start, state), {member.role for member in state.team}
        if SPECIALIST in roles and _me(state).role in (SPECIALIST, HELP_DESK):
            return min(1, len(risks))
        return _visits(state, risks)

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "Make sure that this turn's Infection cards cannot cause an outbreak. No Discovery will come."

    def success(self, start: State, end: State) -> str:
        risks = _named(_at_risk(start, start))
        return f"Only {risks} could have started an outbreak this turn. Now no place can."

    def failure(self, start: State, end: State) -> str:
        place = _at_risk(start, end)[0]
        return (
            f"{named(place)} still has three {COLOUR_OF[place]} cubes, and its card is among those on top "
            "of the Infection deck. If it is turned, it breaks out."
        )


def _infected(state: State, colour: str) -> list[str]:
    return [place for place in PLACES if state.count_at(place, colour)]


def _held(member: Member, colour: str) -> int:
    return sum(COLOUR_OF.get(card) == colour for card in member.hand)


class Eradicate(GoalTheme):
    name, title = "eradicate", "Wipe it out"

    def promising(self, start: State) -> bool:
        ready = [colour for colour in COLOURS if _held(_me(start), colour) >= cards_needed(_me(start))]
        if ready and len(start.patched) == len(COLOURS) - 1:
            return False
        return any(0 < len(_infected(start, c)) <= ACTIONS_PER_TURN for c in (*start.patched, *ready))

    def _open(self, start: State) -> list[str]:
        return [colour for colour in COLOURS if not start.is_eradicated(colour)]

    def actions_needed(self, start: State, state: State) -> int:
        def needed(colour: str) -> int:
            visits = _visits(state, _infected(state, colour))
            if colour in state.patched:
                return visits
            return max(visits, 1 + max(0, cards_needed(_me(state)) - _held(_me(state), colour)))

        return min(map(needed, self._open(start)))

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "Eradicate a colour on this turn: it must be patched, and have no cube left on the map."

    def success(self, start: State, end: State) -> str:
        colour = next(colour for colour in self._open(start) if end.is_eradicated(colour))
        return (
            f"{colour.title()} is eradicated. Its Infection cards will do nothing for the rest of the game."
        )

    def failure(self, start: State, end: State) -> str:
        colour = min(self._open(start), key=lambda c: (c not in end.patched, len(_infected(end, c))))
        if colour not in end.patched:
            return "Your actions ran out with no new patch, and only a patched colour can be eradicated."
        places = _infected(end, colour)
        where = _named(places) if len(places) <= ACTIONS_PER_TURN else counted(len(places), "place")
        return f"Your actions ran out with {colour} malware still in {where}."


def _wants(state: State) -> list[tuple[int, Member, str]]:
    """How many cards each teammate lacks for each patch that is still to be made, the fewest first."""
    wants = [
        (max(0, cards_needed(member) - _held(member, colour)), member, colour)
        for member in state.team
        for colour in COLOURS
        if member.seat != state.turn.seat and colour not in state.patched
    ]
    return sorted(wants, key=lambda want: want[0])


class HandOver(GoalTheme):
    name, title = "hand-over", "The hand-over"

    def promising(self, start: State) -> bool:
        me = _me(start)
        return start.setup.open_hands and any(
            0 < short <= _held(me, colour) and (me.role in (RESEARCHER, HELP_DESK) or member.place in me.hand)
            for short, member, colour in _wants(start)
        )

    def actions_needed(self, start: State, state: State) -> int:
        here = _me(state).place
        needs = (short and short + (member.place != here) for short, member, _ in _wants(state))
        return min(needs, default=0)

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "On this turn, leave a teammate holding all the cards that they need for a patch."

    def success(self, start: State, end: State) -> str:
        _, member, colour = _wants(end)[0]
        role = named(member.role or "")
        return f"The {role} now holds enough {colour} cards, and can patch at any Secure Host."

    def failure(self, start: State, end: State) -> str:
        short, member, colour = _wants(end)[0]
        lack = counted(short, f"{colour} card")
        return f"Your actions ran out, and the {named(member.role or '')} is still {lack} short of a patch."
