"""A line of text that is being edited, as a value."""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from engine.core.words import is_printable
from game.ui.shaping import cluster_edges


class Line(NamedTuple):
    text: str
    caret: int
    anchor: int
    """The other end of the selection. With nothing selected, it is at the caret."""

    @classmethod
    def of(cls, text: str) -> "Line":
        return cls(text, len(text), len(text))

    @property
    def start(self) -> int:
        return min(self.caret, self.anchor)

    @property
    def end(self) -> int:
        return max(self.caret, self.anchor)

    @property
    def selection(self) -> str:
        return self.text[self.start : self.end]

    def beside(self, step: int) -> int:
        """The place one cluster before the caret (-1) or after it (1)."""
        edges = cluster_edges(self.text)
        if step < 0:
            return max((edge for edge in edges if edge < self.caret), default=0)
        return min((edge for edge in edges if edge > self.caret), default=len(self.text))

    def word_edge(self, step: int) -> int:
        """The start of the word before the caret (-1), or the end of the one after it (1)."""
        words = self._words()
        if step < 0:
            return max((word.start() for word in words if word.start() < self.caret), default=0)
        return min((word.end() for word in words if word.end() > self.caret), default=len(self.text))

    def moved(self, place: int, *, select: bool = False) -> "Line":
        return Line(self.text, place, self.anchor if select else place)

    def stepped(self, step: int) -> "Line":
        """An arrow leaves a selection at the end that it points to."""
        if self.selection:
            return self.moved(self.start if step < 0 else self.end)
        return self.moved(self.beside(step))

    def all_selected(self) -> "Line":
        return Line(self.text, len(self.text), 0)

    def word_selected(self) -> "Line":
        words = (word for word in self._words() if word.start() <= self.caret <= word.end())
        return next((Line(self.text, word.end(), word.start()) for word in words), self)

    def typed(self, text: str, longest: int) -> "Line":
        """With the text in place of the selection, as far as it is printable and there is room."""
        room = max(0, longest - len(self.text) + len(self.selection))
        fitting = "".join(islice(filter(is_printable, text), room))
        return self._replaced(fitting) if fitting else self

    def erased(self, place: int) -> "Line":
        """Without the selection or, if there is none, without what lies between the caret and the place."""
        return (self if self.selection else self.moved(place, select=True))._replaced("")

    def _words(self) -> list[re.Match[str]]:
        """Vowel signs and accents belong to their word, though `re` takes them for no letters."""
        letters = "".join("a" if unicodedata.category(c)[0] == "M" else c for c in self.text)
        return list(re.finditer(r"\w+", letters))

    def _replaced(self, text: str) -> "Line":
        caret = self.start + len(text)
        return Line(self.text[: self.start] + text + self.text[self.end :], caret, caret)
