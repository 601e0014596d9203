"""The typeface, and how much room text needs."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from PIL import ImageFont

from game.library.paths import bundled

_MEASURING_SIZE = 200
# For names in scripts that Inter lacks. Pillow has no fallback of its own, and Linux, Windows and macOS
# share no call that finds a font for a script. Pillow does look for these in each system's font folders.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "wqy-microhei.ttc",
    "DroidSansFallbackFull.ttf",
    "NotoSansDevanagari-Regular.ttf",
    "NotoSansThai-Regular.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
    "Arial Unicode.ttf",
)


def font_for(text: str, size: float, bold: bool) -> ImageFont.FreeTypeFont:
    """Inter, or else the font that draws the fewest of the characters as boxes."""
    file = _own_file(bold)
    if not text.isascii() and _boxes(file, text):
        file = min([file, *_system_files()], key=lambda each: _boxes(each, text))
    return _font(file, size)


def _words(text: str) -> list[str]:
    """The parts that can be measured and drawn one by one, a space apart. Words recur, where lines do not."""
    if text.isascii() or not any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return text.split(" ")
    return [text]


def ink_starts(text: str, size: float, bold: bool) -> list[tuple[float, list[tuple[str, int]]]]:
    """How far along the line each word starts, and how far into the word each part that is drawn alone."""
    font, words, share = font_for(text, _MEASURING_SIZE, bold), _words(text), size / _MEASURING_SIZE
    steps = ((_advance(font, word) + _advance(font, " ")) * share for word in words)
    parts = ([(part, int(x * share + 0.5)) for part, x in _parts(font, word)] for word in words)
    return list(zip(accumulate(steps, initial=0.0), parts, strict=False))


@lru_cache(maxsize=2048)
def _parts(font: ImageFont.FreeTypeFont, word: str) -> tuple[tuple[str, float], ...]:
    """Its letters, if they can be drawn apart. A new screen has new words, but few new letters."""
    if not (word and word.isascii()):
        return ((word, 0),)
    steps = (_advance(font, one + other) - _advance(font, other) for one, other in pairwise(word))
    return tuple(zip(word, accumulate(steps, initial=0.0), strict=True))


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    font, parts = font_for(text, _MEASURING_SIZE, bold), _words(text)
    width = sum(_advance(font, word) for word in parts) + _advance(font, " ") * (len(parts) - 1)
    return width * size / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def _advance(font: ImageFont.FreeTypeFont, word: str) -> float:
    return font.getlength(word)


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    if text_width(text, size, bold) <= width:
        return text
    return text[: _fitting(text, size, width - text_width("…", size, bold), bold)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: float, width: float, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if text_width(longer, size, bold) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and text_width(line, size, bold) > width:
                cut = _fitting(line, size, width, bold)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def _fitting(text: str, size: float, width: float, bold: bool) -> int:
    """How many of the first characters fit, and at least one."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if text_width(text[:middle], size, bold) <= width else (low, middle - 1)
    return low


@cache
def _own_file(bold: bool) -> str:
    return str(bundled("assets") / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.otf")


@cache
def _system_files() -> list[str]:
    found = []
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            found.append(str(ImageFont.truetype(name).path))
    return found


@lru_cache(maxsize=160)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow can shape text only on some machines. Inter does without, so that it is as wide on all."""
    own = file in (_own_file(False), _own_file(True))
    return ImageFont.truetype(file, max(size, 1), layout_engine=ImageFont.Layout.BASIC if own else None)


def _boxes(file: str, text: str) -> int:
    return sum(_lacks(file, c) for c in text if not c.isascii())


@lru_cache(maxsize=4096)
def _lacks(file: str, character: str) -> bool:
    """Whether the font draws this as it does a code point that no font has.

    fontTools would read the same answer from the font's table, but its import would slow every start.
    """
    if unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return False  # Joiners, direction marks and variation selectors need no glyph.
    font = _unshaped(file)
    return bytes(font.getmask(character)) == bytes(font.getmask("\U0010ffff"))


@cache
def _unshaped(file: str) -> ImageFont.FreeTypeFont:
    """Shaping would put a dotted circle under a lone vowel sign, and so disguise its box."""
    return ImageFont.truetype(file, 16, layout_engine=ImageFont.Layout.BASIC)
