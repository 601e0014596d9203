"""Colours and text sizes.

A colour holds its shade for both themes, so a scene is the same in each, and only its painter chooses.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

Shade: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]

LEAST_CONTRAST = 4.5


class Colour(NamedTuple):
    dark: Shade
    """In the dark theme."""
    light: Shade

    def shade(self, light: bool) -> Shade:
        return self.light if light else self.dark


def _rgb(value: int) -> tuple[int, int, int]:
    return value >> 16, value >> 8 & 0xFF, value & 0xFF


def pair(dark: int, light: int) -> Colour:
    return Colour(_rgb(dark), _rgb(light))


def fixed(value: int) -> Colour:
    """The same in both themes, as a printed piece would be."""
    return pair(value, value)


def bright(colour: Colour) -> Colour:
    """Its dark theme's shade in both: for a dark piece, or a pale tint that a deep shade would make grey."""
    return Colour(colour.dark, colour.dark)


def contrast(one: Shade, other: Shade) -> float:
    """As WCAG defines it: from 1 to 21."""

    def luminance(shade: Shade) -> float:
        red, green, blue = (
            c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in shade[:3]
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


BACKGROUND = pair(0x0D0F14, 0xECEEF3)
SURFACE = pair(0x151820, 0xFAFBFD)
RAISED = pair(0x202532, 0xE0E4EC)
OUTLINE = pair(0x343A4C, 0xB4BBCB)
STARK = pair(0xFFFFFF, 0x000000)
"""The furthest from the background."""
TEXT = pair(0xE9ECF4, 0x161A24)
MUTED = pair(0xA6AEC2, 0x434B5E)
FAINT = pair(0x8A92A8, 0x555D72)
"""The dimmest colour that text may have."""


def ink(value: int) -> Colour:
    """A bright colour for the dark theme, deepened in the light one until text in it can be read."""
    red, green, blue = bright = _rgb(value)
    grey = min(bright) * 0.8
    for percent in range(100, 0, -2):
        share = percent / 100 * max(bright) / (max(bright) - grey)
        deep = round((red - grey) * share), round((green - grey) * share), round((blue - grey) * share)
        if contrast(deep, RAISED.light) >= LEAST_CONTRAST + 0.3:
            break
    return Colour(bright, deep)


RED = pair(0xFF2244, 0xD81132)
RED_TEXT = pair(0xFF6B81, 0xB50F2C)
BLUE = pair(0x44BBFF, 0x005FA8)
PURPLE = pair(0xBB88FF, 0x6E32C4)
AMBER = pair(0xFFC857, 0x8A5200)
GREEN = pair(0x5FE0A0, 0x0A6B3F)
ACCENT = PURPLE
GLOW = pair(0xFFC857, 0xD06000)
"""For a ring that must show on paper and on a dark piece alike."""
SCRIM = Colour((4, 5, 8, 205), (74, 78, 104, 190))

SMALL, BODY, LARGE, HEADING, TITLE = 19, 23, 29, 40, 60
"""SMALL is 13 px in a 1280 × 720 window."""


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    def mixed(start: Shade, end: Shade) -> Shade:
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))
        return red, green, blue

    return Colour(*map(mixed, base, other))


def faded(colour: Colour, opacity: float) -> Colour:
    return Colour(*((*shade[:3], round(255 * opacity)) for shade in colour))
