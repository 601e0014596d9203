"""The end of a series: who won it, and how each game went."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.match.match import Match
from game.library.records.standing import Standing
from game.library.series import STARTER
from game.library.summary import Summary
from game.screens.game_over.sides import both_sides, is_two_sided
from game.screens.layer import Layer, Program
from game.screens.score_words import score_in_words, with_level
from game.tables.table import Table
from game.ui import emblems, theme
from game.ui.backdrop import draw_backdrop
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button_row, card

_ENDINGS = {"resign": " by resignation", "time": " on time"}


class SeriesEndScreen(Layer):
    opaque = True

    def __init__(self, app: Program, match: Match, table: Table[Any], score: Standing, again: Action) -> None:
        super().__init__(app)
        self.match, self.table, self.score, self._again = match, table, score, again

    def build(self, scene: Scene) -> None:
        draw_backdrop(scene)
        leave = partial(partial, self.app.leave_for)
        commands = [
            Command("New series", leave(self._again), "Play another, on the same terms.", primary=True),
            Command(
                "Last game", self.dismiss, "Go back to the last game's result.", ("escape",), key="close"
            ),
            Command("Records", leave(self.app.open_records), "See everybody's results."),
            Command("Home", leave(self.app.go_home), "Go to the home screen."),
        ]
        if is_two_sided(scene, self.table):
            for room, own in both_sides(scene, CANVAS.w / 2, commands):
                self._draw(scene, room.inset(40, 30), own)
        else:
            self._draw(scene, Rect.around(CANVAS.centre, 1200, 980), commands)

    def _draw(self, scene: Scene, room: Rect, commands: Sequence[Command]) -> None:
        match, score = self.match, self.score
        room = room._replace(y=room.y + (7 - score.number) * 32, h=room.h - (7 - score.number) * 64)
        colour, middle = self.table.colour(score.leader) if score.leader else theme.TEXT, room.centre[0]
        verdict = score_in_words(match, score)
        scene.text(
            verdict, (middle, room.y + 40), theme.TITLE, colour, align="centre", bold=True, width=room.w
        )
        emblem = emblems.trophy(colour) if score.leader else emblems.scales()
        scene.draw(emblem, Rect.around((middle, room.y + 160), 140))
        scene.text(f"Best of {score.best_of}", (middle, room.y + 250), colour=theme.MUTED, align="centre")
        for seat, side in zip(match.players, (-1, 1), strict=True):
            x, ink = middle + side * room.w * 0.28, self.table.colour(seat)
            scene.text(str(score.wins[seat]), (x, room.y + 160), 110, ink, align="centre", bold=True)
            name, width = with_level(match, seat), room.w * 0.4
            scene.text(name, (x, room.y + 250), theme.LARGE, ink, align="centre", bold=True, width=width)
        top = room.y + 300 + (room.h - 900 + (7 - score.number) * 64) / 2
        for number in range(1, score.number + 1):
            self._game(
                scene, Rect(room.x, top + 70 * (number - 1), room.w, 62), number, score.games.get(number)
            )
        button_row(scene, commands, Rect(room.x, room.bottom - 68, room.w, 68))

    def _game(self, scene: Scene, row: Rect, number: int, game: Summary | None) -> None:
        card(scene, row)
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
