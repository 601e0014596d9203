"""The viewer's list of actions, with the variations that leave the line."""

from collections.abc import Callable
from functools import partial

from engine.match.history import Position
from game.play.replay_cursor import ReplayCursor, Row
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import card

_ROW_HEIGHT = 34
_WHEEL_ROWS = 3
_BAR = 26


class ActionList:
    def __init__(self, replay: ReplayCursor, go_to: Callable[[Position], object]) -> None:
        self.replay = replay
        self.go_to = go_to
        self.notes: dict[Position, str] = {}
        """Short marks to show beside actions."""
        self._top = 0
        self._following = True

    def follow(self) -> None:
        """Bring the current action into sight."""
        self._following = True

    def draw(self, scene: Scene, rect: Rect, viewer: str | None) -> None:
        card(scene, rect)
        rows, room = self.replay.rows, int((rect.h - 16) // _ROW_HEIGHT)
        if self._following:
            here = rows.index(Row(self.replay.position, False))
            self._top = min(max(self._top, here - room + 4), here - 2)
            self._following = False
        self._top = max(0, min(self._top, len(rows) - room))
        for index, row in enumerate(rows[self._top : self._top + room]):
            self._row(
                scene,
                Rect(rect.x + 8, rect.y + 8 + index * _ROW_HEIGHT, rect.w - _BAR - 12, _ROW_HEIGHT),
                row,
                viewer,
            )
        for key, step in (
            ("wheel-up", -_WHEEL_ROWS),
            ("wheel-down", _WHEEL_ROWS),
            ("pageup", -room),
            ("pagedown", room),
        ):
            scene.shortcuts[key] = partial(setattr, self, "_top", self._top + step)
        if len(rows) > room:
            self._scroll_bar(scene, Rect(rect.right - _BAR - 2, rect.y + 12, _BAR, rect.h - 24), room)

    def _row(self, scene: Scene, rect: Rect, row: Row, viewer: str | None) -> None:
        replay, position, y = self.replay, row.position, rect.centre[1]
        match = replay.match
        text = (
            f"{position.action.actor}: {match.seen_events(position, viewer)[0]}"
            if position.parent
            else "The deal"
        )
        tip = f"Enter the line that starts with {text}." if row.branch else f"Go to {text}."
        hot = scene.control(Control(f"row:{position.number}", rect, partial(self.go_to, position), tip))
        current = position is replay.position
        if hot or current:
            scene.box(rect, theme.RAISED, theme.ACCENT if current else None, radius=8)
        if row.branch:
            kind = "main line" if replay.is_main(position) else "variation"
            scene.text(
                f"↳ {kind}: {match.seen_events(position, viewer)[0]}",
                (rect.x + 62, y),
                theme.SMALL,
                theme.AMBER,
                width=rect.w - 68,
            )
            return
        colour = (
            table_class(match.game.name).colour(position.action.actor) if position.parent else theme.MUTED
        )
        note = self.notes.get(position, "")
        scene.text(str(position.depth), (rect.x + 50, y), theme.SMALL, theme.FAINT, align="right")
        scene.text(text, (rect.x + 62, y), theme.SMALL + 1, colour, width=rect.w - (96 if note else 68))
        scene.text(note, (rect.right - 10, y), theme.SMALL + 1, theme.AMBER, align="right", bold=True)

    def _scroll_bar(self, scene: Scene, track: Rect, room: int) -> None:
        count = len(self.replay.rows)

        def slide(point: Point) -> None:
            self._top = round((point[1] - track.y) / track.h * count - room / 2)

        scene.control(Control("scroll", track, self.follow, "Scroll the list.", focusable=False, drag=slide))
        height = max(30, track.h * room / count)
        scene.box(
            Rect(track.x + 8, track.y + (track.h - height) * self._top / (count - room), 10, height),
            theme.FAINT,
            radius=5,
        )
