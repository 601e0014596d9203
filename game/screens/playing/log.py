"""The game so far, to read during play. The game and its clocks go on behind it."""

from collections.abc import Callable
from functools import partial

from engine.match.history import Position
from engine.match.match import Match
from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.screens.row_list import RowList
from game.study.action_list import entries
from game.study.replay_cursor import ReplayCursor
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, toolbar

_WIDTH, _HEIGHT = 796, 800
_ZOOM, _TEXT_WIDTH = 1.15, 610


class LogDialog(Dialog):
    asks = False

    def __init__(self, app: Program, match: Match, shown: Callable[[], tuple[Position, str]]) -> None:
        """`shown` gives the position and its viewer. Both may change while the log is open."""
        super().__init__(app, "The game so far")
        self._match, self._shown = match, shown
        self._rows = RowList()
        self._listed: object = None

    def size(self) -> tuple[float, float]:
        return _WIDTH, _HEIGHT

    def fill(self, scene: Scene, room: Rect) -> None:
        rows, place = self._rows, room.inset(-12)
        page = rows.room(inner := Rect(0, 0, place.w / _ZOOM, place.h / _ZOOM))
        self._update(page)
        with scene.within(place, inner.w):
            rows.draw(scene, inner)
        steps = {"up": -1, "down": 1, "home": -len(rows.lines), "end": len(rows.lines)}
        scene.shortcuts |= {key: partial(rows.scroll, step) for key, step in steps.items()}
        scene.shortcuts["l"] = self.dismiss
        first = "this is the start of the game" if rows.top == 0 else None
        last = "nothing has happened since" if rows.top + page >= len(rows.lines) else None
        pages = [
            Command("Earlier", partial(rows.scroll, -page), refusal=first, repeats=True, icon="up"),
            Command("Later", partial(rows.scroll, page), refusal=last, repeats=True, icon="down"),
        ]
        toolbar(scene, pages, Rect(room.right - 176, 14, 128, 56))
        scene.default_focus = "close"

    def _update(self, page: int) -> None:
        rows, (here, viewer) = self._rows, self._shown()
        if (here, viewer) != self._listed:
            self._listed, at_the_end = (here, viewer), rows.top + page >= len(rows.lines)
            replay = ReplayCursor(self._match, self._match.history.current)
            replay.line = here.line()
            rows.fill(entries(replay, viewer, _TEXT_WIDTH, study=False))
            if at_the_end:
                rows.top = len(rows.lines)
