"""The table of Zero-Day Attack."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over

_GAME, _BEFORE_THE_BREACH = "by-one-segment", 39


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app

    def sit(actions: int | None, **tags: str) -> None:
        app.input.by_keyboard = False
        app.start(taken_over("attack", _GAME, actions, **tags))
        if "clock" in tags:
            visitor.key("enter")  # It opens paused.

    sit(0)
    visitor.press("unveil")
    visitor.key("1")
    yield "attack-opening"
    sit(12, rated="yes", clock="10+5")
    visitor.key("1")
    yield "attack-placing"
    sit(_BEFORE_THE_BREACH)
    visitor.press("node:c5n")
    yield "attack-breach"
    visitor.press("close", "unseen")
    yield "attack-unseen"
    sit(66)
    yield "attack"
    visitor.press("token")
    yield "attack-moving"
    app.change_settings(tabletop=True)
    sit(26, clock="10+5", series="3", series_game="1", series_id="tour")
    visitor.key("1")
    yield "tabletop"
    sit(_BEFORE_THE_BREACH)
    visitor.press("node:c5n")
    yield "tabletop-breach"
    sit(54, rated="yes", clock="10+5", series="3", series_game="1", series_id="tour")
    yield "tabletop-rated"
    app.change_settings(tabletop=False)
    sit(None)
    visitor.rest(10)
    visitor.rest(10)
    yield "attack-count"
