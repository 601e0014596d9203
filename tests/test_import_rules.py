"""`lint-imports` checks the contracts. This checks that no game is registered without them."""

import tomllib
from pathlib import Path

import pytest

from engine import GAME_NAMES, find_game

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_only_a_games_own_table_may_import_its_packages(name):
    package = type(find_game(name)).__module__.split(".")[2]
    importers = {
        module: contract["allowed_importers"]
        for contract in PROJECT["tool"]["importlinter"]["contracts"]
        for module in contract.get("protected_modules", ())
    }
    assert (
        importers[f"engine.games.{package}"]
        == importers[f"game.tables.{package}"]
        == [f"game.tables.{package}"]
    )
