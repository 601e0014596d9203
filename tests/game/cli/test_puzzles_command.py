"""`zeroday puzzles`."""

import json

from click.testing import CliRunner

from engine import save
from game.cli import zeroday
from game.study.puzzles import bundled_puzzles


def run(*words):
    return CliRunner().invoke(zeroday, ["puzzles", *map(str, words)])


def test_it_lists_the_bundled_puzzles():
    listed = [json.loads(line) for line in run("--json").stdout.splitlines()]
    assert [each["id"] for each in listed] == [puzzle.id for puzzle in bundled_puzzles()]
    assert list(listed[0]) == ["id", "game", "theme", "difficulty", "text", "solution"]
    assert run().stdout.endswith(f"\n{len(listed)} puzzles.\n")


def test_it_searches_logs_texts_and_folders_past_a_bad_file(tmp_path):
    first, second = [puzzle for puzzle in bundled_puzzles() if puzzle.theme == "final-turn"][:2]
    (tmp_path / "bad.txt").write_text("a shopping list")
    save(first.match(), tmp_path / "saves" / "first.zday")
    save(first.match(), tmp_path / "saves" / "again.txt")
    save(second.match(), tmp_path / "second.txt")
    result = run("--from", tmp_path / "bad.txt", tmp_path / "saves", tmp_path / "second.txt", "--json")
    ids = [json.loads(line)["id"] for line in result.stdout.splitlines()]
    assert (ids.count(first.id), ids.count(second.id)) == (1, 1)
    assert result.exit_code == 1
    assert "bad.txt" in result.stderr


def test_paths_need_from(tmp_path):
    assert run(tmp_path).exit_code == 2
