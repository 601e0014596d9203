import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.library.settings import Settings, load_settings, save_changes, settings_path
from tests.paths import CASES

TRAILING_COMMA = (CASES / "settings-trailing-comma.json").read_text()


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (TRAILING_COMMA, 1),
        ('{"volume": 35,\n"patterns": true,\n"lessons_done": ["attack/A"],\n}', 3),
        ('{"volume": 35,\n"patterns": true,\n"lessons_done": [\n"attack/A",\n]}', 4),
        ('{"volume": 35,\n"sound": "no",\n"patterns": true, "lessons_done": ["attack/A"]}', 2),
        ('{"volume": 35, "patterns": true,\n"lessons_done": ["attack/A", "att', 2),
        ('{"volume": 35, "patterns": true,\n"lessons_done": ["attack/A", 3]}', 2),
        ('{"volume": 35}\n{"patterns": true, "lessons_done": ["attack/A"]}', 2),
    ],
)
def test_damage_is_named_and_kept_aside_and_the_rest_is_used(text, line):
    settings_path().write_text(text)
    settings, notice = load_settings()
    assert settings == Settings(volume=35, patterns=True, lessons_done=("attack/A",))
    assert f"at line {line}." in notice
    assert settings_path().with_name("settings-damaged.json").read_text() == text
    assert load_settings() == (settings, None)


@pytest.mark.parametrize("text", ["", "\0" * 99, "[1, 2", "[" * 9999], ids=["empty", "zeros", "list", "deep"])
def test_a_file_with_nothing_to_salvage_gives_the_defaults(text):
    settings_path().write_text(text)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "damaged at line 1." in notice


def test_damage_done_while_a_window_is_open_is_kept_aside_too():
    settings_path().write_text(TRAILING_COMMA)
    assert "at line 1." in save_changes({"volume": 20})
    assert settings_path().with_name("settings-damaged.json").read_text() == TRAILING_COMMA
    assert load_settings()[0] == Settings(volume=20, patterns=True, lessons_done=("attack/A",))


def test_two_windows_and_a_later_version_keep_each_others_settings():
    settings_path().write_text('{"theme": {"dark": true}}')
    save_changes({"volume": 20, "lessons_done": ("attack/A",)})
    save_changes({"patterns": True, "lessons_done": ("co-op/B",)})
    assert load_settings()[0] == Settings(volume=20, patterns=True, lessons_done=("attack/A", "co-op/B"))
    assert json.loads(settings_path().read_text())["theme"] == {"dark": True}


def test_windows_that_write_at_the_same_moment_lose_no_lesson():
    lessons = [f"attack/{number}" for number in range(40)]
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda lesson: save_changes({"lessons_done": (lesson,)}), lessons))
    assert sorted(load_settings()[0].lessons_done) == sorted(lessons)
