"""A pytest plugin that runs recorded games as tests.

Every run of pytest imports this, in projects that may have an `engine` or a `game` of their own. So it stands
outside our packages, and imports none of them until a game is run.
"""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

_RUNS_GAMES = hasattr(pytest, "version_tuple")
"""From pytest 7 on. An older one must still start, and would refuse our hook and our setting."""


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    # Pytest marks a plugin's sister packages for assertion rewriting, by name, which would change the
    # messages of another project's asserts. It has no public way to take a mark off.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).difference_update(("engine", "game"))
    if not _RUNS_GAMES:
        return
    parser.getgroup("collect").addoption(
        "--zeroday", action="store_true", help="run each .zday or .txt game in the given folders as a test"
    )
    parser.addini("zeroday_folders", "folders whose games are tests even without --zeroday", type="paths")


@pytest.hookimpl(hookwrapper=True)  # The older kind of wrapper, which pytest 7 has too.
def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Generator[None, Any, None]:
    outcome = yield
    if file_path.suffix.lower() not in (".zday", ".txt") or not _asked_for(file_path, parent):
        return
    from pytest_zeroday.items import GameFile, is_game

    if is_game(file_path):
        # In place of other collectors, since doctest claims any .txt that is named, or starts with 'test'.
        outcome.force_result([GameFile.from_parent(parent, path=file_path)])


if not _RUNS_GAMES:
    del pytest_collect_file


def _asked_for(path: Path, parent: pytest.Collector) -> bool:
    if parent.session.isinitpath(path):
        return True
    config = parent.config
    wanted = config.getoption("zeroday") or any(map(path.is_relative_to, config.getini("zeroday_folders")))
    return wanted and not path.name.startswith(".")
