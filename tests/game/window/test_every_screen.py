from random import Random

import pytest

from engine import GAME_NAMES, load, new_match
from game.paths import home
from game.settings import Settings, load_settings, settings_path
from game.ui import theme
from tests.game.window.games import cut
from tests.game.window.legibility import faults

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


def test_thousands_of_random_gestures_break_nothing(sit_down, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    user, rng, seen = sit_down((640, 360)), Random(5), set()
    user.app.platform.quit = user.app.go_home
    monkeypatch.setattr(user.window, "set_fullscreen", lambda on: None)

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
        elif user.top() == "Prompt" and user.app.layers[-1].suggestions:
            # Whatever is exported must land in the test's own folder.
            seen.add(user.top())
            user.app.layers[-1].text = str(tmp_path)
            user.click(rng.choice(["ok", "close"]))
        elif luck < 0.6:
            user.click(target())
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
    assert seen >= {"Menu", "Message", "Preferences", "Prompt", "SheetDialog", "Progress"}
    logs = list(home().rglob("*.zday"))
    assert len(logs) > 10
    assert [load(path).flaw for path in logs] == [None] * len(logs)
