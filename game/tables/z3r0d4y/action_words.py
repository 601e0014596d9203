"""Each action in plain words: as an instruction, and as an account of what somebody does."""

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, DISTRICTS, HIDDEN, INCOME, Price
from engine.games.z3r0d4y.rules.hackers import as_price
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import CREDITS, State
from game.tables.table import Wording
from game.tables.view import Names
from game.tables.z3r0d4y.outcomes import resolving
from game.tables.z3r0d4y.tooltips import TILE_ACTIONS

_PAYOUTS = {
    "-1": ", paying 1 info less",
    "0": ", leaving the payout as it is",
    "+1": ", paying 1 info more",
    HIDDEN: "",
}

KINDS = {
    "pick": "Pick a credential",
    "place": "Place a token",
    "move": "Pick a spot",
    "lift": "Lift an initiative tile",
    "swap": "Swap initiative tiles",
    "run": "Run a virus",
    "tile": "The tile first",
    "begin": "Go on",
    "stack": "Stack a card",
    "resolve": "Resolve an operation",
    "deny": "Deny",
    "remove": "Remove a neutral pawn",
    "purge": "Purge a virus",
    "done": "Done",
    "jack-in": "Jack in",
    "jump": "Jump to a tile",
    "jack-out": "Jack out",
    "rest": "Rest",
    "use": "Use the tile",
    "exchange": "Exchange",
    "take": "Take a credit or a proxy",
    "install": "Install a virus",
    "uninstall": "Uninstall a virus",
    "spend": "Spend Trudy",
    "key": "Pick a key",
    "hack": "Hack",
    "remote": "Hack remotely",
    "repeat": "Hack again",
    "send": "Send the keys",
    "allow": "Give the info",
    "protect": "Protect",
}


def wording(action: Event, before: State) -> Wording:
    match action:
        case events.Pick(card=card):
            return Wording.of("pick", "picks", f"{_card(card)}")
        case events.Place(token=token, cell=cell):
            return Wording.of("place", "places", f"the {token} token on {place_name(before, cell)}")
        case events.Move(spot=spot):
            return Wording.of("move", "moves", f"to spot {spot}")
        case events.Lift(spot=spot):
            return Wording.of("lift", "lifts", f"the tile at spot {spot}")
        case events.Swap(spot=spot):
            return Wording.of("swap", "swaps", f"with the tile at spot {spot}")
        case events.Run(virus=virus, goods=goods):
            return Wording.of("run", "runs", virus.title() + (f" for {goods}" if goods else ""))
        case events.Tile():
            return Wording.of("resolve", "resolves", "the initiative tile first")
        case events.Begin():
            return Wording.of("go", "goes", "on in the usual order")
        case events.Stack(card=card, operation=name):
            return Wording.of("stack", "stacks", f"{_card(card)} on {name.title()}")
        case events.Resolve(operation=name):
            return Wording(f"resolve {name.title()}", f"resolves {name.title()}: {resolving(before, name)}")
        case events.Deny(operation=name):
            return Wording.of("deny", "denies", f"{name.title()}")
        case events.Remove(cell=cell):
            return Wording.of("remove", "removes", f"a pawn from {place_name(before, cell)}")
        case events.Purge(virus=virus):
            return Wording.of("purge", "purges", f"{virus.title()}")
        case events.Done():
            return Wording.of("use", "uses", "no more of the operation")
        case events.JackIn(cell=cell):
            return Wording.of("jack", "jacks", f"in at {place_name(before, cell)}")
        case events.Jump(cell=cell, key=key):
            return Wording.of(
                "jump", "jumps", f"to {place_name(before, cell)}" + ", spending a Sybil" * bool(key)
            )
        case events.JackOut():
            return Wording.of("jack", "jacks", "out")
        case events.Rest():
            income = f"earning {amount(Price(INCOME))}"
            return Wording(f"rest, {income}", f"rests, {income}")
        case events.Use():
            here = before.player(action.actor).cell or ""
            gain = TILE_ACTIONS[before.district(here)][0].lower()
            return Wording("use the tile", f"uses {place_name(before, here)}: {gain}")
        case events.Exchange(amount=count, goods=goods):
            return Wording.of("exchange", "exchanges", f"{trade(goods, count)}")
        case events.Take(goods=goods):
            return Wording.of("take", "takes", "a credit" if goods == CREDITS else "a proxy")
        case events.Install(virus=virus, key=key):
            return Wording.of("install", "installs", f"{virus.title()} with key {key}")
        case events.Uninstall(key=key):
            return Wording.of("take", "takes", f"key {key} back")
        case events.Spend():
            return Wording.of("spend", "spends", "a Trudy")
        case events.Key(key=key):
            return Wording.of("pick", "picks", "a key" if key == HIDDEN else f"key {key}")
        case events.Hack(target=target):
            return Wording.of("start", "starts", f"a hack{' on the pile' * bool(target)}")
        case events.Remote(target=target):
            return Wording.of("start", "starts", f"a remote hack{' on the pile' * bool(target)}")
        case events.Repeat(target=target):
            return Wording.of("hack", "hacks", "the pile again" if target else "again")
        case events.Send():
            return Wording.of("send", "sends", "the keys")
        case events.Allow():
            return Wording.of("allow", "allows", "the hack")
        case events.Protect(change=change):
            return Wording.of("spend", "spends", f"a protection token{_PAYOUTS[change]}")
        case events.CityDeal():
            return Wording.of("lay", "lays", "out the districts")
        case events.TrackDeal():
            return Wording.of("lay", "lays", "out the initiative tiles")
        case events.OperationDeal():
            return Wording.of("deal", "deals", "the operations")
        case events.VirusDeal():
            return Wording.of("deal", "deals", "the viruses")
        case events.FirstPick():
            return Wording.of("decide", "decides", "who picks a spot first")
        case events.Peek():
            return Wording.of("show", "shows", "a Hacker what their Victor finds")
    raise ValueError(f"no words for {action!r}")


def trade(goods: str, count: int) -> str:
    paid = as_price(goods, count)
    return f"{amount(paid)} for {amount(Price(paid.proxies, paid.credits))}"


def _card(card: str) -> str:
    return "a card" if card == HIDDEN else f"card {card.upper()}"


def tile_name(state: State, cell: str) -> str:
    """With its letter, since a district may have several tiles."""
    return "Central" if cell == CENTRAL else f"{cell.upper()}: {state.district(cell).title()}"


def seat_name(seat: str) -> str:
    return "Admin" if seat == ADMIN else f"Hacker {seat[-1]}"


def name_and_seat(seat: str, names: Names) -> str:
    """Unless the name says it already."""
    name, role = names[seat], seat_name(seat)
    return name if name == role.replace(" ", "") else f"{name} ({role})"


def place_name(state: State, cell: str) -> str:
    return DISTRICTS[state.district(cell)].name.removesuffix(" District").replace("The", "the")
