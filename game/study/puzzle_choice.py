"""Which puzzle comes first, which comes next, and which is today's."""

from collections.abc import Container, Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from hashlib import sha256

from engine.ai.puzzles import Puzzle
from game.study.puzzles import bundled_puzzles


@cache
def all_puzzles() -> list[Puzzle]:
    """The easiest first."""
    return bundled_puzzles()


def puzzle_of(day: date) -> Puzzle:
    """Each has its day before any has a second, in an order that depends on nothing but their ids."""
    shuffled = sorted(all_puzzles(), key=lambda puzzle: sha256(puzzle.id.encode()).digest())
    return shuffled[day.toordinal() % len(shuffled)]


def local_time() -> datetime:
    return datetime.now()


def seconds_to_next_puzzle(now: datetime) -> float:
    """Until local midnight."""
    return datetime.combine(now.date() + timedelta(days=1), time()).timestamp() - now.timestamp()


def next_unsolved(
    among: Sequence[Puzzle], solved: Container[str], after: Puzzle | None = None
) -> Puzzle | None:
    """From the last it goes round to the first."""
    start = among.index(after) + 1 if after in among else 0
    following = (*among[start:], *among[:start])
    return next((each for each in following if each.id not in solved and each != after), None)


def puzzle_title(puzzle: Puzzle) -> str:
    return f"Puzzle {all_puzzles().index(puzzle) + 1}"


def difficulty_title(puzzle: Puzzle) -> str:
    """By its third of the whole collection."""
    return ("Easy", "Medium", "Hard")[3 * all_puzzles().index(puzzle) // len(all_puzzles())]
