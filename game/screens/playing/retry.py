"""Learn from your mistakes: each costly turn is played again, from its worst action to its end."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from engine.ai.advice import advise
from engine.ai.analysis import Assessment, is_as_good, loss_of
from engine.ai.review import Mistake
from engine.core.words import counted
from engine.live.thinker import HINT_LEVEL
from engine.match.history import Position
from engine.match.match import Match
from engine.match.view import movers_view
from game.library.trial_match import casual_copy
from game.screens.layer import Layer, Program
from game.screens.playing.exercise import ExerciseScreen, Stage, Task
from game.tables.notes import draw_course
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, button_row, card, heading

_FOUND, _SHOWN, _SKIPPED = "Found", "Shown", "Skipped"
_ROWS = 6


class Costly(NamedTuple):
    mistake: Mistake
    position: Position
    turn: int
    played: str
    better: str


class Retries:
    """A game's mistakes in the order of play, and how the player has fared with each."""

    def __init__(self, app: Program, match: Match, mistakes: Sequence[Mistake], back: Action) -> None:
        self.app, self.back = app, back
        self.match = casual_copy(match)
        self.turns = [_costly(self.match, each) for each in sorted(mistakes, key=lambda each: each.at)]
        self.results: dict[int, str] = {}
        self._reached = 0

    def after(self, index: int) -> int:
        """A turn that is tried again from the summary leads back to it."""
        return max(index + 1, self._reached)

    def open(self, index: int) -> None:
        """Past the last comes the summary."""
        self._reached = max(self._reached, index)
        self.app.show(RetryScreen(self, index) if index < len(self.turns) else RetrySummary(self))


def _costly(match: Match, mistake: Mistake) -> Costly:
    # The review may have been of a variation.
    candidates = [*match.shown.line(), *match.history.main.line(), *match.history.positions]
    position = next(
        each.parent
        for each in candidates
        if each.parent and each.parent.depth == mistake.at and each.action == mistake.played
    )
    table = table_for(match, position, mistake.played.actor)
    names = table.view.names
    played, better = (
        f"{names[action.actor]} {table.account(action, table.state, names)}"
        for action in (mistake.played, mistake.better.action)
    )
    better += ", in another way" * (better == played)
    return Costly(mistake, position, table.view.turn + 1, played, better)


def _points(loss: float) -> str:
    return counted(round(100 * loss), "percentage point")


class RetryScreen(ExerciseScreen):
    def __init__(self, retries: Retries, index: int) -> None:
        self.retries, self.index = retries, index
        self.costly = retries.turns[index]
        self.mistake = self.costly.mistake
        self._reasons: dict[Position, str] = {}
        """Why each accepted action was good, by the position that it led to."""
        match = deepcopy(retries.match)
        match.make_main(self.costly.position.number)
        super().__init__(retries.app, match, self.mistake.played.actor, retries.back)

    def task(self) -> Task:
        found = list(self.retries.results.values()).count(_FOUND)
        return Task(
            f"Mistake {self.index + 1} of {len(self.retries.turns)}",
            f"{self.game.title}\nTurn {self.costly.turn}",
            f"In the game, {self.costly.played}.\n\nThat turn took {_points(self.mistake.loss)} off "
            "the chance to win.\n\nFind a better turn.",
            f"{found} found so far",
        )

    def offers(self) -> list[Command]:
        over = self.stage in (Stage.RIGHT, Stage.SHOWN)
        following = self.retries.after(self.index)
        last = following == len(self.retries.turns)
        return [
            Command(
                "Show a better way",
                self._show,
                "See what the computer would do, and why.",
                ("w",),
                "you have the answer already" if over else None,
                "show",
            ),
            Command(
                "Try again",
                partial(self.ask_from, self.start) if over else self.take_back,
                "Play this turn again." if over else "Take that action back, and try another.",
                ("b",),
                None if self.taken else "you have not played anything yet",
                "again",
                primary=self.stage is Stage.WRONG,
            ),
            Command(
                ("Summary" if last else "Next") if over else "Skip",
                partial(self.retries.open, following),
                "See how you did." if last else "Go on to the next mistake.",
                ("pagedown",),
                key="next",
                primary=over,
            ),
        ]

    def draw_table(self, scene: Scene) -> None:
        """Until something else is played, what was played in the game is marked in red."""
        table = self.table
        table.draw(scene)
        if not self.taken and (course := table.course(scene, self.mistake.played, table.state)):
            draw_course(scene, course, theme.RED_TEXT, 10)

    def answered(self, before: Position) -> None:
        action = self.match.history.current.action
        if before is self.start and action == self.mistake.played:
            self.tell(Stage.WRONG, "✗ That is what you played", "Look for something else.")
        elif before is self.start and action == self.mistake.better.action:
            self._accept(self.mistake.why.words)
        else:
            self.tell(Stage.JUDGING, "Thinking about that…")
            self.app.worker.start(loss_of, movers_view(self.match, before), action)

    @property
    def rest(self) -> float:
        return 0 if self.app.worker.busy else super().rest

    def update(self) -> None:
        super().update()
        if self.stage is Stage.JUDGING:
            for assessment in self.app.worker.answers():
                self._judged(assessment)
        elif self.stage is Stage.SHOWN and self.turn_goes_on and not self.script:
            if not self.app.worker.busy:
                self.app.worker.start(advise, movers_view(self.match), HINT_LEVEL)
            for advice in self.app.worker.answers():
                self.play_out([advice.action])

    def take_back_to(self, position: Position) -> None:
        self.app.worker.cancel()
        super().take_back_to(position)

    def leave(self) -> None:
        self.app.worker.cancel()
        super().leave()

    @property
    def turn_goes_on(self) -> bool:
        turn = self.game.turn
        return self.match.to_move == self.solver and turn(self.match.state) == turn(self.start.state)

    def _judged(self, assessment: Assessment) -> None:
        best, action = assessment.best, self.match.history.current.action
        if not is_as_good(assessment):
            cost = f"It gives up {_points(assessment.loss)} of your chance, against the best action here."
            self.tell(Stage.WRONG, "✗ There is better", cost)
        elif best.action == action:
            self._accept(best.why)
        else:
            self._accept("The computer would do something else, but finds your action as good.")

    def _accept(self, why: str) -> None:
        self._reasons[self.match.history.current] = why
        if self.turn_goes_on:
            self.tell(Stage.ASKING, "Good. Now finish the turn")
            return
        self.retries.results.setdefault(self.index, _FOUND)
        self.tell(Stage.RIGHT, "✓ That is better", self._reasons[self.taken[0]])

    def _show(self) -> None:
        self.retries.results.setdefault(self.index, _SHOWN)
        self.ask_from(self.start)
        self.tell(Stage.SHOWN, "A better way", f"{self.costly.better}. {self.mistake.why.words}")
        self.play_out([self.mistake.better.action])


class RetrySummary(Layer):
    def __init__(self, retries: Retries) -> None:
        super().__init__(retries.app)
        self.retries, self.page = retries, 0

    def build(self, scene: Scene) -> None:
        turns, results = self.retries.turns, self.retries.results
        found = list(results.values()).count(_FOUND)
        title = f"You put {found} of {counted(len(turns), 'mistake')} right" if turns else "No costly turns"
        heading(scene, title, self.retries.back)
        shown = range(len(turns))[self.page * _ROWS :]
        for index, row in zip(shown, Rect(60, 140, 1800, 820).rows(_ROWS, 10), strict=False):
            self._draw_row(scene, index, row)
        commands = [Command("Back to the review", self.retries.back, "Go back.", key="done", primary=True)]
        if len(turns) > _ROWS:
            following = self.page + 1 if len(shown) > _ROWS else 0
            turn = partial(setattr, self, "page", following)
            commands.append(
                Command("More" if following else "First page", turn, "Turn the page.", key="page")
            )
        button_row(scene, commands, Rect.around((960, 1016), 340 * len(commands), 64))

    def _draw_row(self, scene: Scene, index: int, row: Rect) -> None:
        costly, result = self.retries.turns[index], self.retries.results.get(index, _SKIPPED)
        colour = {_FOUND: theme.GREEN, _SHOWN: theme.AMBER}.get(result, theme.MUTED)
        card(scene, row)
        scene.text(result, (row.x + 24, row.centre[1]), theme.BODY + 2, colour, bold=True)
        words = f"Turn {costly.turn}: {costly.played}, at a cost of {_points(costly.mistake.loss)}."
        scene.text(words, (row.x + 170, row.y + 28), width=1400)
        better = "Its answer is kept back, for another try."
        if result != _SKIPPED:
            better = f"Better: {costly.better}. {costly.mistake.why.words}"
        scene.paragraph(
            better, Rect(row.x + 170, row.y + 44, 1400, row.h - 48), theme.SMALL + 1, theme.MUTED, middle=True
        )
        again = Command(
            "Try again", partial(self.retries.open, index), "Play this turn again.", key=f"again:{index}"
        )
        button(scene, again, Rect.around((row.right - 114, row.centre[1]), 180, 60))
