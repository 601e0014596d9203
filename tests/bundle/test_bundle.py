import io
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

from bundle import contents
from bundle.licences import libraries_of, licences
from bundle.names import CONSOLE, WINDOWED
from bundle.start import restore_library_path
from bundle.start_windowed import run
from engine.core.registry import GAME_NAMES, package_of
from game.cli.output import complain
from game.tables.table import _PACKAGES as TABLE_PACKAGES

_WITHOUT_THE_LEFT_OUT = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import arcade, ftfy, rich.progress
import game.cli, game.shell.window
from game.library.paths import bundled
assert arcade.Sound(bundled("assets") / "sounds" / "tap.wav").get_length() > 0
"""


def test_the_two_programs_can_share_a_folder_that_ignores_case():
    assert WINDOWED.casefold() != CONSOLE.casefold()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_what_the_registries_import_by_name_is_taken_along(game):
    by_name = [f"{package_of(game)}.{part}" for part in ("game", "ai.player", "ai.puzzles")]
    assert {*by_name, TABLE_PACKAGES[game]} <= set(contents.hidden_imports())


def test_data_lies_where_the_code_looks_for_it():
    placed = {(folder / file.name).as_posix() for file, folder in contents.data_files()}
    assert {"arcade/VERSION", "engine/games/attack/tiles.json", "game/_data/assets/icon.png"} <= placed
    assert not [name for name in placed if name.endswith((".py", ".pyc", ".playthrough", ".ttf"))]


def test_the_window_and_its_sounds_load_without_what_is_left_out():
    command = [sys.executable, "-c", _WITHOUT_THE_LEFT_OUT, *contents.left_out()]
    done = subprocess.run(command, cwd=contents.CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_licences_come_from_files_or_from_metadata():
    text = licences(libraries_of(["arcade.gl", "crossfiledialog", "game.cli", "json"]))
    assert f"arcade {metadata.version('arcade')}" in text
    for words in ("MIT License", "GNU LESSER GENERAL PUBLIC", "SIL Open Font", "PYTHON SOFTWARE FOUNDATION"):
        assert words in text


@pytest.mark.parametrize(
    ("frozen", "restored"),
    [
        ({"LD_LIBRARY_PATH": "/ours"}, {}),
        ({"LD_LIBRARY_PATH": "/ours:/own", "LD_LIBRARY_PATH_ORIG": "/own"}, {"LD_LIBRARY_PATH": "/own"}),
    ],
)
def test_other_programs_get_the_players_own_library_path(frozen, restored):
    restore_library_path(frozen)
    assert frozen == {**restored, "PYINSTALLER_RESET_ENVIRONMENT": "1"}


def ending(status):
    def program():
        complain("no OpenGL")
        sys.exit(status)

    return program


def told_by(program, status):
    told = []
    with pytest.raises(SystemExit) as stop:
        run(program, told.append)
    assert stop.value.code == status
    return told


@pytest.fixture
def event_loop(monkeypatch):
    loop = SimpleNamespace(has_exit=False)
    monkeypatch.setitem(sys.modules, "pyglet.app", SimpleNamespace(event_loop=loop))
    return loop


def test_a_failure_is_told_with_no_standard_error(event_loop, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert told_by(ending(1), 1) == ["zeroday: no OpenGL"]


def test_a_warning_goes_to_standard_error_alone(event_loop, monkeypatch):
    monkeypatch.setattr(sys, "stderr", io.StringIO())
    assert told_by(ending(0), 0) == []
    assert sys.stderr.getvalue() == "zeroday: no OpenGL\n"


def test_what_the_window_has_shown_is_not_told_again(event_loop):
    event_loop.has_exit = True
    assert told_by(ending(1), 1) == []


def test_an_unexpected_error_is_told_even_after_the_window(event_loop, tmp_path):
    event_loop.has_exit = True
    (told,) = told_by((tmp_path / "missing").read_text, 1)
    assert told.splitlines()[-1].startswith("FileNotFoundError")


def test_what_is_built_into_a_compiled_file_has_its_notice():
    chipmunk = next(file for file in metadata.files("pymunk") if file.name.startswith("_chipmunk."))
    text = licences([], [Path(chipmunk.locate()), Path("lib-dynload/pyexpat.so"), Path("DLLs/_decimal.pyd")])
    for holder in ("Victor Blomqvist", "Scott Lembcke", "Thai Open Source Software Center", "Stefan Krah"):
        assert holder in text


def test_a_compiled_file_of_unknown_origin_stops_the_build():
    with pytest.raises(LookupError, match="libreadline"):
        licences([], [Path("libpython3.11.so.1.0"), Path("libreadline.so.8")])
