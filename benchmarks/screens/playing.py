"""What lies round and over any game's table."""

from collections.abc import Iterator
from itertools import repeat

from benchmarks.screens.visitor import Visitor, example, taken_over
from engine import GAME_NAMES
from engine.ai.analysis import loss_of
from engine.ai.review import Mistake
from engine.match.view import movers_view
from game.library.setup import Setup
from game.screens.dialogs.choose_file import ask_to_open
from game.screens.dialogs.crash import CrashScreen
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.progress import Progress
from game.screens.playing.retry import RetryScreen
from game.study.puzzle_choice import all_puzzles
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
        if not last:
            yield "end-in-a-series"
        visitor.press("series result" if last else "next game")
    yield "series-end"
    visitor.app.change_settings(tabletop=True)
    visitor.app.refresh()
    yield "tabletop-series-end"
    visitor.app.start(taken_over("attack", "by-one-segment"))
    visitor.rest(20)
    yield "tabletop-end"
    visitor.app.change_settings(tabletop=False)
    visitor.app.refresh()
    yield "end"


def _curtains(visitor: Visitor) -> Iterator[str]:
    visitor.app.start(Setup.usual("z3r0d4y").deal(seed=1))
    yield "curtain"
    visitor.press("unveil")
    yield "private"
    setup = Setup.usual("co-op")
    setup.options["difficulty"] = "standard"
    visitor.app.start(setup.deal(seed=1))
    yield "curtain-small"
    visitor.press("unveil")
    yield "private-hand"


def _endings(visitor: Visitor) -> Iterator[str]:
    for game, name in {"co-op": "not-one-outbreak", "z3r0d4y": "a-lie-in-time"}.items():
        visitor.app.start(taken_over(game, name))
        visitor.rest(40)
        yield f"end-{game}"


def _exercises(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    for game in GAME_NAMES:
        app.open_lesson(game, 1)
        yield f"lesson-{game}"
        app.open_puzzle(next(each for each in all_puzzles() if each.game == game), [], app.go_home)
        yield f"puzzle-{game}"
    visitor.press("show")
    for _ in range(4):
        visitor.rest(4)
    yield "puzzle-shown"
    match = example("attack", "by-one-segment")
    before = match.history.current.line()[40]
    played = match.game.parse(f"{before.state.mover}: end")
    judged = loss_of(movers_view(match, before), played)
    chances = judged.best_chance, judged.played_chance
    app.retry_mistakes(match, [Mistake(40, played, judged.best, *chances, judged.why)], app.go_home)
    assert isinstance(app.screen, RetryScreen)
    app.screen.act(played)
    yield "retry"
    visitor.press("next")
    yield "retry-summary"
