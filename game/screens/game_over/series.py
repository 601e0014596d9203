"""The end of a series: who won it, and how each game went."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.match.match import Match
from game.library.records.standing import Standing
from game.library.series import STARTER
from game.library.setup import Setup
from game.library.summary import Summary
from game.screens.game_over.sides import both_sides, is_two_sided
from game.screens.game_over.ways_on import draw_ways_on
from game.screens.layer import Layer, Program
from game.screens.score_words import score_in_words, with_level
from game.tables.table import Table
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, hairline

_ROW = 64
_ENDINGS = {"resign": " by resignation", "time": " on time", "forfeit": " by forfeit"}


class SeriesEndScreen(Layer):
    opaque = True

    def __init__(self, app: Program, match: Match, table: Table[Any], score: Standing, again: Setup) -> None:
        super().__init__(app)
        self.match, self.table, self.score, self._again = match, table, score, again

    def build(self, scene: Scene) -> None:
        app, leave = self.app, partial(partial, self.app.leave_for)
        commands = [
            Command("New series", leave(partial(app.start_setup, self._again)), primary=True),
            Command("Home", leave(app.go_home), icon="home"),
            Command("Last game", self.dismiss, shortcuts=("escape",), key="close", icon="back"),
            Command("Records", leave(app.open_records), icon="chart"),
        ]
        if is_two_sided(scene, self.table):
            for room, own in both_sides(scene, CANVAS.w / 2, commands):
                self._draw(scene, room.inset(40, 0), own)
        else:
            self._draw(scene, Rect.around(CANVAS.centre, 1080, CANVAS.h), commands)

    def _draw(self, scene: Scene, room: Rect, commands: Sequence[Command]) -> None:
        match, score = self.match, self.score
        room = Rect.around(room.centre, room.w, 472 + _ROW * score.number)
        middle, y = room.centre[0], room.y + 204
        verdict = score_in_words(match, score)
        scene.text(verdict, (middle, room.y + 40), theme.TITLE, align="centre", bold=True, width=room.w)
        scene.text("–", (middle, y), theme.TITLE, theme.FAINT, align="centre")
        scene.text(f"Best of {score.best_of}", (middle, y + 112), colour=theme.MUTED, align="centre")
        for seat, side in zip(match.players, (-1, 1), strict=True):
            x, ink = middle + side * 296, self.table.colour(seat)
            scene.draw(self.table.portrait(seat), Rect.around((x, y), 160))
            scene.text(str(score.wins[seat]), (middle + side * 96, y), 120, ink, align="centre", bold=True)
            scene.text(
                with_level(match, seat), (x, y + 112), theme.LARGE, align="centre", bold=True, width=400
            )
        for number in range(1, score.number + 1):
            row = Rect(room.x, room.y + 368 + _ROW * (number - 1), room.w, _ROW)
            self._game(scene, row, number, score.games.get(number))
        draw_ways_on(scene, commands, Rect(room.x, room.bottom - 64, room.w, 64), self._again.in_words())

    def _game(self, scene: Scene, row: Rect, number: int, game: Summary | None) -> None:
        hairline(scene, row._replace(h=2))
        y, name = row.centre[1], self.match.name
        scene.text(f"Game {number}", (row.x + 24, y), bold=True)
        if game is None:
            scene.text("Not among the finished saves, so not counted", (row.x + 150, y), colour=theme.MUTED)
            return
        result = "A draw"
        colour: theme.Colour = theme.TEXT
        for winner in game.winners:
            result = f"{name(winner)} wins{_ENDINGS.get(game.ended_by or '', '')}"
            colour = self.table.colour(winner)
        scene.text(result, (row.x + 150, y), colour=colour, width=row.w - 580)
        points = " – ".join(str(game.scores[seat]) for seat in self.match.players)
        scene.text(points, (row.right - 360, y), align="centre", bold=True)
        starter = f"{name(game.options[STARTER])} started"
        scene.text(starter, (row.right - 24, y), colour=theme.MUTED, align="right", width=270)
