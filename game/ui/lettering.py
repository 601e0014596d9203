"""Paints a shaped line. Nothing is hinted, so text has the same proportions at every size."""

from functools import cache, lru_cache
from io import BytesIO

import uharfbuzz as hb
from PIL import Image

from game.ui.shaping import runs
from game.ui.typefaces import EM

_PHASES = 4
"""How many places within a pixel a glyph can start at."""
_HALF_A_CAPITAL = 0.36

Ink = tuple[Image.Image, int, int]
"""A glyph's picture, and where its top left lies from its start on the baseline."""


def lettered(size: tuple[int, int], text: str, em: float, rgb: tuple[int, ...], bold: bool) -> Image.Image:
    """The line in the middle of a clear picture, `em` pixels high."""
    line, share = [run for _, run in runs(text, bold)], em / EM
    x = (size[0] - sum(run.width for run in line) * share) / 2
    baseline = round(size[1] / 2 + _HALF_A_CAPITAL * em)
    inks = []
    for run in line:
        for glyph in run.glyphs:
            pixel, phase = divmod(round((x + glyph.x * share) * _PHASES), _PHASES)
            if found := _ink(run.font, glyph.number, share, phase):
                inks.append((found[0], found[1] + pixel, found[2] + baseline - round(glyph.y * share)))
        x += run.width * share
    lift = 0 if text.isascii() else _lift(inks, size[1])
    mask = Image.new("L", size)
    paste = mask.im.paste  # Without the checks of `Image.paste`, which take longer than a letter does.
    for ink, left, top in inks:
        if ink.mode == "L":
            paste(255, (left, top - lift, left + ink.width, top - lift + ink.height), ink.im)
    image = Image.new("RGBA", size, rgb)
    image.putalpha(mask)
    for ink, left, top in inks:
        if ink.mode != "L":
            image.alpha_composite(ink, (left, top - lift))
    return image


def _lift(inks: list[Ink], height: int) -> int:
    """How far to raise a line so that none of it is cut off. Arabic hangs lower than Latin does."""
    below = max((top + ink.height - height for ink, _, top in inks), default=0)
    return min(max(below, 0), min((top for _, _, top in inks), default=0))


@lru_cache(maxsize=8192)
def _ink(font: hb.Font, glyph: int, share: float, phase: int) -> Ink | None:
    transform = (share, 0, 0, share, phase / _PHASES, 0)
    if _has_colour(font):
        return _in_colour(font, glyph, transform)
    draw = hb.RasterDraw()
    draw.transform = transform
    draw.draw_glyph(font, glyph)
    return _upright(draw.render(), "L", "L")


@cache
def _has_colour(font: hb.Font) -> bool:
    return bool(font.face.has_color_png or font.face.has_color_paint or font.face.has_color_layers)


def _in_colour(font: hb.Font, glyph: int, transform: tuple[float, ...]) -> Ink | None:
    box, share = font.get_glyph_extents(glyph), transform[0]
    if not (box and box.width):
        return None
    # HarfBuzz's wheels are built without a PNG reader.
    if font.face.has_color_png and (png := font.get_glyph_color_png(glyph).data):
        size = max(1, round(box.width * share)), max(1, round(-box.height * share))
        picture = Image.open(BytesIO(png)).convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        return picture, round(box.x_bearing * share), round(-box.y_bearing * share)
    paint = hb.RasterPaint()
    paint.transform = transform
    paint.set_glyph_extents(box)
    paint.paint_glyph(font, glyph)
    return _upright(paint.render(), "RGBA", "BGRa")


def _upright(raster: hb.RasterImage | None, mode: str, layout: str) -> Ink | None:
    if raster is None or not ((box := raster.extents).width and box.height):
        return None
    picture = Image.frombytes(mode, (box.width, box.height), raster.buffer, "raw", layout, box.stride, -1)
    return picture, box.x_origin, -box.y_origin - box.height
