"""The first screen."""

from functools import partial
from random import Random

from game.screens.dialogs.settings import SettingsDialog
from game.screens.layer import Layer
from game.store.saves import saved_games
from game.store.series import first_to_continue
from game.store.setup import latest_setup
from game.ui import emblems, theme
from game.ui.art import drawing
from game.ui.backdrop import draw_backdrop
from game.ui.fonts import shortened
from game.ui.geometry import Rect
from game.ui.pen import Pen, arc
from game.ui.scene import Scene
from game.ui.theme import Colour, mix
from game.ui.widgets import Command, button_row

_RECENT_SAVES = 20
_COLOURS = (theme.BLUE, theme.RED, theme.PURPLE)
_TILE, _FACE = 180, theme.fixed(0x1A1E33)
_FIRST_COLUMNS = (2, 1, 0, 0, 1, 2)


class HomeScreen(Layer):
    def enter(self) -> None:
        recent = saved_games()[:_RECENT_SAVES]
        self.latest, self.newcomer = first_to_continue(recent), not recent
        self.setup = latest_setup()

    def build(self, scene: Scene) -> None:
        draw_backdrop(scene)
        _board(scene)
        scene.draw(emblems.crest(), Rect(128, 128, 150, 150))
        scene.text("ZERO DAY", (290, 204), 112, theme.STARK, bold=True)
        scene.text("Breach the firewall. Leave no trace.", (142, 312), theme.LARGE, theme.MUTED)
        *commands, settings, leave = self._commands()
        rows = [*([command] for command in commands), [settings, leave]]
        for row, rect in zip(rows, Rect(140, 366, 560, 610).rows(len(rows), 12), strict=True):
            button_row(scene, row, rect, size=theme.LARGE - 2)
        scene.text(
            "An unofficial edition. Each game's designers are named on its page.",
            (142, 1010),
            theme.SMALL,
            theme.MUTED,
        )

    def _continue(self) -> Command:
        if not self.latest:
            return Command("Continue", self.enter, "", refusal="there is no unfinished game to continue")
        path, match = self.latest
        tip = f"{match.game.title}: {', '.join(map(match.name, match.players))}."
        label = "Continue the series" if "series-id" in match.tags else "Continue"
        return Command(
            label, partial(self.app.go_on_with, path, match), tip, ("c",), key="continue", primary=True
        )

    def _again(self) -> list[Command]:
        if not (setup := self.setup):
            return []
        label = shortened(f"Again: {setup.in_words()}", theme.SMALL, 530, False)
        tip = f"Start {setup.game.title} as it was last set up: {setup.in_words()}."
        return [Command(label, partial(self.app.start_setup, setup), tip, ("a",), key="again")]

    def _commands(self) -> list[Command]:
        app = self.app
        return [
            self._continue(),
            *self._again(),
            Command(
                "New game",
                app.open_new_game,
                "Choose a game and its players.",
                ("n",),
                primary=not (self.latest or self.newcomer),
            ),
            Command(
                "Saved games",
                app.open_library,
                "Resume, replay and share your games, or see examples.",
                ("s",),
            ),
            Command("Records", app.open_records, "Everybody's results, streaks and ratings.", ("r",)),
            Command(
                "Learn",
                app.open_lessons,
                "Short lessons on the real table, and the rules.",
                ("l",),
                primary=self.newcomer,
            ),
            Command("Puzzles", app.open_puzzles, "Find the best turn, with a new puzzle every day.", ("p",)),
            Command("Settings", lambda: app.open(SettingsDialog(app)), "Sound, motion, colours and more."),
            Command("Quit", app.quit, "Close the window. Every game is already saved."),
        ]


@drawing(_TILE)
def _circuit(pen: Pen, first: Colour, second: Colour, mirrored: bool) -> None:
    """A tile with two lines, as thick as cardboard."""
    corners = (((_TILE, 0), 90), ((0, _TILE), 270)) if mirrored else (((0, 0), 0), ((_TILE, _TILE), 180))
    pen.box(pen.area, theme.fixed(0x07080F), radius=3)
    pen.box(Rect(1, 1, _TILE - 2, _TILE - 7), _FACE, theme.fixed(0x3A4166), 2, 12)
    for (corner, start), colour in zip(corners, (first, second), strict=True):
        for width, share in ((26, 0.12), (17, 0.3), (9, 1)):
            pen.line(
                arc(corner, _TILE / 2, start, start + 90), mix(_FACE, theme.bright(colour), share), width
            )


def _board(scene: Scene) -> None:
    """A maze of tiles with a ragged edge, each of its curves in one colour, and a hacker at its heart."""
    rng = Random(4)
    mirrored = {(column, row): rng.random() < 0.5 for column in range(6) for row in range(6)}
    curve: dict[tuple[int, int], tuple[int, int]] = {}

    def root(node: tuple[int, int]) -> tuple[int, int]:
        return root(curve[node]) if node in curve else node

    ends = {}
    for (column, row), flipped in mirrored.items():
        x, y = 2 * column + 1, 2 * row + 1
        side = 1 if flipped else -1
        ends[column, row] = (x, y - 1), (x, y + 1)
        for one, other in (((x, y - 1), (x + side, y)), ((x, y + 1), (x - side, y))):
            if root(one) != root(other):
                curve[root(one)] = root(other)
    curves = list(dict.fromkeys(root(end) for pair in ends.values() for end in pair))
    for (column, row), flipped in mirrored.items():
        if column >= _FIRST_COLUMNS[row]:
            first, second = (_COLOURS[curves.index(root(end)) % 3] for end in ends[column, row])
            scene.draw(
                _circuit(first, second, flipped), Rect(840 + _TILE * column, _TILE * row, _TILE, _TILE)
            )
    scene.disc((1386, 552), 236, theme.fixed(0x07080F))
    scene.draw(emblems.hooded(theme.bright(theme.PURPLE)), Rect.around((1380, 540), 460))
