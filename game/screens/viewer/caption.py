"""The lines under the viewer's table, which say the one thing that matters about the position."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui import theme
from game.ui.art import LINE_HEIGHT, Art
from game.ui.fonts import text_width, wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button

_FACE, _GAP, _BUTTON = 48, 16, 48
_TWO_LINES = 54

Headline = Sequence[tuple[str, Colour]]


def sentences_within(text: str, room: Rect) -> str:
    """As many of its first sentences as fit in small type, and at least one."""
    sentences = re.split(r"(?<=\.) ", text)
    while sentences[1:] and (
        len(wrapped(" ".join(sentences), theme.SMALL, room.w)) * theme.SMALL * LINE_HEIGHT > room.h
    ):
        sentences.pop()
    return " ".join(sentences)


class Caption(NamedTuple):
    headline: Headline
    """Its parts, of which the first is bold."""
    detail: str = ""
    face: Art | None = None
    commands: Sequence[Command] = ()

    def draw(self, scene: Scene, rect: Rect, read: Callable[[str, str], object]) -> None:
        """If it does not all fit, a button hands its title and the rest to `read`."""
        left = rect.x
        if self.face:
            scene.draw(self.face, Rect(rect.x, rect.centre[1] - _FACE / 2, _FACE, _FACE))
            rect = rect._replace(x=rect.x + _FACE + _GAP, w=rect.w - _FACE - _GAP)
        for command in self.commands:
            rect = _button_beside(scene, command, rect)
        headline, detail = self._within(rect.w)
        if not detail.endswith(self.detail):
            title, *rest = (words for words, _ in self.headline)
            more = Command("More", partial(read, title, " ".join([*rest, self.detail])))
            rect = _button_beside(scene, more, rect)
            headline, detail = self._within(rect.w)
        x, top = rect.x, rect.centre[1]
        if detail:
            top -= 14 if text_width(detail, theme.SMALL) <= rect.w else 27
            scene.paragraph(detail, rect._replace(y=top + 16, h=_TWO_LINES), theme.SMALL, theme.MUTED)
        size = theme.BODY if _width(headline, theme.BODY) <= rect.w else theme.SMALL
        for index, (words, ink) in enumerate(headline):
            x += _GAP + scene.text(words, (x, top), size, ink, bold=not index, width=rect.right - x)
        right = min(rect.right, max(x, rect.x + text_width(detail, theme.SMALL)))
        scene.keep_clear(rect._replace(x=left, w=right - left))

    def _within(self, width: float) -> tuple[Headline, str]:
        """What the headline has no room for starts the detail."""
        headline, detail = list(self.headline), self.detail
        while headline[1:] and _width(headline, theme.SMALL) > width:
            detail = f"{headline.pop()[0]} {detail}"
        return headline, sentences_within(detail, Rect(0, 0, width, _TWO_LINES))


def _width(headline: Headline, size: float) -> float:
    return sum(text_width(words, size, not index) + _GAP for index, (words, _) in enumerate(headline))


def _button_beside(scene: Scene, command: Command, rect: Rect) -> Rect:
    """Returns the room that is left."""
    width = round(text_width(command.label, theme.BODY) + 48)
    button(scene, command, Rect(rect.right - width, rect.centre[1] - _BUTTON / 2, width, _BUTTON))
    return rect if command.refusal else rect._replace(w=rect.w - width - _GAP)
