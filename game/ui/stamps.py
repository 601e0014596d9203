"""Art in its place on the canvas. One scene is much like the last, so boxes and words are placed once."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from game.ui import theme
from game.ui.art import LINE_HEIGHT, TEXT_MARGIN, Art, paint_box, paint_text
from game.ui.fonts import shortened, text_width, wrapped
from game.ui.frame import Frame
from game.ui.geometry import Point, Rect
from game.ui.theme import Colour

Align: TypeAlias = Literal["left", "centre", "right"]

_REMEMBERED = 1024


class Stamp(NamedTuple):
    art: Art
    rect: Rect
    zoom: float = 1
    quarter_turns: int = 0


def stamped(frame: Frame, art: Art, rect: Rect) -> Stamp:
    return Stamp(art, frame.place(rect), frame.zoom, frame.quarter_turns)


@lru_cache(maxsize=_REMEMBERED)
def box_stamp(
    frame: Frame, rect: Rect, fill: Colour | None, outline: Colour | None, width: float, radius: float
) -> Stamp:
    return stamped(frame, Art(paint_box, (fill, outline, width, radius)), rect)


@lru_cache(maxsize=_REMEMBERED)
def line_stamp(
    frame: Frame, text: str, at: Point, size: float, colour: Colour, align: Align, bold: bool, width: float
) -> tuple[Stamp | None, float, bool]:
    """With its width, and whether all of the text is there. A blank line has no stamp."""
    whole, natural = text, text_width(text, size, bold)
    if natural > width:
        size = max(min(size, theme.SMALL), int(size * width / natural))
        text = shortened(text, size, width, bold)
        natural = text_width(text, size, bold)
    middle = at[0] + natural * {"left": 0.5, "centre": 0, "right": -0.5}[align]
    rect = Rect.around((middle, at[1]), natural + 2 * TEXT_MARGIN, size * LINE_HEIGHT)
    stamp = stamped(frame, Art(paint_text, (text, size, colour, bold)), rect) if text.strip() else None
    return stamp, natural, text == whole


@lru_cache(maxsize=_REMEMBERED)
def fitted(text: str, width: float, height: float, size: float, bold: bool) -> tuple[tuple[str, ...], float]:
    """A paragraph's lines, and the size at which they fit. The last line takes all that is left over."""
    lines, longest = wrapped(text, size, width, bold), max(text.split() or [""], key=len)
    while size > theme.SMALL and (
        len(lines) * size * LINE_HEIGHT > height or text_width(longest, size, bold) > width
    ):
        size = max(theme.SMALL, size - 2)
        lines = wrapped(text, size, width, bold)
    room = max(1, int(height / (size * LINE_HEIGHT) + 0.01))
    if len(lines) > room:
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
    return lines, size
