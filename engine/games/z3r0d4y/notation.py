"""The words of z3r0d4y's notation."""

from engine.core.grammar import Vocabulary
from engine.games.z3r0d4y.cards import CARD_X, DISTRICTS, KEYS, OPERATIONS, SEATS, SPOTS, TOKEN_TYPES, VIRUSES
from engine.games.z3r0d4y.city import CELLS
from engine.games.z3r0d4y.state import CHANGES, CREDITS, PILE, PROXIES

_PRINTED_NAMES = {district.name.lower().replace(" ", "-"): name for name, district in DISTRICTS.items()}
_MOST_EXCHANGED = 999

VOCABULARY = {
    "districts": Vocabulary("a district", DISTRICTS, _PRINTED_NAMES),
    "tiles": Vocabulary("an initiative tile from 1 to 10", range(1, len(SPOTS) + 1)),
    **dict.fromkeys(
        ("operation", "operations"), Vocabulary("an operation", OPERATIONS, {"investment": "invest"})
    ),
    **dict.fromkeys(("virus", "viruses"), Vocabulary("a virus", VIRUSES)),
    **dict.fromkeys(("card", "cards"), Vocabulary("a card from 0 to 9, or X", (*KEYS, CARD_X))),
    "key": Vocabulary("a key from 0 to 9", KEYS),
    "seat": Vocabulary("a seat", SEATS),
    "token": Vocabulary("a token", TOKEN_TYPES, {"defence": "defense"}),
    "cell": Vocabulary("a cell: use its letter, or central", CELLS, {"the-central": "central"}),
    "spot": Vocabulary("a spot from 0 to 9", SPOTS),
    "goods": Vocabulary("a kind of token", (CREDITS, PROXIES), {"credit": CREDITS, "proxy": PROXIES}),
    "amount": Vocabulary("an amount", range(1, _MOST_EXCHANGED + 1)),
    "target": Vocabulary("a target", (PILE,), {"credentials": None}),
    "change": Vocabulary("a change", CHANGES, {"1": "+1", "+0": "0"}),
}
