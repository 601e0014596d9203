"""Thousands of random gestures break nothing."""

from functools import partial
from itertools import cycle
from random import Random

import pytest

from engine import GAME_NAMES, load, new_match
from engine.ai.brain import Advice, Reason
from engine.ai.review import Mistake
from game.library.paths import home
from game.screens.playing.screen import PlayScreen
from game.study.puzzle_choice import all_puzzles
from game.ui.scene import Control
from tests.game.games import cut
from tests.game.legibility import shared_keys
from tests.game.user import LEFT

KEYS = [
    "tab",
    "shift+tab",
    "enter",
    "enter",
    "space",
    "escape",
    "left",
    "right",
    "up",
    "down",
    "home",
    "end",
    "pageup",
    "pagedown",
    "backspace",
    "f1",
    "r",
    "shift+r",
    "d",
    "x",
    "e",
    "m",
    "t",
    "p",
    "h",
    "n",
    "s",
    "w",
    "b",
    "l",
    "c",
    "1",
    "2",
    "3",
    "ctrl+z",
    "ctrl+y",
    "ctrl+c",
    "ctrl+v",
]


def double_click_acts_once(user, target, acts):
    """Returns whether the second click landed on anything."""
    pixel = user.aim(target)
    acts.clear()
    user.tap(pixel)
    first, landed = acts[:1], user.app.scene.control_at(user.window.to_canvas(*pixel))
    acts.clear()
    user.send("on_mouse_press", *pixel, LEFT, 0)
    user.send("on_mouse_release", *pixel, LEFT, 0)
    if first and isinstance(first[0], Control) and not (first[0].repeats and landed and landed.repeats):
        assert acts == []
    return bool(first and landed)


def cancelled_drag_does_nothing(user, source, target, acts):
    user.drag(source, target, drop=False)
    user.press("escape")
    acts.clear()
    pixel = user.pixel(target)
    user.send("on_mouse_drag", *pixel, 0, 0, LEFT, 0)
    user.send("on_mouse_release", *pixel, LEFT, 0)
    assert acts == []


def deal(name):
    return lambda app, rng: app.start(new_match(name, seed=rng.randrange(99)))


def midgame(app, rng):
    app.start(cut("thieves", rng.randrange(60), undo=rng.choice(["free", "fair"])))


def puzzle(app, rng):
    app.open_puzzle(rng.choice(all_puzzles()), all_puzzles(), partial(puzzle, app, rng))


def retry(app, rng):
    match = cut("thieves")
    line = match.history.current.line()
    why = Reason("It is first.")
    mistakes = [
        Mistake(at, line[at + 1].action, Advice(match.game.legal(line[at].state)[0], ""), 0.5, 0.4, why)
        for at in rng.sample(range(50), 3)
    ]
    app.retry_mistakes(match, mistakes, partial(retry, app, rng))


def summary(app, rng):
    retry(app, rng)
    app.screen.retries.open(3)


def settings(app, rng):
    app.go_home()
    app.scene.controls["settings"].act()


def naming(app, rng):
    app.open_new_game()
    next(control for key, control in app.scene.controls.items() if "name" in key).act()


def terms(key):
    def open_dialog(app, rng):
        app.open_new_game("attack")
        app.scene.controls[key].act()

    return open_dialog


def series_end(app, rng):
    app.start(cut("both-ghost", series="3", series_id="evening", series_game="3"))
    app.open_ending(app.screen.open_save)
    app.scene.controls["series result"].act()


def in_turn(*openings):
    following = cycle(openings)
    return lambda app, rng: next(following)(app, rng)


# Where the gestures start again and again, and what they must come across from there.
OPENINGS = {
    "home": (
        in_turn(lambda app, _: app.go_home(), settings, naming),
        {"HomeScreen", "NewGameScreen", "SettingsDialog", "TextEntry"},
    ),
    "terms": (
        in_turn(*map(terms, ["clock", "series", "serious play", "red-seat"]), series_end),
        {"ClockDialog", "SeriesDialog", "SeriousPlayDialog", "Menu", "SeriesEndScreen"},
    ),
    "records": (lambda app, _: app.open_records(), {"RecordsScreen"}),
    "library": (lambda app, _: app.open_library(), {"LibraryScreen"}),
    "lessons": (lambda app, _: app.open_lessons(), {"LearnScreen", "LessonScreen", "RulesScreen"}),
    "puzzles": (in_turn(puzzle, lambda app, _: app.open_puzzles()), {"PuzzleListScreen", "PuzzleScreen"}),
    "retry": (in_turn(retry, retry, summary), {"RetryScreen", "RetrySummary"}),
    "ending": (lambda app, _: app.start(cut("both-ghost")), {"EndScreen"}),
    "viewer": (lambda app, _: app.view(cut("thieves")), {"ViewerScreen", "Menu"}),
    "midgame": (midgame, {"PlayScreen", "Message"}),
    **{name: (deal(name), {"PlayScreen"}) for name in GAME_NAMES},
    "co-op": (deal("co-op"), {"PlayScreen", "SheetDialog"}),
}


@pytest.mark.parametrize("opening", OPENINGS)
def test_random_gestures_break_nothing(sit_down, monkeypatch, tmp_path, opening):
    begin, expected = OPENINGS[opening]
    monkeypatch.setenv("HOME", str(tmp_path))
    user, rng, seen = sit_down((640, 360)), Random(opening), set()
    user.app.platform.quit = user.app.go_home
    monkeypatch.setattr(user.window._system, "set_fullscreen", lambda window, screen: None)

    acts, doubled, cancelled = [], 0, 0
    activate, commit = user.app.input.activate, PlayScreen.commit
    monkeypatch.setattr(user.app.input, "activate", lambda control: (acts.append(control), activate(control)))
    monkeypatch.setattr(
        PlayScreen, "commit", lambda screen, event: (acts.append(event), commit(screen, event))
    )

    def target():
        if rng.random() < 0.15 or not user.controls:
            return rng.uniform(-100, 2000), rng.uniform(-100, 1200)
        return rng.choice(list(user.controls.values())).rect.centre

    for step in range(450):
        user.draws, luck = step % 25 == 0, rng.random()
        if step % 15 == 1 and any(control.drop for control in user.controls.values()):
            luck = 0.58  # There is seldom anything to drag, so the chance is taken.
        if step % 90 == 0:
            begin(user.app, rng)
        elif user.top() == "TextEntry" and user.app.layers[-1].suggestions:
            # Whatever is exported must land in the test's own folder.
            seen.add(user.top())
            user.app.layers[-1].text = str(tmp_path)
            user.click(rng.choice(["ok", "close"]))
        elif luck < 0.48:
            user.click(target())
        elif luck < 0.56:
            doubled += double_click_acts_once(user, target(), acts)
        elif luck < 0.6:
            draggable = [
                key for key, control in user.controls.items() if control.drop and not control.refusal
            ]
            cancelled += bool(draggable)
            cancelled_drag_does_nothing(user, rng.choice(draggable or [target()]), target(), acts)
        elif luck < 0.72:
            user.drag(target(), target(), drop=rng.random() < 0.9)
        elif luck < 0.95:
            user.press(rng.choice(KEYS))
        elif luck < 0.97:
            user.send("on_mouse_scroll", 0, 0, 0, rng.choice([-1, 1]))
            user.type(rng.choice("é#/中"))
        elif luck < 0.995:
            user.frame(2)
        else:
            user.window.set_size(rng.randrange(480, 900), rng.randrange(270, 700))
            user.draws = True
            user.frame()
        seen.add(user.top())
        assert shared_keys(user.app.scene) == []
    assert seen >= expected
    assert doubled > 11
    logs = list(home().rglob("*.zday"))
    if "PlayScreen" in expected:
        assert len(logs) >= 5
    if opening in ("attack", "midgame"):
        assert cancelled > 2
    assert [load(path).flaw for path in logs] == [None] * len(logs)
