"""What the player has made of each puzzle."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum, auto
from pathlib import Path

import msgspec

from game.library.line_file import add_line, read_lines
from game.library.paths import home


class Result(StrEnum):
    SOLVED = auto()
    HINTED = auto()
    FAILED = auto()
    SHOWN = auto()


class Attempt(msgspec.Struct, frozen=True):
    puzzle: str
    result: Result
    day: date


class Progress:
    def __init__(self, attempts: Iterable[Attempt] = ()) -> None:
        self.tried: set[str] = set()
        self.solved: set[str] = set()
        self.streak = self.best_streak = 0
        """Puzzles in a row that were solved at the first try, with no help."""
        self._days: set[date] = set()
        for attempt in attempts:
            self.add(attempt)

    def add(self, attempt: Attempt) -> None:
        if attempt.puzzle not in self.tried:
            self.streak = self.streak + 1 if attempt.result is Result.SOLVED else 0
            self.best_streak = max(self.best_streak, self.streak)
        self.tried.add(attempt.puzzle)
        if attempt.result is Result.SOLVED:
            self.solved.add(attempt.puzzle)
            self._days.add(attempt.day)

    def days_running(self, today: date) -> int:
        """Days in a row with a puzzle solved. Today does not break the run until it is over."""
        last, days = today - timedelta(today not in self._days), 0
        while last - timedelta(days) in self._days:
            days += 1
        return days


def progress_path() -> Path:
    return home() / "puzzles.jsonl"


def load_progress() -> Progress:
    return Progress(read_lines(progress_path(), Attempt))


def record(attempt: Attempt) -> None:
    add_line(progress_path(), attempt)
