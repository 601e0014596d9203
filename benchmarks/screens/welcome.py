"""Home, and the screens that it leads to before a game."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over
from game.study.lessons_and_rulebook import lessons


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    yield "home-first"
    visitor.press("learn")
    yield "learn-first"
    app.change_settings(lessons_done=tuple(lesson.key for lesson in lessons("attack")[:4]))
    yield "learn"
    app.open_puzzles()
    yield "puzzles"
    visitor.press("game:co-op")
    yield "puzzles-co-op"
    app.start(taken_over("attack", "by-one-segment", 66))
    app.open_new_game("attack")
    visitor.press("red-seat")
    yield "new-game-seat"
    visitor.press("red-seat:level-3", "known:0", "series", "series:3")
    yield "new-game-series"
    visitor.press("close", "clock", "clock:5+3")
    yield "new-game-clock"
    visitor.press("close", "serious play")
    yield "new-game-undo"
    visitor.press("close")
    yield "new-game"
    visitor.press("rated")
    yield "new-game-rated"
    visitor.press("game:co-op", "seats:4")
    yield "new-game-co-op"
    visitor.press("game:z3r0d4y", "seats:4")
    yield "new-game-z3r0d4y"
    visitor.press("game:attack", "rated", "start")
    app.go_home()
    yield "home"
