"""Solving a puzzle on the real table."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from engine.ai.puzzles import Puzzle, judge
from engine.core.events import Event
from engine.errors import SaveError
from engine.match.history import Position
from game.screens.layer import Program
from game.screens.playing.exercise import ExerciseScreen, Stage, Task
from game.study.puzzle_choice import difficulty_title, next_unsolved, puzzle_title
from game.study.puzzle_progress import Attempt, Progress, Result, load_progress, record
from game.ui.scene import Action
from game.ui.widgets import Command

_DRILL = " This is a drill: in a game, another turn may be stronger."


class PuzzleScreen(ExerciseScreen):
    def __init__(self, app: Program, puzzle: Puzzle, among: Sequence[Puzzle], back: Action) -> None:
        self.puzzle, self.among = puzzle, among
        self.progress = Progress()
        self._hints = 0
        self._shown = False
        super().__init__(app, puzzle.match(), puzzle.solver, back)
        self.solution = _solution(puzzle)

    def enter(self) -> None:
        self._remember(None)

    def task(self) -> Task:
        puzzle, progress = self.puzzle, self.progress
        return Task(
            puzzle_title(puzzle) + "  ✓" * (puzzle.id in progress.solved),
            f"{self.game.title}\n{puzzle.title} · {difficulty_title(puzzle)}",
            puzzle.task,
            f"Streak {progress.streak} · best {progress.best_streak}"
            + "\nA hint ends the streak" * bool(progress.streak),
        )

    @property
    def how(self) -> str:
        return self._qualified("Play on the table. Any answer that meets the task is accepted.")

    def _qualified(self, words: str) -> str:
        return words + _DRILL * self.puzzle.is_drill

    def offers(self) -> list[Command]:
        over = self.stage in (Stage.RIGHT, Stage.SHOWN)
        following = next_unsolved(self.among, self.progress.solved, self.puzzle)
        onward = partial(self.app.open_puzzle, following, self.among, self.back) if following else self.back
        untried = None if self.taken else "you have not played anything yet"
        known = "you have the answer already" if over else None
        restart, wrong = partial(self.ask_from, self.start), self.stage is Stage.WRONG
        hint = "Another hint" if self._hints else "Hint"
        go_on = ("Next" if over else "Skip") if following else "Back to the list"
        return [
            Command("Try again", restart, "", ("b",), untried, "again", primary=wrong, icon="rotate"),
            Command(hint, self._hint, "", ("h",), known, "hint", icon="hint"),
            Command("Solution", self._show, "It will not count as solved.", ("w",), key="show", icon="look"),
            Command(go_on, onward, "", ("pagedown",), key="next", primary=over, icon="next"),
        ]

    @property
    def _attempt(self) -> list[Event]:
        return [position.action for position in self.taken]

    def answered(self, before: Position) -> None:
        verdict = judge(self.puzzle, self._attempt)
        if verdict.status == "going":
            self.tell(Stage.ASKING, f"{self.match.name(self.match.to_move or self.solver)} to go on")
        elif verdict.status == "wrong":
            self._remember(Result.FAILED)
            self.tell(Stage.WRONG, "That does not work", verdict.why)
            self.play_out(verdict.refutation)
        elif self._shown:
            self.tell(
                Stage.RIGHT,
                "That is it",
                f"{verdict.why} It will count when you come back and solve it afresh.",
            )
        else:
            self._remember(Result.SOLVED)
            self.tell(Stage.RIGHT, "Solved", self._qualified(verdict.why))

    def _hint(self) -> None:
        if not self._hints:
            self._remember(Result.HINTED)
        self._hints += 1
        kept = 0
        for tried, right in zip(self._attempt, self.solution[:-1], strict=False):
            if tried != right:
                break
            kept += 1
        note = " What you played after this has been taken back." * (kept < len(self.taken))
        self.ask_from([self.start, *self.taken][kept])
        action = self.solution[kept]
        if self._hints == 1 and len({each.verb for each in self.table.legal}) > 1:
            kind = self.table.kinds[action.verb]
            self.tell(Stage.ASKING, "Hint", f"Look for an action of this kind: {kind}.{note}")
        else:
            self.pointed_at = action
            self.tell(Stage.ASKING, "Hint", f"Your next step: {self.table.in_words(action)}.{note}")

    def _show(self) -> None:
        if self.stage is not Stage.RIGHT:
            self._shown = True
            self._remember(Result.SHOWN)
        self.ask_from(self.start)
        self.tell(Stage.SHOWN, "The solution", self._qualified(judge(self.puzzle, self.solution).why))
        self.play_out(self.solution)

    def _remember(self, result: Result | None) -> None:
        """Another window may have added results too, so the file is read again."""
        try:
            if result:
                attempt = Attempt(self.puzzle.id, result, date.today())
                self.progress.add(attempt)
                record(attempt)
            self.progress = load_progress()
        except SaveError as error:
            self.app.notify(f"Your progress will not be remembered: {error}")


def _solution(puzzle: Puzzle) -> list[Event]:
    match = puzzle.match()
    for action in puzzle.solution:
        match.play(action)
    return [position.action for position in match.history.current.line()[-len(puzzle.solution) :]]
