"""The table of z3r0d4y."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over


def tour(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(taken_over("z3r0d4y", "the-fourth-key", 160))
    yield "z3r0d4y"
