"""What lies round and over any game's table."""

from collections.abc import Iterator
from itertools import repeat

from benchmarks.screens.visitor import Visitor, taken_over
from engine import Match
from game.library.setup import Setup
from game.screens.dialogs.choose_file import ask_to_open
from game.screens.dialogs.crash import CrashScreen
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.progress import Progress
from game.ui.widgets import Command


def tour(visitor: Visitor) -> Iterator[str]:
    for part in (_dialogs, _series, _curtains, _endings, _exercises):
        yield from part(visitor)


def _dialogs(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    app.start(match := taken_over("attack", "by-one-segment", 66, undo="consent"))
    visitor.press("menu")
    yield "menu"
    for name, key in {"log": "log", "rules": "rules", "settings": "settings", "resign": "resign:red"}.items():
        visitor.press(key)
        yield name
        visitor.key("escape", "escape")
    visitor.press("earlier")
    yield "look-back"
    visitor.key("escape", "z")
    yield "takeback"
    visitor.key("escape")
    ask_to_export(app, match, match.history.current, "blue")
    yield "export"
    visitor.key("escape")
    ask_to_open(app)
    visitor.press("keys")
    yield "text-entry"
    visitor.key("escape")
    app.open(Progress(app, "Painting", repeat(0.4), app.refresh))
    yield "progress"
    crash = CrashScreen(app, "Your game is saved.", None, [Command("Back to the game", app.go_home)])
    crash.headline, crash.whereabouts = "KeyError: 'c3'", "A report is in the crashes folder."
    app.show(crash)
    yield "crash"


def _series(visitor: Visitor) -> Iterator[str]:
    setup = Setup.usual("attack")
    setup.tags |= {"blue-name": "Ada", "red-name": "Grace", "series": "3", "clock": "5+3"}
    visitor.app.start(setup.deal(seed=1))
    visitor.press("pause")
    yield "pause"
    visitor.press("go-on")
    for last in (False, True):
        visitor.press("menu", "resign:red", "confirm")
        visitor.rest(20)
        visitor.press("series result" if last else "next game")
    yield "series-end"
    visitor.app.change_settings(tabletop=True)
    yield "tabletop-series-end"
    visitor.app.start(taken_over("attack", "by-one-segment"))
    visitor.rest(20)
    yield "tabletop-end"
    visitor.app.change_settings(tabletop=False)


def _curtains(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(Setup.usual("z3r0d4y").deal(seed=1))
    yield "curtain"
    visitor.press("unveil")
    yield "private"


def _endings(visitor: Visitor) -> Iterator[str]:
    for name, match in _finished().items():
        visitor.app.start(match)
        visitor.rest(20)
        yield name


def _finished() -> dict[str, Match]:
    return {"end": taken_over("attack", "by-one-segment")}


def _exercises(visitor: Visitor) -> Iterator[str]:
    visitor.app.open_lesson("attack", 1)
    yield "lesson"
