"""The table of Zero-Day Attack."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, example, taken_over
from engine.games.attack.state import PLAYERS

_GAME = "by-one-segment"


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    line = example("attack", _GAME).history.current.line()
    breach = next(each for each in line if any(each.state.side(p).exploit is not None for p in PLAYERS))
    assert breach.action
    node = f"node:{breach.action.line.split()[-1]}"

    def sit(actions: int | None, **tags: str) -> None:
        app.start(taken_over("attack", _GAME, actions, **tags))
        if "clock" in tags:
            visitor.key("enter")  # It opens paused.

    def pick() -> None:
        visitor.key("1")

    sit(0)
    visitor.press("unveil")
    pick()
    yield "attack-opening"
    sit(12, rated="yes", clock="10+5")
    pick()
    yield "attack-placing"
    sit(breach.depth - 1)
    visitor.press(node)
    yield "attack-breach"
    visitor.press("close", "unseen")
    yield "attack-unseen"
    sit(66)
    yield "attack"
    visitor.press("token")
    yield "attack-moving"
    app.change_settings(tabletop=True)
    sit(26, clock="10+5", series="3", series_game="1", series_id="tour")
    pick()
    yield "tabletop"
    sit(breach.depth - 1)
    visitor.press(node)
    yield "tabletop-breach"
    app.change_settings(tabletop=False)
    sit(None)
    visitor.rest(10)
    visitor.rest(10)
    yield "attack-count"
