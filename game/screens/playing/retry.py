"""Learn from your mistakes: each costly turn is played again, from its worst action to its end."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import NamedTuple

from engine.ai.advice import advise
from engine.ai.analysis import Assessment, is_as_good, loss_of
from engine.ai.brain import Reason
from engine.ai.review import Mistake, with_names
from engine.core.words import counted
from engine.live.thinker import HINT_LEVEL
from engine.match.history import Position
from engine.match.match import Match
from engine.match.view import movers_view, seat_view
from game.library.trial_match import casual_copy
from game.screens.layer import Layer, Program
from game.screens.playing.exercise import ExerciseScreen, Stage, Task
from game.study.verdicts import best_words, change, played_words
from game.tables.reasons import draw_actions, draw_reason
from game.tables.view import levels_in
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, card, heading, icon_button

_FOUND, _SHOWN, _SKIPPED = "Found", "Shown", "Skipped"
_SIGNS = {_FOUND: (theme.GREEN, "done"), _SHOWN: (theme.AMBER, "look"), _SKIPPED: (theme.MUTED, "minus")}
_ROWS = 6
_OF_THE_GAME = "Why the game's turn was worse:"
"""A mistake's reason says 'your move', which here would be taken for the one just made."""


class Costly(NamedTuple):
    mistake: Mistake
    position: Position
    turn: int
    played: str
    best: str


class Retries:
    """A game's mistakes, the costliest first, and how the player has fared with each."""

    def __init__(
        self, app: Program, match: Match, end: Position, mistakes: Sequence[Mistake], back: Action
    ) -> None:
        self.app, self.back = app, back
        self.match = casual_copy(match)
        line = self.match.history.positions[end.number].line()
        costliest_first = sorted(mistakes, key=lambda each: -each.loss)
        self.turns = [_costly(self.match, line[each.at], each) for each in costliest_first]
        self.results: dict[int, str] = {}
        self._reached = 0

    def after(self, index: int) -> int:
        """A turn that is tried again from the summary leads back to it."""
        return max(index + 1, self._reached)

    def open(self, index: int) -> None:
        """Past the last comes the summary."""
        self._reached = max(self._reached, index)
        self.app.show(RetryScreen(self, index) if index < len(self.turns) else RetrySummary(self))


def _costly(match: Match, position: Position, mistake: Mistake) -> Costly:
    turn = seat_view(match, position).turn + 1
    played, best = (words(match, position, mistake) for words in (played_words, best_words))
    return Costly(mistake, position, turn, played, best)


def _cost(mistake: Mistake) -> str:
    return f"{mistake.grade}: {change(mistake.best_chance, mistake.played_chance)}"


class RetryScreen(ExerciseScreen):
    def __init__(self, retries: Retries, index: int) -> None:
        self.retries, self.index = retries, index
        self.costly = retries.turns[index]
        self.mistake = self.costly.mistake
        self._reasons: dict[Position, Reason] = {}
        """Why each action that was tried was good or bad, by the position that it led to."""
        match = deepcopy(retries.match)
        match.make_main(self.costly.position.number)
        super().__init__(retries.app, match, self.mistake.played.actor, retries.back, levels_in(match))

    def task(self) -> Task:
        found = list(self.retries.results.values()).count(_FOUND)
        return Task(
            f"Mistake {self.index + 1} of {len(self.retries.turns)}",
            f"{self.game.title}\nTurn {self.costly.turn}, action {self.mistake.at + 1}",
            f"In the game: {self.costly.played}\n\n{_cost(self.mistake)}. {self.mistake.hindsight}\n\n"
            "Find a better turn.",
            f"{found} found so far",
        )

    def offers(self) -> list[Command]:
        over = self.stage in (Stage.RIGHT, Stage.SHOWN)
        following = self.retries.after(self.index)
        last = following == len(self.retries.turns)
        untried = None if self.taken else "you have not played anything yet"
        known = "you have the answer already" if over else None
        again, wrong = (
            partial(self.ask_from, self.start) if over else self.take_back,
            self.stage is Stage.WRONG,
        )
        go_on, onward = (
            ("Summary" if last else "Next") if over else "Skip",
            partial(self.retries.open, following),
        )
        return [
            Command("Try again", again, "", ("b",), untried, "again", primary=wrong, icon="rotate"),
            Command("A better way", self._show, "", ("w",), known, "show", icon="look"),
            Command(go_on, onward, "", ("pagedown",), key="next", primary=over, icon="next"),
        ]

    def draw_table(self, scene: Scene) -> None:
        """What was played in the game is marked until something else is. A verdict shows its reason."""
        table, taken = self.table, self.taken
        table.draw(scene)
        if not (taken or table.busy):
            shown = self.mistake.better.action if self.stage is Stage.SHOWN else None
            draw_actions(scene, table, self.mistake.played, shown)
        if self.stage is Stage.WRONG:
            draw_reason(scene, table, self._reasons[taken[-1]])
        elif self.stage in (Stage.RIGHT, Stage.SHOWN):
            reason = self._reasons[taken[0]] if self.stage is Stage.RIGHT else self.mistake.why
            if not reason.reply:  # A better turn leaves no such reply, nor the path that it would make.
                draw_reason(scene, table, reason)

    def answered(self, before: Position) -> None:
        action = self.match.history.current.action
        if before is self.start and action == self.mistake.played:
            self._reject("That is what you played", self.mistake.why)
        elif before is self.start and action == self.mistake.better.action:
            why = self.mistake.why
            self._accept(why._replace(words=f"{_OF_THE_GAME} {why.words}"))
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
        why = assessment.why._replace(words=with_names(self.match, assessment.why.words))
        if is_as_good(assessment):
            self._accept(why)
        else:
            self._reject("There is better", why)

    def _reject(self, headline: str, why: Reason) -> None:
        self._reasons[self.match.history.current] = why
        self.tell(Stage.WRONG, headline, why.words)

    def _accept(self, why: Reason) -> None:
        self._reasons[self.match.history.current] = why
        if self.turn_goes_on:
            self.tell(Stage.ASKING, "Good. Now finish the turn")
            return
        self.retries.results.setdefault(self.index, _FOUND)
        self.tell(Stage.RIGHT, "That is better", self._reasons[self.taken[0]].words)

    def _show(self) -> None:
        self.retries.results.setdefault(self.index, _SHOWN)
        self.ask_from(self.start)
        self.tell(Stage.SHOWN, "A better way", f"{self.costly.best} {_OF_THE_GAME} {self.mistake.why.words}")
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
        done = Command("Back to the review", self.retries.back, key="done", primary=True)
        button(scene, done, Rect(1540, 984, 320, 64))
        if len(turns) > _ROWS:
            following = self.page + 1 if len(shown) > _ROWS else 0
            turn = partial(setattr, self, "page", following)
            label, sign = ("More", "down") if following else ("First page", "up")
            icon_button(scene, Command(label, turn, key="page", icon=sign), Rect(1460, 984, 64, 64))

    def _draw_row(self, scene: Scene, index: int, row: Rect) -> None:
        costly, result = self.retries.turns[index], self.retries.results.get(index, _SKIPPED)
        colour, sign = _SIGNS[result]
        card(scene, row)
        x, y = row.x + 152, row.centre[1]
        scene.draw(icon(sign, colour), Rect.around((row.x + 72, y - 16), 40))
        scene.text(result, (row.x + 72, y + 24), theme.SMALL, colour, align="centre", bold=True)
        scene.text(f"Turn {costly.turn}: {costly.played} {_cost(costly.mistake)}.", (x, y - 28), width=1520)
        better = "Its answer is kept back, for another try."
        if result != _SKIPPED:
            better = f"{costly.best} {costly.mistake.why.words}"
        scene.paragraph(better, Rect(x, y - 6, 1520, 60), theme.SMALL, theme.MUTED)
        again = Command("Try again", partial(self.retries.open, index), key=f"again:{index}", icon="rotate")
        icon_button(scene, again, Rect.around((row.right - 64, y), 64))
