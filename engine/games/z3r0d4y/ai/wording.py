"""The pieces that reasons are made of, as a player would say them."""

from engine.core.words import counted
from engine.games.z3r0d4y.cards import CENTRAL, DISTRICTS, MOST_PROTECTION
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import State

VIRUS_GIVES = {
    "alice": "a credit every turn",
    "bob": "a proxy every turn",
    "carol": "credits in exchange for info",
    "matilda": "trades between credits and proxies",
    "dave": "extra credits from districts",
    "eve": "one more key in each hack",
    "mallory": "hacks on the pile",
    "oscar": "a second hack each time",
    "trudy": "one more key in one hack",
    "walter": "longer jumps",
    "victor": "a look at resolved stacks",
    "sybil": "one jump to a tile without pawns",
}


def place(state: State, cell: str) -> str:
    return "the Central" if cell == CENTRAL else f"the {DISTRICTS[state.district(cell)].name}"


def cards_on(state: State, name: str) -> str:
    return f"{counted(len(state.stack_on(name)), 'card')} on {name.title()}"


def yield_of(state: State, name: str) -> str:
    """What resolving this operation does, with its stack as it is."""
    n = n_for(state, name, len(state.stack_on(name)))
    credits = counted(n, "credit")
    return {
        "invest": f"brings {credits}",
        "progress": f"scores {counted(n, 'point')}",
        "singularity": f"scores {counted(n, 'point')}",
        "scramble": "changes the credentials that the Hackers are working out",
        "eject": "jacks every Hacker out",
        "scan": f"removes up to {counted(n, 'pawn')} that Hackers could land on",
        "purge": f"wipes up to {counted(n, 'kind')} of virus",
        "protection": f"brings {counted(min(n, MOST_PROTECTION - state.protection), 'protection token')}",
        "shell": f"stacks up to {counted(n, 'card')} for free",
        "optimize": f"swaps up to {counted(n, 'pair')} of initiative tiles",
        "tax": f"takes up to {credits} from each Hacker",
        "toll": f"brings {credits}, and takes up to as many from each Hacker",
    }[name]


def tile_at(state: State, spot: int) -> str:
    """What the initiative tile there does, to follow 'a tile that'."""
    effect, credits = state.face(spot)
    return {
        "gain": f"gives {counted(credits, 'credit')}",
        "pay": f"costs {counted(credits, 'credit')}",
        "score": "scores a point",
        "pointer": "swaps for another",
    }.get(effect, "costs nothing")
