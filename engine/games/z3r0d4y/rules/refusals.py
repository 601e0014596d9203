"""The reasons for refusing that several verbs give, and the words that they are made of."""

from collections.abc import Iterator

from engine.core.words import counted, listed
from engine.games.z3r0d4y.cards import CENTRAL, Price
from engine.games.z3r0d4y.state import Phase, Player, State

DUE = {
    Phase.CREDENTIALS: "pick four credentials",
    Phase.SPOTS: "take an initiative spot",
    Phase.TOKENS: "place the operation tokens",
    Phase.START: "order the start of the turn",
    Phase.POINTER: "swap the Pointer with another tile",
    Phase.OPERATE: "stack, resolve, or move on the track",
    Phase.SCRAMBLE: "pick four new credentials",
    Phase.SHELL: "stack cards for Shell",
    Phase.SCAN: "remove neutral pawns for Scan",
    Phase.PURGE: "choose viruses to purge",
    Phase.OPTIMIZE: "swap initiative tiles for Optimize",
    Phase.TRAVEL: "jack in or rest, or else jump or jack out",
    Phase.LANDED: "act on this tile, or move on the track",
    Phase.SLUM: "trade in the Slum",
    Phase.KEYS: "pick keys and send them",
    Phase.PROTECT: "allow the hack, or protect against it",
    Phase.LEAVE: "move on the track",
}
"""What the player to move has to do, in each phase."""

USED = "a tile's action can be taken once a turn"


def named(name: str) -> str:
    """A cell, in a sentence."""
    return "the Central" if name == CENTRAL else f"tile {name.upper()}"


def amount(price: Price) -> str:
    parts = [counted(price.credits, "credit")] * bool(price.credits or not price.proxies)
    return listed(parts + [counted(price.proxies, "proxy", "proxies")] * bool(price.proxies), "and")


def too_dear(player: Player, what: str, price: Price) -> Iterator[str]:
    if not player.affords(price):
        held = Price(player.credits, player.proxies * bool(price.proxies))
        yield f"{what} costs {amount(price)}, and you have {amount(held)}"


def off_the_map(state: State, cell: str) -> Iterator[str]:
    if cell not in state.layout.index:
        yield f"this city has no {named(cell)}"


def pawnless(state: State, cell: str) -> Iterator[str]:
    yield from off_the_map(state, cell)
    if not state.pawns_on(cell):
        yield f"{named(cell)} has no neutral pawn"


def not_in_row(state: State, name: str) -> Iterator[str]:
    if all(operation.name != name for operation in state.row):
        yield f"{name.title()} is not in the row of operations"
