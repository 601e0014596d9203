"""`lint-imports` checks the contracts. This checks that they can fail, even for a game that is new."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
STRAYS = {
    "engine.core.stray": "engine.match.match",
    "engine.match.stray": "engine.storage.text",
    "engine.pettingzoo.stray": "engine.games.attack.numbering",
    "engine.stray": "game.library.paths",
    "engine.games.fourth.state": "engine.games.attack.state",
    "engine.games.fourth.rules": "engine.ai.brain",
    "engine.games.fourth.view": "engine.games.fourth.ai",
    "game.tables.fourth.table": "engine.games.coop.state",
    "game.tables.fourth.panels": "game.tables.attack.table",
    "game.tables.stray": "game.tables.fourth.table",
    "game.study.stray": "engine.games.fourth.state",
    "game.screens.stray": "game.shell.app",
    "game.screens.viewer.stray": "game.screens.home",
    "game.ui.stray": "arcade",
    "game.cli.stray": "training.chances",
    "training.stray": "benchmarks",
    "training.fourth_fit": "engine.games.attack.state",
}
CIRCLE = {"game.library.hen": "game.library.egg", "game.library.egg": "game.library.hen"}


@pytest.mark.skipif(sys.platform == "win32", reason="import-linter does not load under Wine 8")
def test_every_stray_import_is_named(tmp_path):
    for package in ("engine", "game", "training"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "tests").mkdir()
    for name in ("pyproject.toml", "tests/import_contracts.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    for package in ("engine/games/fourth", "engine/games/fourth/ai", "game/tables/fourth"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").touch()
    for importer, imported in (STRAYS | CIRCLE).items():
        (tmp_path / f"{importer.replace('.', '/')}.py").write_text(f"if TYPE_CHECKING: import {imported}\n")

    lint = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    done = subprocess.run([sys.executable, "-c", lint], cwd=tmp_path, capture_output=True, encoding="utf-8")
    report = " ".join(done.stdout.split())
    assert done.returncode == 1
    assert [
        importer for importer, imported in STRAYS.items() if f"{importer} -> {imported}" not in report
    ] == []
    assert "No cycles are allowed in game.library" in report
    assert "not listed as layers: - engine.stray" in report
