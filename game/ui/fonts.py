"""The typeface, and how much room text needs."""

from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from game.store.paths import bundled

_MEASURING_SIZE = 200
# Only for names in scripts that Inter lacks.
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
    own = _own_file(bold)
    if text.isascii() or _covers(own, text):
        return _font(own, size)
    return _font(next((file for file in _system_files() if _covers(file, text)), own), size)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return font_for(text, _MEASURING_SIZE, bold).getlength(text) * size / _MEASURING_SIZE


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


@lru_cache(maxsize=64)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(size, 1))


def _covers(file: str, text: str) -> bool:
    return all(_glyph(file, c) != _glyph(file, "\U0010ffff") for c in text if not c.isascii())


@lru_cache(maxsize=2048)
def _glyph(file: str, character: str) -> bytes:
    return bytes(_font(file, 16).getmask(character))
