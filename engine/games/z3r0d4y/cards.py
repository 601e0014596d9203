"""The components and numbers that the rulebook states. The reconstructed ones are in components.toml."""

from typing import NamedTuple

ADMIN = "admin"
SEATS = (ADMIN, "hacker1", "hacker2", "hacker3")
TARGET_SCORES = {2: 12, 3: 11, 4: 10}

KEYS = tuple("0123456789")
CARD_X = "x"
HIDDEN = "?"
"""Stands for a card in a view that may not show it."""
CREDENTIALS = 4
SPOTS = range(10)
ROW_SIZE = 5
ADMIN_ACTIONS = 2
MOST_PROTECTION = 5
CAP = 10
"""On credits and on proxies, at the end of their owner's turn."""


class Price(NamedTuple):
    credits: int
    proxies: int = 0


STARTING_CREDITS = 5
JACK_IN, HACK, REMOTE_HACK, UNINSTALL = Price(2), Price(3), Price(3, 3), Price(1)
INCOME = 2


class District(NamedTuple):
    name: str
    copies: tuple[int, int, int]
    """For two, three and four players."""
    gain: Price = Price(0)
    pawns: int = 1


CENTRAL = "central"
DISTRICTS = {
    CENTRAL: District("The Central", (0, 0, 0), pawns=4),
    "entertainment": District("Entertainment District", (1, 2, 2), Price(3)),
    "business": District("Business District", (1, 1, 2), Price(1, 1)),
    "residential": District("Residential District", (2, 3, 3), Price(0, 2)),
    "slum": District("Slum District", (1, 1, 1)),
    "maritime": District("Maritime District", (1, 1, 1), Price(2)),
    "nature": District("Nature Reserve", (1, 1, 1)),
    "industrial": District("Industrial District", (1, 1, 1), Price(0, 1)),
    "void": District("Void", (0, 0, 1), pawns=0),
}
NATURE_CREDITS = 5


def outer_districts(players: int) -> list[str]:
    return [name for name, district in DISTRICTS.items() for _ in range(district.copies[players - 2])]


class OperationCard(NamedTuple):
    type: str | None
    """None if every token can deny it."""
    cost: int


TOKEN_TYPES = ("defense", "econ", "util")
OPERATIONS = {
    "invest": OperationCard("econ", 0),
    "progress": OperationCard("util", 3),
    "scramble": OperationCard("defense", 2),
    "booster": OperationCard(None, 0),
    "eject": OperationCard("defense", 0),
    "scan": OperationCard("defense", 2),
    "purge": OperationCard("defense", 2),
    "singularity": OperationCard("util", 4),
    "protection": OperationCard("util", 2),
    "shell": OperationCard("util", 2),
    "optimize": OperationCard("econ", 0),
    "tax": OperationCard("econ", 0),
    "toll": OperationCard("econ", 0),
}
BASIC_OPERATIONS = tuple(OPERATIONS)[:3]
EXTRA_OPERATIONS = tuple(OPERATIONS)[3:]

VIRUS_TYPES = {
    "econ": ("alice", "carol", "matilda", "dave"),
    "offense": ("eve", "mallory", "oscar", "trudy"),
    "util": ("bob", "walter", "victor", "sybil"),
}
VIRUSES = tuple(virus for viruses in VIRUS_TYPES.values() for virus in viruses)
FIRST_GAME_VIRUSES = ("alice", "bob", "walter")
