"""`zeroday stats`."""

import json
import shutil
from pathlib import Path

from click.testing import CliRunner

from game.cli import zeroday
from game.library.paths import saves_folder
from tests.game.evenings import resigned


def run(*words):
    result = CliRunner().invoke(zeroday, ["stats", *words])
    assert result.exit_code == 0
    return result


def test_with_no_saves():
    assert json.loads(run("--json").stdout)["players"] == {}
    assert "No records yet" in run().stdout


def test_released_saves_count_once_beside_their_texts():
    shutil.copytree(Path(__file__).parents[2] / "promises" / "dff5717", saves_folder())
    [games] = json.loads(run("--json").stdout)["players"].values()
    results = {
        game: [record[key] for key in ("played", "won", "lost", "drawn")] for game, record in games.items()
    }
    assert results == {"attack": [1, 0, 1, 0], "co-op": [2, 0, 2, 0], "z3r0d4y": [2, 1, 1, 0]}
    assert list(games["z3r0d4y"]["by_side"]) == ["admin"]


def test_progress_shows_once_and_damaged_saves_are_passed_over_with_a_warning():
    paths = [resigned(number, blue_name="Ada", red_seat="hard", rated="yes") for number in range(21)]
    paths[0].write_bytes(paths[0].read_bytes().replace(b"resign", b"resigm"))
    (saves_folder() / "bad.zday").write_text("a shopping list")
    first, second = run(), run()
    assert first.stdout == second.stdout
    assert "20 games, 20 won, 0 lost" in first.stdout and "our own levels" in first.stdout
    assert "Reading saves" in first.stderr and "Reading saves" not in second.stderr
    assert "bad.zday" in second.stderr and paths[0].name in second.stderr
