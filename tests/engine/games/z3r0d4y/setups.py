"""Positions written in a line, so that a test shows its case.

The city has the rows a / b c d e / f central g / h i j k / l, with a, b, e, h, k and l as its tips.
Spots 0 to 9 show: gain 2, gain 2, gain 1, pay 1, pay 2, pointer, admin only, admin only, none, pay 3.
"""

from engine.games.z3r0d4y.cards import SEATS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Operation, Phase, Turn
from tests.engine.games.playing import helpers_for

event, after, refusal, legal = helpers_for(GAME)

CITY = {
    "a": "void", "b": "residential", "c": "entertainment", "d": "business", "e": "residential", "f": "slum",
    "g": "maritime", "h": "entertainment", "i": "nature", "j": "industrial", "k": "business",
    "l": "residential",
}  # fmt: skip
DECK = "booster eject scan purge singularity protection shell optimize tax toll"


def dealt(rules="basic", first="admin"):
    start = GAME.start(GAME.read_options({"seats": "4", "rules": rules}))
    personal = " carol mallory victor" * (rules == "advanced")
    deal = "city: " + " ".join(CITY.values()), "track: 1 2 3 4 5 6 7 8 9 10", f"operations: {DECK}"
    return after(start, *deal, f"virus-cards: alice eve walter{personal}", f"first-pick: {first}")


def admin(stacks="", credentials="2678", rules="basic", spots=(0, 1, 2, 3), hacker=None, **changes):
    """The Admin is about to take two actions, and everybody has 5 credits.

    `stacks` is like "progress=013 tax=", where an operation that is not basic joins the row.
    `hacker` changes the first Hacker. Other changes are the Admin's or the position's.
    """
    state = dealt(rules)
    given = dict(word.split("=") for word in stacks.split())
    names = dict.fromkeys(("invest", "progress", "scramble", *given))
    used = credentials + "".join(given.values())
    state = state.replace(
        phase=Phase.OPERATE,
        turn=Turn(1, "admin", tile_due=False),
        marker=spots[0],
        players=tuple(player.replace(spot=spot) for player, spot in zip(state.players, spots, strict=True)),
        credentials=tuple(credentials),
        pile=tuple(card for card in state.pile if card not in used),
        row=tuple(Operation(name, tuple(given.get(name, ""))) for name in names),
        deck=tuple(name for name in DECK.split() if name not in given),
        tokens=(("defense", "b"), ("econ", "c"), ("util", "d")),
    )
    own = {key: changes.pop(key) for key in ("credits", "score") if key in changes}
    return state.with_player("admin", **own).with_player("hacker1", **(hacker or {})).replace(**changes)


def keys_on(viruses):
    """The first virus has key 9, the next 8, and so on."""
    return tuple(sorted(zip("9876543210", viruses.split(), strict=False)))


def hacker(cell=None, viruses="", phase=Phase.LANDED, credits=5, proxies=0, score=0, **changes):
    """The first Hacker has landed on the cell. The Admin has no protection unless it is given."""
    own = {
        "cell": cell,
        "installed": keys_on(viruses),
        "credits": credits,
        "proxies": proxies,
        "score": score,
    }
    state = admin(hacker=own, **({"protection": 0} | changes))
    turn = Turn(2, "hacker1", tile_due=False)
    return state.replace(phase=phase, mover="hacker1", turn=turn, marker=state.players[1].spot)


def traveller(cell=None, viruses="", **changes):
    return hacker(cell, viruses, Phase.TRAVEL, **changes)


def starting_on(spot, viruses="", flipped=False, **own):
    """The start of the first Hacker's turn on that spot, as far as it runs by itself."""
    others = [each for each in (9, 8, 7) if each != spot]
    state = admin(spots=(0, spot, *others[:2]), hacker={"installed": keys_on(viruses), **own})
    state = state.replace(track=tuple((tile, int(flipped and tile == spot)) for tile in range(10)))
    state = state.with_player("hacker2", spot=None).with_player("hacker3", spot=None)
    return after(
        state.replace(marker=spot - 1).with_player("admin", spot=spot - 1),
        "move 0" if spot > 1 else "move 7",
    )


def hacked(state, keys, how="hack"):
    return after(state, *[how] * bool(how), *(f"key {key}" for key in keys), "send")


def purse(state, seat="hacker1"):
    player = state.player(seat)
    return player.credits, player.proxies, player.score


def everyone(state, field):
    return [getattr(state.player(seat), field) for seat in SEATS]
