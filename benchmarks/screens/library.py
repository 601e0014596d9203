"""The library and the records."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor


def tour(visitor: Visitor) -> Iterator[str]:
    visitor.app.open_library()
    yield "library"
    visitor.app.open_records()
    yield "records"
