"""A player's clock, as it is shown."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from engine.match.clock import SECOND, TENTHS_BELOW, Clocks, Reading
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour


class ClockFace(NamedTuple):
    digits: str
    short_of_time: bool
    to_move: bool


ClockFaces = Mapping[str, ClockFace]


def digits(milliseconds: int) -> str:
    """Rounded up, so that nothing but a fallen flag shows as zero."""
    if (tenths := ceil(milliseconds / 100)) * 100 < TENTHS_BELOW:
        return f"0:0{tenths // 10}.{tenths % 10}"
    minutes, seconds = divmod(ceil(milliseconds / SECOND), 60)
    return f"{minutes}:{seconds:02}"


def faces(clocks: Clocks, players: tuple[str, ...], left: Reading, mover: str | None) -> ClockFaces:
    seats = zip(players, left, clocks.short_of_time(left), strict=True)
    return {seat: ClockFace(digits(time), short, seat == mover) for seat, time, short in seats}


def draw_clock(scene: Scene, rect: Rect, face: ClockFace, colour: Colour) -> None:
    """Short of time, it turns dark on light, which needs no eye for colour."""
    ink: Colour = theme.STARK if face.to_move else theme.MUTED
    if face.short_of_time:
        scene.box(rect, theme.AMBER if face.to_move else None, theme.AMBER, radius=12)
        ink = theme.BACKGROUND if face.to_move else theme.AMBER
    else:
        scene.box(rect, theme.RAISED, colour if face.to_move else None, radius=12)
    scene.text(
        face.digits, rect.centre, round(rect.h * 0.7), ink, align="centre", bold=True, width=rect.w - 16
    )
