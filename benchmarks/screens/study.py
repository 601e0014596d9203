"""The viewer and its review."""

from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, example, taken_over
from engine import Match
from game.screens.viewer.screen import ViewerScreen


def tour(visitor: Visitor) -> Iterator[str]:
    _view(visitor, example("attack", "by-one-segment"), 66)
    yield "viewer"
    visitor.press("menu")
    yield "viewer-menu"
    visitor.press("views")
    yield "viewer-views"
    visitor.press("as:red", "menu", "test")
    yield "save-test"
    visitor.press("close", "menu", "arrows", "arrow:a1", "arrow:a4")
    yield "viewer-arrows"
    visitor.press("done")
    visitor.key("e")
    yield "viewer-variation"
    _view(visitor, example("co-op", "not-one-outbreak"), 40)
    yield "viewer-co-op"
    _view(visitor, example("z3r0d4y", "a-lie-in-time"), 90)
    yield "viewer-z3r0d4y"

    flawed = taken_over("attack", "shut-out", 30)
    flawed.flaw = "line 38: tile 9 is not in Red's pool"
    _view(visitor, flawed, 30)
    yield "viewer-flawed"

    viewer = _review(visitor, _gone_astray("attack", "shut-out", 10))
    yield "review-summary"
    visitor.press("mistake:0")
    yield "review"
    visitor.press("best")
    visitor.wait_until(lambda: viewer.best.suggestions)
    yield "review-best-turns"
    for game, name, actions in (("co-op", "not-one-outbreak", 3), ("z3r0d4y", "a-lie-in-time", 12)):
        viewer = _review(visitor, _gone_astray(game, name, actions))
        yield f"review-{game}-summary"
        visitor.press("mistake:0")
        yield f"review-{game}"


def _view(visitor: Visitor, match: Match, depth: int) -> ViewerScreen:
    visitor.app.view(match, at=match.history.current.line()[depth])
    viewer = visitor.app.top
    assert isinstance(viewer, ViewerScreen)
    return viewer


def _gone_astray(game: str, name: str, actions: int) -> Match:
    """Short, so that its review is quick, and with mistakes to find."""
    match = taken_over(game, name, actions)
    for _ in range(6):
        match.play([action for action in match.legal() if "resign" not in action][-1])
    return match


def _review(visitor: Visitor, match: Match) -> ViewerScreen:
    viewer = _view(visitor, match, 0)
    visitor.press("menu", "views", "as:all", "confirm", "menu", "review")
    visitor.wait_until(lambda: viewer.review)
    return viewer
