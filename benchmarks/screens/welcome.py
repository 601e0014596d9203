"""Home, and the screens that it leads to before a game."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor


def tour(visitor: Visitor) -> Iterator[str]:
    yield "home"
    visitor.app.open_new_game("attack")
    yield "new-game"
    visitor.app.open_lessons()
    yield "learn"
    visitor.app.open_puzzles()
    yield "puzzles"
