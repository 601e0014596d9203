"""The table of Zero-Day Attack."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over


def tour(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(taken_over("attack", "by-one-segment", 66))
    yield "attack"
