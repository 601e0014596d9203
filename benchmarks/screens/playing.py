"""What lies round and over any game's table."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over


def tour(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(taken_over("attack", "by-one-segment", 66))
    visitor.press("menu")
    yield "menu"
    visitor.app.start(taken_over("attack", "by-one-segment"))
    visitor.rest(20)
    yield "end"
