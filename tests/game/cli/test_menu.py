"""The menu entry, as the desktop's own programs read it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from engine import new_match, save
from engine.storage import system
from game.cli import zeroday
from game.cli.desktop_menu import MIME_TYPE

TOOLS = ("gio", "desktop-file-validate", "update-desktop-database", "update-mime-database")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
needs_desktop = pytest.mark.skipif(
    sys.platform != "linux" or not (os.environ.get("CI") or all(map(shutil.which, TOOLS))),
    reason=f"needs {', '.join(TOOLS)}",
)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path / "XDG_DATA_HOME"


@pytest.fixture
def frozen_in(tmp_path, monkeypatch):
    """Stands for a bundle, and prints its arguments."""

    def freeze(folder, script='printf "%s\\n" "$@"'):
        program = tmp_path / folder / "zeroday"
        program.parent.mkdir()
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(program))

    return freeze


def run(command):
    return CliRunner().invoke(zeroday, [command], catch_exceptions=False)


def output(*command, **options):
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT, **options)


@needs_desktop
@pytest.mark.parametrize("folder", ["plain", "Ada's games é", 'a "b" $c `d` \\e;&', "100%f", "a=b"])
def test_a_saved_game_opens_with_the_program_wherever_that_is(folder, frozen_in, data, tmp_path):
    frozen_in(folder)
    save(new_match("attack", seed=1), game := tmp_path / "my 100% game.zday")
    result = run("add-to-menu")
    assert (result.exit_code, result.stderr) == (0, "")
    assert output("desktop-file-validate", data / "applications/zeroday.desktop") == ""
    assert output("gio", "open", game) == f"{game}\n"


@needs_desktop
def test_an_installed_game_starts_beside_another_package_of_its_name(data, tmp_path):
    (tmp_path / "game.py").write_text("print('an impostor')")
    run("add-to-menu")
    entry = data / "applications/zeroday.desktop"
    entry.write_text(entry.read_text().replace("%f", "--version"))
    assert output("gio", "launch", entry, cwd=tmp_path).startswith("zeroday, version")


@needs_desktop
def test_a_log_is_known_by_its_content_and_has_the_icon(frozen_in, data, tmp_path):
    frozen_in("bundle")
    save(new_match("attack", seed=1), tmp_path / "game.zday")
    run("add-to-menu")
    facts = output("gio", "info", (tmp_path / "game.zday").rename(tmp_path / "download"))
    assert f"content-type: {MIME_TYPE}" in facts
    assert "icon: zeroday" in facts
    (icon,) = data.glob("icons/hicolor/*/apps/zeroday.png")
    with Image.open(icon) as image:
        assert icon.parts[-3] == f"{image.width}x{image.height}"


@needs_desktop
def test_removing_leaves_no_trace_and_keeps_the_saves(frozen_in, data):
    frozen_in("bundle")
    save(new_match("attack", seed=1), kept := data / "zeroday/saves/game.zday")
    for command in ("add-to-menu", "add-to-menu", "remove-from-menu"):
        result = run(command)
        assert (result.exit_code, result.stderr, result.stdout.count("\n")) == (0, "", 3)
    files = [path for path in data.rglob("*") if path.is_file()]
    assert [path for path in files if b"zeroday" in path.name.encode() + path.read_bytes()] == [kept]
    assert run("remove-from-menu").stdout == "The game is not in your menu.\n"


@linux_only
def test_a_missing_indexer_is_named(frozen_in, data, monkeypatch):
    frozen_in("bundle")
    monkeypatch.setenv("PATH", str(data))
    result = run("add-to-menu")
    assert (result.exit_code, result.stderr.count("warning: update-")) == (0, 2)
    assert Path(result.stdout.splitlines()[-1].removesuffix(": written")).is_file()


@linux_only
@pytest.mark.parametrize(
    ("folder", "script", "words"),
    [("two\nlines", "", "cannot hold"), ("latin\udce9", "", "cannot hold"), ("a", "exit 1", "not start")],
)
def test_an_entry_that_could_not_work_is_not_written(folder, script, words, frozen_in, data):
    frozen_in(folder, script)
    result = run("add-to-menu")
    assert (result.exit_code, words in result.stderr, data.exists()) == (1, True, False)


@pytest.mark.parametrize("command", ["add-to-menu", "remove-from-menu"])
def test_other_systems_are_told_so(command, monkeypatch):
    if sys.platform == "linux":
        monkeypatch.setattr(system, "HAS_XDG_MENUS", False)
    result = run(command)
    assert (result.exit_code, "for Linux desktops" in result.stderr) == (1, True)
