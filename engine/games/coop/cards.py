"""The roles, and the cards that are not data centers."""

from engine.games.coop.world import PLACE_NAMES

SYSADMIN = "sysadmin"
HELP_DESK = "help-desk-manager"
RESEARCHER = "security-researcher"
DEVELOPER = "software-developer"
SPECIALIST = "network-specialist"
MANAGER = "project-manager"
WHITE_HAT = "white-hat-hacker"
ROLES = (SYSADMIN, HELP_DESK, RESEARCHER, DEVELOPER, SPECIALIST, MANAGER, WHITE_HAT)

VPN = "vpn"
SEARCH = "dark-web-search"
GRANT = "government-grant"
HOLIDAY = "holiday-weekend"
HARDEN = "harden-data-center"
EVENT_CARDS = (VPN, SEARCH, GRANT, HOLIDAY, HARDEN)

DISCOVERY = "discovery"
HIDDEN = "?"
"""Stands for a card in a view that may not show it."""

_NAMES = PLACE_NAMES | {SYSADMIN: "SysAdmin", VPN: "VPN"}


def named(key: str) -> str:
    """A place, a card or a role, as it is printed."""
    return _NAMES.get(key) or key.replace("-", " ").title()
