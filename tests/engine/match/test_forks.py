"""What a fork keeps of a match's terms, and that the public API is enough to search with."""

import ast
from pathlib import Path

import pytest

import engine
from engine import load, new_match, save
from engine.match.journal import Flagged
from engine.match.tags import OPEN_HANDS


def test_a_fork_has_no_stakes_and_tells_nobody_of_its_play():
    match, told = new_match("attack", seed=1, tags={"rated": "yes", "id": "a", "red-name": "Ada"}), []
    match.on_change = lambda: told.append(True)
    fork = match.fork()
    fork.play(fork.legal()[0])
    fork.undo()
    assert (fork.tags, told) == ({"red-name": "Ada", "seed": "1"}, [])


@pytest.mark.parametrize("manner", ["on time", "by forfeit"])
def test_a_fork_of_a_game_lost_off_the_board_is_over_too(manner, tmp_path):
    match = new_match("attack", {"first": "red"}, seed=1)
    match.play(match.legal()[0])
    if manner == "on time":
        match.edit(Flagged("blue"))
        match.play("resign")
    else:
        match.forfeit("blue", "it holds tile 14")
    save(match.fork(), tmp_path / "fork.zday")
    for each in (match.fork("red"), load(tmp_path / "fork.zday")):
        assert (each.result(), each.legal()) == (f"Red wins {manner}", [])
    assert "holds" not in match.fork("red").text()


def test_hands_that_were_opened_stay_as_they_are():
    match = new_match("co-op", {"difficulty": "standard"}, seed=1)
    assert match.fork("p1", seed=0).state.team != match.state.team
    match.set_tag(OPEN_HANDS, "yes")
    assert match.fork("p1", seed=0).state.team == match.state.team


def test_the_ismcts_benchmark_needs_only_the_public_api():
    root = Path(engine.__file__).parents[1]
    nodes = list(ast.walk(ast.parse((root / "benchmarks/attack_ismcts.py").read_text(encoding="utf-8"))))
    imported = [f"{n.module}.{name.name}" for n in nodes if isinstance(n, ast.ImportFrom) for name in n.names]
    imported += [name.name for node in nodes if isinstance(node, ast.Import) for name in node.names]
    ours = {name for name in imported if name.split(".")[0] in ("engine", "game", "benchmarks")}
    assert ours == {"engine.Match"}
    uses = [node for node in nodes if isinstance(node, ast.Attribute)]
    members = {use.attr for use in uses if ast.unparse(use.value) in ("match", "self.match")}
    page = (root / "docs/api.md").read_text(encoding="utf-8")
    assert "fork" in members
    assert [member for member in members if f"| `{member}" not in page] == []
