"""Text with headings and lists: a line that starts with `# ` is a heading, and one with `- ` an item."""

from typing import NamedTuple

from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene

_INDENT = 26


class _Block(NamedTuple):
    text: str
    rect: Rect
    heading: bool
    item: bool


def draw_prose(scene: Scene, text: str, room: Rect, size: float = theme.BODY) -> None:
    """Made smaller if it does not fit."""
    while (blocks := _laid_out(text, room, size))[-1].rect.bottom > room.bottom and size > theme.SMALL:
        size -= 1
    for words, rect, heading, item in blocks:
        if item:
            scene.disc((room.x + 8, rect.y + size * LINE_HEIGHT / 2), 4, theme.ACCENT)
        # What is still too long is cut short, which the tests then notice.
        fitted = rect._replace(h=min(rect.h, room.bottom - rect.y) + 1)
        scene.paragraph(words, fitted, size, bold=heading)


def _laid_out(text: str, room: Rect, size: float) -> list[_Block]:
    blocks: list[_Block] = []
    y, gap = room.y, 0.0
    for line in text.strip().split("\n"):
        if not line:
            gap = 0.1 if blocks[-1].heading else 0.7
            continue
        heading, item = line.startswith("#"), line.startswith("- ")
        words = line.partition(" ")[2] if heading or item else line
        if blocks:
            y += size * max(gap, 0.7 * heading, 0.25 * (item and blocks[-1].item))
        width = room.w - _INDENT * item
        height = len(wrapped(words, size, width, heading)) * size * LINE_HEIGHT
        blocks.append(_Block(words, Rect(room.right - width, y, width, height), heading, item))
        y, gap = y + height, 0
    return blocks
