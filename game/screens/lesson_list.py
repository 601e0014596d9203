"""Each game's lessons as a path, lit as far as they are done."""

from functools import partial
from itertools import pairwise

from engine.core.registry import GAME_NAMES, find_game
from game.screens.layer import Layer
from game.study.lessons_and_rulebook import Lesson, lessons
from game.tables.box_lid import draw_lid
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.widgets import Command, button, hairline, heading, icon_button

_PATHS = Rect(64, 144, 1792, 912)
_NEXT_STEP = Rect(1256, 42, 600, 64)
_PAD = 26


class LearnScreen(Layer):
    def build(self, scene: Scene) -> None:
        heading(scene, "Learn", self.app.go_home)
        following = self._following()
        if following:
            label = f"{'Next' if self.app.settings.lessons_done else 'Start'}: {following.title}"
            go_on = self._opener(following)._replace(label=label, key="next", primary=True, icon="play")
            button(scene, go_on, _NEXT_STEP)
        for name, room in zip(GAME_NAMES, _PATHS.rows(len(GAME_NAMES), 0), strict=True):
            hairline(scene, room._replace(h=1))
            self._draw_game(scene, name, room)
            self._draw_path(scene, name, Rect(room.x + 464, room.y, room.w - 576, room.h), following)

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.key in self.app.settings.lessons_done

    def _following(self) -> Lesson | None:
        """In the game that was studied last, if any of its lessons is left."""
        latest = "".join(self.app.settings.lessons_done[-1:])
        games = sorted(GAME_NAMES, key=lambda name: not latest.startswith(f"{name}/"))
        return next((each for name in games for each in lessons(name) if not self._is_done(each)), None)

    def _opener(self, lesson: Lesson) -> Command:
        name = lesson.position.game
        number = lessons(name).index(lesson)
        return Command(lesson.title, partial(self.app.open_lesson, name, number), key=f"{name}:{number}")

    def _draw_game(self, scene: Scene, name: str, room: Rect) -> None:
        lid = draw_lid(scene, game := find_game(name), (room.x, room.y + 32), 288)
        scene.text(game.title, (room.x, lid.bottom + 36), theme.LARGE, bold=True, width=lid.w - 48)
        done = f"{sum(map(self._is_done, lessons(name)))} of {len(lessons(name))} done"
        scene.text(done, (room.x, lid.bottom + 72), theme.SMALL, theme.MUTED)
        read = Command("Rules", partial(self.app.open_rules, name), key=f"rules:{name}", icon="book")
        icon_button(scene, read, Rect.around((lid.right - 16, lid.bottom + 52), 56))

    def _draw_path(self, scene: Scene, name: str, room: Rect, following: Lesson | None) -> None:
        """Titles lie above and below by turns, so that each has the room of two pads."""
        path, step = lessons(name), room.w / (len(lessons(name)) - 1)
        pads = [(round(room.x + step * n), room.centre[1]) for n in range(len(path))]
        for lesson, ((x, y), (far, _)) in zip(path, pairwise(pads), strict=False):
            ink = theme.ACCENT if self._is_done(lesson) else theme.OUTLINE
            scene.box(Rect(x + _PAD, y - 2, far - x - 2 * _PAD, 4), ink, radius=0)
        for number, (lesson, (x, y)) in enumerate(zip(path, pads, strict=True)):
            side = 1 if number % 2 else -1
            words = Rect.around((x, y + side * 68), min(2 * step - 24, 216), 56)
            touched = Rect.around((x, y + side * 32), step, 128)
            hot = scene.control(self._opener(lesson).control(touched, "piece"))
            self._draw_pad(scene, (x, y), number, lesson, lit=hot or lesson is following)
            ink = theme.TEXT if hot or lesson is following else theme.MUTED
            scene.paragraph(lesson.title, words, theme.SMALL, ink, align="centre", middle=True)

    def _draw_pad(self, scene: Scene, centre: Point, number: int, lesson: Lesson, *, lit: bool) -> None:
        if self._is_done(lesson):
            scene.disc(centre, _PAD, theme.ACCENT, theme.STARK if lit else None)
            scene.draw(icon("done", theme.BACKGROUND), Rect.around(centre, 28))
        else:
            scene.disc(centre, _PAD, theme.SURFACE, theme.ACCENT if lit else theme.OUTLINE, 4)
            ink = theme.TEXT if lit else theme.MUTED
            scene.text(str(number + 1), centre, colour=ink, align="centre", bold=lit)
