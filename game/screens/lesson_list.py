"""The lessons of every game, and which of them are done."""

from functools import partial

from engine.core.registry import GAME_NAMES, find_game
from game.screens.layer import Layer
from game.study.lessons_and_rulebook import lessons
from game.tables.box_lid import draw_lid
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card, heading, progress_bar


class LearnScreen(Layer):
    def build(self, scene: Scene) -> None:
        heading(scene, "Learn", self.app.go_home)
        done = self.app.settings.lessons_done
        first = next((each for name in GAME_NAMES for each in lessons(name) if each.key not in done), None)
        most = max(len(lessons(name)) for name in GAME_NAMES)
        for name, column in zip(GAME_NAMES, Rect(60, 130, 1800, 920).columns(3, 24), strict=False):
            card(scene, column)
            game, room = find_game(name), column.inset(24)
            lid = draw_lid(scene, game, (room.x, room.y), 256)
            beside = Rect(lid.right + 22, room.y, room.right - lid.right - 22, 80)
            scene.paragraph(game.title, beside, theme.LARGE, theme.ACCENT, bold=True, middle=True)
            count, total = sum(each.key in done for each in lessons(name)), len(lessons(name))
            scene.text(f"{count} of {total} done", (beside.x, room.y + 100), theme.SMALL + 1, theme.MUTED)
            progress_bar(scene, Rect(beside.x, room.y + 124, beside.w, 14), count / total)
            rows = Rect(room.x, lid.bottom + 22, room.w, room.bottom - lid.bottom - 22).rows(most + 1, 6)
            for number, lesson in enumerate(lessons(name)):
                begin = partial(self.app.open_lesson, name, number)
                command = Command(
                    f"{number + 1}. {lesson.title}" + "  ✓" * (lesson.key in done),
                    begin,
                    "Start from this lesson.",
                    key=f"{name}:{number}",
                    primary=lesson is first,
                )
                button(scene, command, rows[number])
            read = Command(
                "Read the rules",
                partial(self.app.open_rules, name),
                "The whole rules, with pictures.",
                key=f"rules:{name}",
            )
            button(scene, read, rows[-1], colour=theme.BLUE)
