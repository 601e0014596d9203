"""Puzzles: finding them in a game, and judging an attempt. Each game's `ai/puzzles.py` lists its `THEMES`."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from functools import lru_cache, reduce
from hashlib import sha256
from importlib import import_module
from itertools import accumulate, chain
from math import log2
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from engine.core.events import Event, notation
from engine.core.game import EVERYTHING
from engine.core.registry import package_of
from engine.core.rules import S
from engine.core.values import Value
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.text import read_text, write_text


class Puzzle(Value):
    id: str
    game: str
    theme: str
    difficulty: int
    text: str
    """The game in notation, up to the puzzle."""
    solution: tuple[str, ...]
    """One of the shortest answers, in notation without `player:`."""

    def match(self) -> Match[Any]:
        """A new match that stands at the puzzle. Show it as `solver` sees it."""
        return read_text(self.text)

    @property
    def solver(self) -> str:
        return str(_posed(self)[0].mover)

    @property
    def title(self) -> str:
        """The theme's name for a player."""
        return themes(self.game)[self.theme].title

    @property
    def is_drill(self) -> bool:
        return themes(self.game)[self.theme].drill

    @property
    def task(self) -> str:
        return themes(self.game)[self.theme].task(*_posed(self))


class Verdict(NamedTuple):
    status: Literal["going", "solved", "wrong"]
    why: str = ""
    refutation: tuple[Event, ...] = ()
    """Legal play after a wrong attempt that shows why it fails. Empty if the table shows that already."""


GOING = Verdict("going")


class Finding(NamedTuple):
    solution: Sequence[Event]
    odds: float
    """How many plausible answers there are for each right one."""
    steps: int
    """How many things the solver must put together."""

    @property
    def difficulty(self) -> int:
        return round(10 * log2(self.odds)) + 15 * self.steps


class Theme(ABC, Generic[S]):
    """A kind of puzzle, for the player to move. Its answers never depend on what that player cannot see."""

    name: ClassVar[str]
    title: ClassVar[str]
    drill: ClassVar[bool] = False
    """Whether the task may be met by a turn that the top level would not play."""

    @abstractmethod
    def find(self, start: S) -> Finding | None:
        """The puzzle that this position holds, if any."""

    def detour(self, state: S) -> Sequence[Event]:
        """Actions that could have been taken here to reach a puzzle. They call for no chance."""
        return ()

    @abstractmethod
    def task(self, start: S, solution: Sequence[Event]) -> str:
        """One sentence that says exactly what counts as solved."""

    @abstractmethod
    def judge(self, start: S, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict: ...


def themes(game: str) -> dict[str, Theme[Any]]:
    return {theme.name: theme for theme in import_module(f"{package_of(game)}.ai.puzzles").THEMES}


def judge(puzzle: Puzzle, actions: Sequence[Event]) -> Verdict:
    """Call it after each action, with all of the attempt's actions so far, until it is no longer "going".

    An attempt is ordinary play on `puzzle.match()`, by whoever is to move, without the chance events.
    In attack it is one whole turn. In co-op it is the turn's actions, with any discards and Events.
    In z3r0d4y it is the keys of a hack that is paid for already, or a run of the solver's own turns.
    An illegal action raises IllegalActionError.
    """
    return themes(puzzle.game)[puzzle.theme].judge(*_posed(puzzle), actions)


def find_puzzles(match: Match[Any], only: Container[str] | None = None) -> list[Puzzle]:
    """From every line of play, variations included, and from the themes' detours. `only` names themes."""
    game, history = match.game, match.history
    found: dict[tuple[str, object], Puzzle | None] = {}
    for theme in (each for each in themes(game.name).values() if only is None or each.name in only):
        for position in history.positions:
            if history.is_removed(position) or not position.state.mover:
                continue
            for detour in dict.fromkeys([(), tuple(theme.detour(position.state))]):
                start = reduce(game.apply, detour, position.state)
                if (theme.name, start) not in found:
                    finding = theme.find(start)
                    found[theme.name, start] = finding and _puzzle(match, position, detour, theme, finding)
    return [puzzle for puzzle in found.values() if puzzle]


def by_difficulty(puzzle: Puzzle) -> tuple[int, str]:
    return puzzle.difficulty, puzzle.id


def _puzzle(
    match: Match[Any], position: Position[Any], detour: Sequence[Event], theme: Theme[Any], finding: Finding
) -> Puzzle:
    game, (deal, *later) = match.game, position.line()
    play = [*(each.events for each in later), *((action,) for action in detour)]
    # Without names, which are private, or comments, which could give the answer away.
    bare = Match(game, match.options, {}, deal.events, deal.state)
    for events in play:
        _, *states = accumulate(events, game.apply, initial=bare.state)
        bare.add(list(zip(events, states, strict=True)))
    # Of the play alone, so that the id outlasts any change in how a text is laid out.
    content = [game.name, theme.name, *(event.line for event in chain(deal.events, *play))]
    digest = sha256("\n".join(content).encode()).hexdigest()[:10]
    solution = tuple(map(notation, finding.solution))
    return Puzzle(
        digest, game.name, theme.name, finding.difficulty, write_text(bare, viewer=EVERYTHING), solution
    )


@lru_cache(maxsize=512)
def _posed(puzzle: Puzzle) -> tuple[Any, tuple[Event, ...]]:
    """The state at the puzzle, and its solution as events."""
    match = puzzle.match()
    return match.state, tuple(match.game.parse(f"{match.to_move}: {action}") for action in puzzle.solution)
