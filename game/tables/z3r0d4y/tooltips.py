"""What the table says about spots, tiles, operations and viruses."""

from engine.core.words import counted, listed
from engine.games.z3r0d4y.cards import DISTRICTS, OPERATIONS, Price
from engine.games.z3r0d4y.components import Face
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import State
from game.tables.view import Names
from game.tables.z3r0d4y.outcomes import prospect

TILE_ACTIONS = {
    "central": ("Hack for 3", "Pay 3 credits to hack: each key that matches is 1 info."),
    "entertainment": ("+3 credits", "Gain 3 credits."),
    "business": ("+1 of each", "Gain 1 credit and 1 proxy."),
    "residential": ("+2 proxies", "Gain 2 proxies."),
    "slum": ("Trade, +1", "Exchange credits and proxies one for one, then gain 1 of either."),
    "maritime": ("+2, long jump", "Gain 2 credits. Next turn you may jump two tiles."),
    "nature": ("Top up to 5", "Bring your credits up to 5."),
    "industrial": ("+1 proxy, no fee", "Gain 1 proxy. Next turn you pay nothing for your initiative tile."),
    "void": ("", "It has no action and never a neutral pawn, so only Sybil lands here."),
}
EFFECTS = {
    "invest": "The credits are the number under its last card.",
    "progress": "The progress is the number under its last card.",
    "scramble": "Each swap trades all four credentials for cards of the pile.",
    "booster": "It is never resolved, and helps only an operation that has a card.",
    "eject": "A Hacker must then pay to jack in again.",
    "scan": "A tile with no pawn cannot be landed on.",
    "purge": "Every copy of a shared virus goes, and its keys return.",
    "singularity": "The progress is the number under its last card.",
    "protection": "The Admin holds at most 5.",
    "shell": "Those cards take no actions.",
    "optimize": "Both spots of a swap must be empty.",
    "tax": "Nobody gains what they lose.",
    "toll": "The Admin gains the same, however many pay.",
    "alice": "At the start of your turn, gain 1 credit.",
    "carol": "At the start of your turn, you may give 1 info for 3 credits.",
    "matilda": "As a turn starts: 3 proxies buy 6 credits, or 5 credits buy 4 proxies.",
    "dave": "When a tile's action gives you credits, gain 2 more.",
    "eve": "Your hacks may use 1 more key.",
    "mallory": "You may hack the pile instead of the credentials.",
    "oscar": "After a hack, pay 3 credits to hack again with 1 key fewer.",
    "trudy": "Give it up in a hack, to use 1 more key.",
    "bob": "At the start of your turn, gain 1 proxy.",
    "walter": "Jump up to 2 tiles, or jack in beside a jack-in tile.",
    "victor": "See 1 random card of each stack that is resolved.",
    "sybil": "Give it up to jump to a tile with no neutral pawn.",
}
_FACES = {
    "pointer": ("Pointer", "swap this tile with another, and resolve that one"),
    "admin-only": ("Admin only", "nothing happens, and only the Admin may move here"),
    "score": ("+1 point", "gain 1 progress or 1 info"),
    "none": ("Nothing", "nothing happens"),
}


def face_words(face: Face) -> tuple[str, str]:
    """A label, and what it means."""
    credits = amount(Price(face.credits))
    if face.effect == "pay":
        return f"Pay {face.credits}", f"pay {credits}, or lose the turn and stay here"
    return _FACES.get(face.effect, (f"Gain {face.credits}", f"gain {credits}"))


def is_spent(state: State, spot: int) -> bool:
    """This turn's tile has flipped already, but it goes on showing the side that counted."""
    return spot == state.marker and not state.turn.tile_due


def about_spot(state: State, spot: int) -> str:
    (label, meaning), (reverse, _) = (
        face_words(state.face(spot, hidden_side=side)) for side in (False, True)
    )
    if is_spent(state, spot):
        return f"Spot {spot}: this turn began with {reverse}. The next to come here gets {label}."
    when = "this round" if spot > state.marker else "next round"
    return f"Spot {spot}: a turn {when}. As it starts, {meaning}. The tile then flips to {reverse}."


def about_virus(state: State, virus: str, names: Names) -> str:
    price = amount(state.setup.components.prices[virus])
    facts = [f"{virus.title()}. {EFFECTS[virus]} It costs {price}, and a key lies on it."]
    for hacker in state.hackers:
        facts += [f"Only {names[hacker.seat]} can install it."] * (hacker.personal == virus)
        if keys := hacker.keys_on(virus):
            facts.append(
                f"{names[hacker.seat]} has it, with key{'s' * (len(keys) > 1)} {listed(keys, 'and')}."
            )
    return " ".join(facts)


def about_cell(state: State, cell: str) -> str:
    district, token = state.district(cell), state.token_on(cell)
    facts = [f"{DISTRICTS[district].name}. {TILE_ACTIONS[district][1]}"]
    if pawns := state.pawns_on(cell):
        facts.append(f"It has {counted(pawns, 'neutral pawn')}, and landing uses one up.")
    elif district != "void":
        facts.append("It has no neutral pawn left, so only Sybil lands here.")
    facts += ["Hackers can jack in here."] * (cell in state.layout.entrances[1])
    facts += [f"Its token lets a Hacker deny one {token} operation."] * bool(token)
    return " ".join(facts)


def about_operation(state: State, name: str) -> str:
    (kind, cost), (when, _, gain) = OPERATIONS[name], prospect(state, name)
    price = f" Resolving it costs {amount(Price(cost))}." * bool(cost)
    return (
        f"{name.title()}. {when}: {gain}.{price} {EFFECTS[name]} "
        f"{f'The {kind}' if kind else 'Any'} token can deny it."
    )
