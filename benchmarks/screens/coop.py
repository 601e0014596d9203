"""The table of the co-operative game."""

from collections.abc import Iterator
from typing import Any

from benchmarks.screens.visitor import Visitor, taken_over
from engine import Match, new_match
from engine.games.coop.cards import DISCOVERY, SEARCH

_NAMES = {"p1-name": "Ada", "p2-name": "Grace", "p3-name": "Linus", "p4-name": "Joan"}


def _holding(card: str, seats: int, hands: str, tags: dict[str, str]) -> Match[Any]:
    """The first deal in which the first seat starts, and has that card."""
    options: dict[str, str | int] = {"seats": seats, "difficulty": "standard", "hands": hands}
    names = dict(list(_NAMES.items())[:seats])
    deals = (new_match("co-op", options, seed=seed, tags=names | tags) for seed in range(999))
    return next(match for match in deals if match.to_move == "p1" and card in match.state.member("p1").hand)


def _two_open_hands(seed: int) -> Match[Any]:
    return new_match("co-op", {"seats": 2}, seed=seed, tags=dict(list(_NAMES.items())[:2]))


def _see_the_ending(visitor: Visitor) -> None:
    visitor.rest(60)
    if "result" in visitor.app.scene.controls:
        visitor.press("result")


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    app.start(taken_over("co-op", "not-one-outbreak", 76))
    yield "co-op"
    visitor.press("place:tokyo")
    yield "co-op-ways"
    visitor.press("cancel", "infections")
    yield "co-op-infection-cards"
    visitor.key("escape")

    app.start(_holding(SEARCH, 2, "open", {"p2-seat": "easy"}))
    visitor.press("talk:p2", "request:cairo", "request:red")
    yield "co-op-talk"
    visitor.press("close", f"card:{SEARCH}", "play")
    yield "co-op-search"

    app.start(_holding(SEARCH, 4, "by-rule", {}))
    yield "co-op-curtain"
    visitor.press("unveil", f"card:{SEARCH}", "play")
    yield "co-op-private-search"

    app.start(new_match("co-op", {"seats": 3, "roles": "chosen"}, seed=1))
    visitor.press("do:role sysadmin")
    yield "co-op-roles"

    app.start(next(match for match in map(_two_open_hands, range(999)) if DISCOVERY in match.state.deck[:2]))
    visitor.press("end", "confirm")
    yield "co-op-draw"
    visitor.wait_until(lambda: "Discovery" in app.scene.controls["moment"].tip)
    yield "co-op-discovery"

    app.start(taken_over("co-op", "not-one-outbreak"))
    _see_the_ending(visitor)
    yield "co-op-won"

    lost = _holding(SEARCH, 4, "open", {})
    while lost.to_move:
        lost.play("end" if lost.state.taking_actions else lost.legal()[0])
    app.start(lost)
    _see_the_ending(visitor)
    yield "co-op-lost"
