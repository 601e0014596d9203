"""Where a fork starts, what it remembers of the game before that, and what a seat knows there.

Nothing here costs more in a long game than in a short one, until somebody asks for the past.
"""

from typing import Any, Generic

from engine.core.events import Event
from engine.core.game import ONLOOKER, Game
from engine.core.knowledge import Knowledge
from engine.core.rules import S
from engine.core.values import Value
from engine.match.history import Position


class Redeal(Value, Generic[S]):
    """Where a fork's secrets were dealt anew. No past leads there, so it has only what was seen of one."""

    depth: int
    seat: str
    since: int
    """Up to here it was dealt for another seat, so only what was public is left. Otherwise -1."""
    open_hands: bool
    knowledge: Knowledge[S]

    def witness(self, depth: int) -> str:
        """As whom the fork remembers this earlier position."""
        return self.seat if depth >= self.since else ONLOOKER


class Offshoot(Position[S]):
    """A fork's first position. It makes its own copy of the line before it, when first asked for that."""

    __slots__ = ("_game", "_redeal", "source")

    def __init__(self, game: Game[S], source: Position[S], state: S, redeal: Redeal[S] | None) -> None:
        self._game, self._redeal = game, redeal
        self.source: Position[S] = _played(source)
        self.state = state
        self.number = self.depth = source.depth
        self.known = {} if redeal and redeal.depth == source.depth else source.known

    def __getattr__(self, name: str) -> Any:
        if name not in ("parent", "events"):
            raise AttributeError(name)
        steps: list[tuple[tuple[Event, ...], S]] = []
        position: Position[S] | None = self
        while position:
            played = _played(position)
            steps.append(self._remembered(played.events, position))
            position = played.parent
        copy = line_of(steps[::-1])
        self.parent, self.events = copy.parent, copy.events
        return getattr(self, name)

    def _remembered(self, events: tuple[Event, ...], position: Position[S]) -> tuple[tuple[Event, ...], S]:
        game, redeal, state = self._game, self._redeal, position.state
        if redeal is None or position.depth > redeal.depth:
            return events, state
        if position.depth < redeal.depth:
            state = _view(game, state, redeal.witness(position.depth), redeal.open_hands)
        seat = redeal.witness(position.depth - 1)
        return tuple(game.view_event(event, seat) for event in events), state


def line_of(steps: list[tuple[tuple[Event, ...], S]]) -> Position[S]:
    """The end of a new line, from each position's events and state."""
    position = Position(None, *steps[0], 0)
    for events, state in steps[1:]:
        position = Position(position, events, state, position.number + 1)
    return position


def redeal_at(
    game: Game[S], position: Position[S], seat: str, open_hands: bool, earlier: Redeal[S] | None
) -> Redeal[S]:
    since = -1 if earlier is None else earlier.since if earlier.seat == seat else earlier.depth
    known = _knowledge_at(game, position, seat, open_hands, earlier)
    return Redeal(position.depth, seat, since, open_hands, known)


def _knowledge_at(
    game: Game[S], position: Position[S], seat: str, open_hands: bool, redeal: Redeal[S] | None
) -> Knowledge[S]:
    """It is kept with the position, so each action of a game is studied once for each seat."""
    key, unstudied = (seat, open_hands), []
    while (known := position.known.get(key)) is None:
        played, seen = _played(position), _view(game, position.state, seat, open_hands)
        dealt_here = redeal is not None and position.depth == redeal.depth
        if redeal and dealt_here and redeal.seat == seat:
            position.known[key] = redeal.knowledge
        elif dealt_here or played.parent is None or not game.knowledge.needs_memory(seen, seat):
            position.known[key] = game.knowledge(seen, seat)
        else:
            unstudied.append((position, game.view_event(played.action, seat), seen))
            position = played.parent
    for position, action, seen in reversed(unstudied):
        known = position.known[key] = known.after(action, seen)
    return known


def _played(position: Position[S]) -> Position[S]:
    """The position as it was first reached, in whichever match that was."""
    return position.source if isinstance(position, Offshoot) else position


def _view(game: Game[S], state: S, seat: str, open_hands: bool) -> S:
    return game.view(game.with_open_hands(state) if open_hands else state, seat)
