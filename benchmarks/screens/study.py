"""The viewer and its review."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, example


def tour(visitor: Visitor) -> Iterator[str]:
    match = example("attack", "by-one-segment")
    visitor.app.view(match, at=match.history.current.line()[66])
    yield "viewer"
