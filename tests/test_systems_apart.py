"""Only three places know which system they are on."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
ALLOWED = ("engine/storage/system.py", "engine/live/tether.py", "game/shell/systems/")
TELLTALES = {"sys.platform", "os.name", "os.uname", "platform.system", "pyglet.compat_platform"}


def asks_which_system(source):
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            names.add(f"{node.value.id}.{node.attr}")
        elif isinstance(node, ast.ImportFrom):
            names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return bool(names & TELLTALES)


@pytest.mark.parametrize("source", ["x = sys.platform", "if os.name: pass", "from sys import platform"])
def test_asking_is_noticed(source):
    assert asks_which_system(source)


def test_nothing_else_asks():
    files = [file for name in ("engine", "game", "pytest_zeroday") for file in (ROOT / name).rglob("*.py")]
    asking = [file.relative_to(ROOT).as_posix() for file in files if asks_which_system(file.read_bytes())]
    assert asking
    assert [name for name in asking if not name.startswith(ALLOWED)] == []
