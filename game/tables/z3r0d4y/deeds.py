"""Actions in plain words."""

from engine.games.z3r0d4y.cards import DISTRICTS, HIDDEN, OPERATIONS, VIRUSES
from engine.games.z3r0d4y.state import State
from game.tables.wording import instruction

_PHRASES = {
    "pick": "pick card {0}",
    "place": "place the {0} token on {2}",
    "move": "move to spot {0}",
    "lift": "lift the tile at spot {0}",
    "swap": "swap with the tile at spot {0}",
    "run": "run {rest}",
    "tile": "resolve the initiative tile first",
    "begin": "go on in the usual order",
    "stack": "stack {0} on {2}",
    "resolve": "resolve {0}",
    "deny": "deny {0}",
    "remove": "remove a pawn from {0}",
    "purge": "purge {0}",
    "done": "use no more of the operation",
    "jack-in": "jack in at {0}",
    "jump": "jump to {0}",
    "jack-out": "jack out",
    "rest": "rest, earning 2 credits",
    "use": "use the tile",
    "exchange": "exchange {rest}",
    "take": "take one of the {0}",
    "install": "install {0} with key {2}",
    "uninstall": "take key {0} back",
    "spend": "spend a Trudy",
    "key": "pick key {0}",
    "hack": "start a hack",
    "remote": "start a remote hack",
    "repeat": "hack again",
    "send": "send the keys",
    "allow": "allow the hack",
    "protect": "protect, changing the payout by {0}",
}


def deed(state: State, notation: str) -> str:
    def spoken(word: str) -> str:
        if word in state.layout.index:
            return place_name(state, word)
        if notation.startswith("stack") and len(word) == 1:
            return "a card" if word == HIDDEN else f"card {word.upper()}"
        return word.title() if word in OPERATIONS or word in VIRUSES else word

    return instruction(notation, _PHRASES, spoken)


def place_name(state: State, cell: str) -> str:
    return DISTRICTS[state.district(cell)].name.removesuffix(" District").replace("The", "the")
