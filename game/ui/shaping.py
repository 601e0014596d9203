"""Turns a line of text into glyphs and their places, with HarfBuzz. Measures are in units of `EM`."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from game.ui.direction import left_to_right, levels
from game.ui.typefaces import font_for, has, inter, script_of

# Inter would make an arrow of "->" and a times sign of the x in "3x4".
_AS_TYPED = {"calt": False, "liga": False}


class Glyph(NamedTuple):
    number: int
    x: int
    y: int
    advance: int
    source: int
    """The place in its run's text of the first character that it draws."""


class Run(NamedTuple):
    """Text in one font, script and direction. Its glyphs are in order from the left."""

    text: str
    font: hb.Font
    backwards: bool
    glyphs: tuple[Glyph, ...]
    width: int


class Span(NamedTuple):
    """A cluster's place in the text, and the edges at which a reader enters it and leaves it."""

    start: int
    end: int
    entry: float
    exit: float


def runs(text: str, bold: bool) -> list[tuple[int, Run]]:
    """From the left, each with the place in the text at which it starts."""
    if _is_plain(text):
        # Word by word, since words recur where lines do not.
        *words, last = text.split(" ")
        parts = [word + " " for word in words] + [last]
        starts = accumulate(map(len, parts), initial=0)
        return [(at, _shaped(part, inter(bold), False)) for at, part in zip(starts, parts, strict=False)]
    depths = levels(text)
    found, run_levels = [], []
    for (font, _, level), group in groupby(_styled(text, bold), lambda each: (*each[2:], depths[each[0]])):
        clusters = list(group)
        start, end = clusters[0][0], clusters[-1][1]
        found.append((start, _shaped(text[start:end], font, level % 2 == 1)))
        run_levels.append(level)
    return [found[place] for place in left_to_right(run_levels)]


def spans(text: str, bold: bool) -> list[Span]:
    """In the order of the text. Clusters that share a glyph share its width."""
    found, x, gaps = [], 0.0, cluster_edges(text)
    for at, run in runs(text, bold):
        sources = sorted({glyph.source for glyph in run.glyphs})
        ends = dict(pairwise([*sources, len(run.text)]))
        for source, glyphs in groupby(run.glyphs, lambda glyph: glyph.source):
            width = sum(glyph.advance for glyph in glyphs)
            first, last = at + source, at + ends[source]
            edges = [first, *(gap for gap in gaps if first < gap < last), last]
            entry, step = x + width * run.backwards, (-width if run.backwards else width) / (len(edges) - 1)
            for number, (start, end) in enumerate(pairwise(edges)):
                found.append(Span(start, end, entry + number * step, entry + (number + 1) * step))
            x += width
    return sorted(found)


def cluster_edges(text: str) -> Sequence[int]:
    """The places between what a reader takes for single characters, with both ends."""
    if _is_plain(text):
        return range(len(text) + 1)
    import regex  # Slow to import, and ordinary text does without.

    return [0, *(cluster.end() for cluster in regex.finditer(r"\X", text))]


@lru_cache(maxsize=256)
def _styled(text: str, bold: bool) -> list[tuple[int, int, hb.Font, str]]:
    """Each cluster's start, end, font and script."""
    import regex

    found, script = [], ""
    for start, end in pairwise(cluster_edges(text)):
        cluster = text[start:end]
        emoji = bool(regex.match(r"\p{Emoji_Presentation}(?!\ufe0e)|.\ufe0f", cluster))
        script = script_of(cluster[0]) or script
        found.append((start, end, font_for(cluster, bold, emoji), script))
    return found


def _is_plain(text: str) -> bool:
    return text.isascii() or all(map(_stands_alone_in_inter, text))


@cache
def _stands_alone_in_inter(character: str) -> bool:
    return (
        unicodedata.category(character)[0] not in "MC"
        and unicodedata.east_asian_width(character) != "W"  # As emoji are.
        and has(inter(False), character)
    )


@lru_cache(maxsize=4096)
def _shaped(text: str, font: hb.Font, backwards: bool) -> Run:
    if not text:
        return Run(text, font, backwards, (), 0)
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.language = "und"  # Or the machine's locale would choose between forms.
    buffer.guess_segment_properties()
    hb.shape(font, buffer, _AS_TYPED if font in (inter(False), inter(True)) else None)
    glyphs, x = [], 0
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, x + at.x_offset, at.y_offset, at.x_advance, info.cluster))
        x += at.x_advance
    return Run(text, font, backwards, tuple(glyphs), x)
