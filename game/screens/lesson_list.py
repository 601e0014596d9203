"""The lessons of every game, and which of them are done."""

from functools import partial

from engine.core.registry import GAME_NAMES, find_game
from game.play.lessons_and_rulebook import lessons
from game.screens.layer import Layer
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card, heading

_ROWS = 14


class LearnScreen(Layer):
    def build(self, scene: Scene) -> None:
        heading(scene, "Learn", self.app.go_home)
        done = self.app.settings.lessons_done
        first = next((each for name in GAME_NAMES for each in lessons(name) if each.key not in done), None)
        for name, column in zip(GAME_NAMES, Rect(60, 130, 1800, 920).columns(3, 24), strict=False):
            card(scene, column)
            rows = column.inset(24).rows(_ROWS, 8)
            scene.text(
                find_game(name).title,
                rows[0].centre,
                theme.LARGE + 3,
                theme.ACCENT,
                align="centre",
                bold=True,
            )
            for number, lesson in enumerate(lessons(name)):
                begin = partial(self.app.open_lesson, name, number)
                command = Command(
                    f"{number + 1}. {lesson.title}" + "  ✓" * (lesson.key in done),
                    begin,
                    "Start from this lesson.",
                    key=f"{name}:{number}",
                    primary=lesson is first,
                )
                button(scene, command, rows[number + 1])
            read = Command(
                "Read the rules",
                partial(self.app.open_rules, name),
                "The whole rules, with pictures.",
                key=f"rules:{name}",
            )
            button(scene, read, rows[-1], colour=theme.BLUE)
