"""The library and the records."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over

_GAMES = [
    ("attack", "shut-out", None),
    ("attack", "round-the-edge", None),
    ("co-op", "not-one-outbreak", 76),
    ("attack", "by-one-segment", None),
    ("z3r0d4y", "the-fourth-key", 60),
    ("attack", "shut-out", 20),
    ("attack", "by-one-segment", 66),
]


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    app.open_library()
    yield "library-empty"
    app.open_records()
    yield "records-empty"
    for game, name, actions in _GAMES:
        app.start(taken_over(game, name, actions))
    app.open_library()
    yield "library"
    visitor.press("more:0")
    yield "library-row"
    visitor.press("close", "menu")
    yield "library-menu"
    visitor.press("shelf:examples")
    yield "library-examples"
    app.open_records()
    visitor.wait_until(lambda: "menu" in app.scene.controls)
    yield "records"
