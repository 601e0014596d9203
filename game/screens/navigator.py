"""How one screen leads to another without importing it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from engine.ai.puzzles import Puzzle
from engine.ai.review import Mistake
from engine.match.history import Position
from engine.match.match import Match
from game.library.open_save import OpenSave
from game.library.setup import Setup
from game.library.waiting import Waiting
from game.ui.scene import Action


class Navigator(Protocol):
    def go_home(self) -> None: ...

    def open_new_game(self, name: str | None = None, against: str | None = None) -> None:
        """The form for that game, or the last. With `against`, that level has every seat but the first."""

    def open_library(self) -> None: ...

    def open_records(self) -> None: ...

    def open_lessons(self) -> None: ...

    def open_lesson(self, name: str, number: int) -> None: ...

    def open_puzzles(self) -> None: ...

    def open_puzzle(self, puzzle: Puzzle, among: Sequence[Puzzle], back: Action) -> None:
        """The next one is taken from `among`."""

    def open_rules(self, name: str) -> None:
        """Over the screen, which stays as it is."""

    def open_ending(self, open_save: OpenSave) -> None:
        """Over the table, which stays as it is."""

    def start(self, match: Match) -> None:
        """Play the match, in a new save."""

    def start_setup(self, setup: Setup) -> None:
        """Deal a game, and play it. A rated one waits until the last rated game has an end."""

    def go_on_with(self, waiting: Waiting) -> None:
        """Resume the game, or deal the next of its series."""

    def continue_series(self, match: Match) -> None:
        """Go on to the game after this finished one, or to a later one that has been begun."""

    def resume(self, path: Path) -> None: ...

    def play(self, open_save: OpenSave) -> None: ...

    def view(
        self,
        match: Match,
        source: OpenSave | Path | None = None,
        back: Action | None = None,
        at: Position | None = None,
    ) -> None:
        """Open the replay viewer. `source` is where the match is saved."""

    def view_file(self, path: Path) -> None: ...

    def view_open_save(self, open_save: OpenSave, review: bool = False) -> None:
        """Look back through the game on the table, whose save stays open. `review` starts its review.

        Back leads to the table again or, once the game is over, to its end screen.
        """

    def retry_mistakes(
        self, match: Match, mistakes: Sequence[Mistake], back: Action, end: Position | None = None
    ) -> None:
        """Ask for a better turn in place of each of these, and then go `back`. `end` ends their line."""

    def leave_for(self, destination: Action) -> None:
        """Go there, but first ask if that would lose a game."""

    def quit(self) -> None: ...
