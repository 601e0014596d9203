"""The colours of the four vulnerabilities and of the roles."""

from engine.games.coop import cards
from game.ui import theme
from game.ui.theme import Colour, fixed

FACE = fixed(0x141926)
"""Of a card or a piece, in both themes."""
WHITE, MINT, GOLD, VIOLET = map(theme.bright, (theme.TEXT, theme.GREEN, theme.AMBER, theme.PURPLE))

INKS: dict[str, Colour] = {
    "blue": theme.BLUE,
    "yellow": theme.ink(0xFFDC4E),
    "black": theme.ink(0xC9CFDC),
    "red": theme.RED_TEXT,
}
"""For words, which must stand out in either theme."""
LINES = INKS | {"yellow": theme.pair(0xFFDC4E, 0xB88200), "black": theme.pair(0xC9CFDC, 0x2A3040)}
FILLS: dict[str, Colour] = {
    "blue": fixed(0x44BBFF),
    "yellow": fixed(0xFFDC4E),
    "black": fixed(0xC9CFDC),
    "red": fixed(0xFF5670),
}
"""The same on a dark face."""
ROLE_INKS: dict[str | None, Colour] = {
    cards.SYSADMIN: theme.pair(0xFF9A3C, 0xA63E00),
    cards.HELP_DESK: theme.ink(0xFF72E0),
    cards.RESEARCHER: theme.ink(0xA99BFF),
    cards.DEVELOPER: theme.pair(0xC4F56E, 0x5A6600),
    cards.SPECIALIST: theme.ink(0x36B36E),
    cards.MANAGER: theme.pair(0x5CECEC, 0x00647E),
    cards.WHITE_HAT: theme.STARK,
    None: theme.MUTED,
}
ROLE_FILLS = {role: Colour(ink.dark, ink.dark) for role, ink in ROLE_INKS.items()}
