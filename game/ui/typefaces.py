"""Which font draws a character: Inter, or else an installed font that has it."""

import os
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from engine.storage.system import font_folders
from game.library.paths import bundled

EM = 2048
"""Every font is scaled to this many units, so that their measures can be added."""

_SUFFIXES = (".ttf", ".otf", ".ttc")
# Parts of the file names of each system's plain faces, which suit Inter best.
_PLAIN = ("notosans", "segoeui", "nirmala", "leelaw", "msyh", "malgun", "arial", "dejavusans", "sans")
_STYLED = ("italic", "oblique", "mono", "condensed", "light", "thin", "black", "medium", "semi", "extra")


@cache
def inter(bold: bool) -> hb.Font:
    file = bundled("assets") / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.otf"
    return _font(hb.Blob(file.read_bytes()))


@lru_cache(maxsize=4096)
def font_for(cluster: str, bold: bool, emoji: bool = False) -> hb.Font:
    """For one character and its marks. Where no font has the character, Inter draws a box."""
    if not emoji and has(inter(bold), cluster):
        return inter(bold)
    files = _likeliest_first("emoji" if emoji else script_of(cluster[0]), bold)
    for wanted in (cluster, cluster[0]):
        for file in files:
            if has(font := _opened(file), wanted):
                return font
    return inter(bold)


def has(font: hb.Font, text: str) -> bool:
    """Joiners, direction marks and variation selectors need no glyph."""
    return all(
        font.get_nominal_glyph(ord(c)) or unicodedata.category(c) == "Cf" or "\ufe00" <= c <= "\ufe0f"
        for c in text
    )


def script_of(character: str) -> str:
    """The first word of a letter's name in Unicode, such as "tamil". Other characters have none."""
    word = unicodedata.name(character, "").partition(" ")[0].lower() if character.isalpha() else ""
    return "cjk" if word.startswith(("hiragana", "katakana", "hangul", "ideographic")) else word


@cache
def _likeliest_first(script: str, bold: bool) -> list[Path]:
    """A file's name only orders the search, so that few are opened. Its table of characters decides."""
    hints = ("coloremoji", "color emoji", "seguiemj") if script == "emoji" else (script,)

    def rank(file: Path) -> tuple[bool, bool, int, bool, int, str]:
        name = file.stem.lower()
        return (
            not any(hint in name for hint in hints),
            any(style in name for style in _STYLED),
            next((place for place, plain in enumerate(_PLAIN) if plain in name), len(_PLAIN)),
            ("bold" in name or name.endswith(("bd", "uib"))) != bold,
            len(name),
            name,
        )

    return sorted(_installed(), key=rank)


@cache
def _installed() -> list[Path]:
    """The three systems share no call that finds a font for a script, so we look in their folders."""
    return [
        Path(parent, name)
        for folder in font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        # macOS's LastResort has every character, as a box.
        if name.lower().endswith(_SUFFIXES) and not name.startswith("LastResort")
    ]


@cache
def _opened(file: Path) -> hb.Font:
    """A file that cannot be read, or is no font, has no characters."""
    try:
        return _font(hb.Blob.from_file_path(file))
    except hb.HarfBuzzError:
        return _font(hb.Blob(b""))


def _font(blob: hb.Blob) -> hb.Font:
    font = hb.Font(hb.Face(blob))
    font.scale = (EM, EM)
    return font
