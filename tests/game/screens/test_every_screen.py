from random import Random

import pytest

from engine import GAME_NAMES, load, new_match
from game.screens.playing.screen import PlayScreen
from game.store.paths import home
from game.store.settings import Settings, load_settings, settings_path
from game.ui import theme
from game.ui.scene import Control
from tests.game.games import cut
from tests.game.legibility import faults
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


def test_the_shared_screens_are_legible(user):
    user.app.start(cut("rulebook-endgame", blue_name="Ada", red_name="Grace"))
    tours = [
        [
            "close",
            "menu",
            "settings",
            "close",
            "show the result",
            "replay",
            "last",
            "export",
            "export.png",
            "close",
            "back",
        ],
        ["saved games", "shelf:examples", "shelf:deleted", "back", "learn", "back", "new game"],
        [f"game:{name}" for name in GAME_NAMES],
    ]
    user.frame(9)
    for key in (key for tour in tours for key in tour):
        user.frame(9)
        user.click(key)
        assert faults(user.app.scene, may_be_cut=["/"]) == [], key


def test_the_legibility_check_can_fail(user):
    scene = user.app.scene
    scene.text("dim", (10, 20), colour=theme.OUTLINE)
    scene.text("far too long for its place", (10, 20), width=90)
    assert len(faults(scene)) == 3


def test_tooltips_explain_and_say_why_a_control_is_disabled(user):
    for key, words in (("continue", "There is no unfinished game"), ("new game", "Choose a game")):
        user.hover(key)
        assert words not in user.text()
        user.frame(1)
        assert words in user.text()


def test_nothing_is_drawn_while_nobody_acts(user, monkeypatch):
    user.app.start(cut("thieves", 30))
    user.frame(5)
    draws = []
    monkeypatch.setattr(user.window, "flip", lambda: draws.append(1))
    for _ in range(100):
        user.frame()
    assert draws == []
    user.press("tab")
    assert draws == [1]


def test_settings_persist(sit_down):
    sit_down().click("settings", "patterns:on", "volume:20")
    assert sit_down().app.settings == Settings(patterns=True, volume=20)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b'{"volume": "loud"}', b'{"volume": 900}', b"[" * 50000]
)
def test_damaged_settings_fall_back_with_a_notice(content):
    settings_path().write_bytes(content)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "settings file is damaged" in notice


def test_the_notice_about_damaged_settings_is_shown(sit_down):
    settings_path().write_bytes(b"\0")
    assert "settings file is damaged" in sit_down().text()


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


def test_thousands_of_random_gestures_break_nothing(sit_down, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    user, rng, seen = sit_down((640, 360)), Random(5), set()
    user.app.platform.quit = user.app.go_home
    monkeypatch.setattr(user.window, "set_fullscreen", lambda on: None)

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

    openings = [
        user.app.go_home,
        user.app.open_library,
        user.app.open_lessons,
        lambda: user.app.start(cut("both-ghost")),
        lambda: user.app.view(cut("thieves")),
        lambda: user.app.start(cut("thieves", rng.randrange(60), undo=rng.choice(["free", "fair"]))),
        *(lambda name=name: user.app.start(new_match(name, seed=rng.randrange(99))) for name in GAME_NAMES),
    ]
    for step in range(4000):
        user.draws, luck = step % 25 == 0, rng.random()
        if step % 100 == 0:
            openings[step // 100 % len(openings)]()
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
    assert seen >= {
        f"{name}Screen"
        for name in ("Home", "NewGame", "Play", "End", "Viewer", "Library", "Learn", "Lesson", "Rules")
    }
    assert seen >= {"Menu", "Message", "SettingsDialog", "TextEntry", "SheetDialog", "Progress"}
    assert doubled > 100
    assert cancelled > 5
    logs = list(home().rglob("*.zday"))
    assert len(logs) > 10
    assert [load(path).flaw for path in logs] == [None] * len(logs)
