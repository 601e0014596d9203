"""The table of the co-operative game."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over


def tour(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(taken_over("co-op", "not-one-outbreak", 76))
    yield "co-op"
