"""A lesson, played on the real table."""

from collections.abc import Callable
from functools import partial

from engine.core.events import Event
from game.screens.layer import Program
from game.screens.playing.scripted import ScriptedScreen
from game.study.lessons_and_rulebook import Step, fits, lessons
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.placing import clearest, is_clear
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card, progress_bar, spotlight

_SMALL_TABLE = Rect(160, 10, 1600, 900)
_UNDER_TABLE = Rect(168, 920, 1584, 150)
_OTHER_SHAPES = ((960, 172), (720, 240))
_PULL = 20


class LessonScreen(ScriptedScreen):
    def __init__(self, app: Program, name: str, number: int) -> None:
        self.number = number
        self.lesson = lessons(name)[number]
        self.done = 0
        self._card = Rect(*self.lesson.card)
        super().__init__(app, self.lesson.position.match(), self.lesson.play_as)
        self.memory.retract = partial(self._retract, self.memory.retract)

    def _retract(self, retract: Callable[[Event], None] | None, pick: Event) -> None:
        """Each pick is a step, so the lesson goes back by one."""
        if retract:
            retract(pick)
            self.done -= 1

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.done] if self.done < len(self.lesson.steps) else None

    @property
    def _acting(self) -> bool:
        return bool(self.step and (self.step.do or self.step.fail))

    @property
    def _finished(self) -> bool:
        return not self._acting and self.done + 1 >= len(self.lesson.steps)

    @property
    def waiting_for(self) -> str | None:
        if self.script:
            return "watch what happens next"
        return super().waiting_for if self._acting else "read the card, then go on"

    def update(self) -> None:
        done = self.app.settings.lessons_done
        if self.lesson.key not in done and self._finished:
            self.app.change_settings(lessons_done=(*done, self.lesson.key))
        super().update()

    def commands(self, player: str | None = None) -> list[Command]:
        app, name = self.app, self.game.name
        return [
            *self.table.rare_commands(),
            Command("Restart", partial(app.open_lesson, name, self.number), icon="rotate"),
            self.rules_command(),
            Command("Lessons", app.open_lessons, shortcuts=("escape",), icon="close"),
        ]

    def attempt(self, event: Event) -> None:
        step = self.step
        if step is None:
            return
        if reason := self.game.refusal(self.match.state, event):
            self.refuse(reason)
            self.done += fits(event.line, step.fail)
            return
        if not fits(event.line, step.do):
            self.refuse("that is allowed in a real game, but for now follow the card")
            return
        self.done += 1
        self.play_out(map(self.game.parse, step.reply))
        self.commit(event)

    def build(self, scene: Scene) -> None:
        with scene.within(_SMALL_TABLE if self.lesson.whole_table else CANVAS, CANVAS.w):
            self.table.draw(scene)
        rect = self._place_card(scene)
        scene.shield("card", rect, "The lesson.", floats=True)
        self._draw_card(scene, rect)
        self.table.draw_menus(scene)
        for control in self._lit(scene):
            spotlight(scene, control.rect, control.outline)
        if self.now < self.table.settles_at:
            scene.refresh_at(self.table.settles_at)

    def _draw_card(self, scene: Scene, rect: Rect) -> None:
        card(scene, rect, theme.AMBER)
        title = f"Lesson {self.number + 1} of {len(lessons(self.game.name))}: {self.lesson.title}"
        room = rect.inset(24, 16)
        top = 6 + scene.paragraph(title, room, theme.SMALL, theme.AMBER, bold=True)
        onward = None if self.script else self._onward()
        words = "…" if self.script else self.step.say if self.step else "Well done."
        beside_button = bool(onward) and rect.w > rect.h
        scene.paragraph(words, Rect(room.x, top, room.w - 202 * beside_button, room.bottom - top))
        if onward:
            button(scene, onward, Rect(rect.right - 208, rect.bottom - 80, 184, 56))
        share = 1 if self._finished else (self.done + 1) / (len(self.lesson.steps) + 1)
        progress_bar(scene, Rect(room.x, rect.bottom - 12, room.w, 4), share)

    def _lit(self, scene: Scene) -> list[Control]:
        """What the step points at, as far as it would act if it were pressed now."""
        if self.script or (step := self.step) is None:
            return []
        keys = self.table.to_light(step.point, lambda event: fits(event.line, (*step.do, *step.fail)))
        return [control for key in keys if (control := scene.controls.get(key)) and not control.refusal]

    def _place_card(self, scene: Scene) -> Rect:
        """Where the lesson asks for it or it last was, unless it would hide something there."""
        if self.lesson.whole_table:
            return _UNDER_TABLE
        keys = self.step.point if self.step else ()
        pointed = [scene.controls[key].rect.inset(-8) for key in keys if key in scene.controls]
        pointed += [control.rect.inset(-8) for control in self._lit(scene)]
        if not is_clear(scene, self._card, pointed):
            own = Rect(*self.lesson.card)
            wishes = [own, *(Rect.around(own.centre, *shape) for shape in _OTHER_SHAPES)]
            self._card = own if is_clear(scene, own, pointed) else clearest(scene, wishes, pointed, _PULL)[1]
        return self._card

    def _onward(self) -> Command | None:
        app, name = self.app, self.game.name
        if self._acting:
            return None
        if not self._finished:
            return Command("Next", self._read_on, key="next", primary=True)
        if self.number + 1 < len(lessons(name)):
            following = partial(app.open_lesson, name, self.number + 1)
            return Command("Next lesson", following, key="next", primary=True)
        play = partial(app.open_new_game, name, against="easy")
        return Command("Play a game", play, "Against the computer.", key="next", primary=True)

    def _read_on(self) -> None:
        step = self.lesson.steps[self.done]
        self.done += 1
        self.take_back_to(self.start if step.rewind else self.match.history.current)
        self.play_out(map(self.game.parse, step.reply), at_once=True)
