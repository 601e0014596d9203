"""Colours and text sizes."""

from functools import lru_cache
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]

BACKGROUND = (0x0D, 0x0F, 0x14)
SURFACE = (0x15, 0x18, 0x20)
RAISED = (0x20, 0x25, 0x32)
OUTLINE = (0x34, 0x3A, 0x4C)
WHITE = (0xFF, 0xFF, 0xFF)
TEXT = (0xE9, 0xEC, 0xF4)
MUTED = (0xA6, 0xAE, 0xC2)
FAINT = (0x8A, 0x92, 0xA8)
"""The dimmest colour that text may have: 4.5 to 1 on RAISED."""

RED = (0xFF, 0x22, 0x44)
RED_TEXT = (0xFF, 0x6B, 0x81)
BLUE = (0x44, 0xBB, 0xFF)
PURPLE = (0xBB, 0x88, 0xFF)
AMBER = (0xFF, 0xC8, 0x57)
GREEN = (0x5F, 0xE0, 0xA0)
ACCENT = PURPLE
SCRIM = (4, 5, 8, 205)

SMALL, BODY, LARGE, HEADING, TITLE = 19, 23, 29, 40, 60
"""SMALL is 13 px in a 1280 × 720 window."""


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base[:3], other[:3], strict=True))
    return red, green, blue


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)
