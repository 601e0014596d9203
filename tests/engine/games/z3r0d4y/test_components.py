"""A player's own values in place of the reconstruction."""

import json
import re

import pytest

from engine import UnreadableError, find_game, load, new_match, save
from engine.games.z3r0d4y import components
from engine.live.selfplay import play_out
from engine.storage.reading import load_option

FILE = find_game("z3r0d4y").options[-1].file
OURS = components.OURS.read_text(encoding="utf-8")


def read(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_option(FILE, path)


def test_a_file_changes_what_it_names_and_nothing_else(tmp_path):
    mine = read(tmp_path, "[operations]\ninvest = [9]")
    tables = new_match("z3r0d4y", {"components": mine}).state.setup.components.tables
    assert (tables["invest"], tables["progress"]) == ((9,), (0, 0, 1, 2, 3, 5))


def test_the_balanced_set_keeps_the_rulebooks_values_and_the_deal():
    ours, balanced = (new_match("z3r0d4y", {"components": name}, seed=3) for name in ("ours", "balanced"))
    usual, changed = (json.loads(match.options["components"]) for match in (ours, balanced))
    slower, table = changed["operations"].pop("progress"), usual["operations"].pop("progress")
    assert changed["layouts"].pop("2") != usual["layouts"].pop("2")
    assert (changed, slower[:4]) == (usual, table[:4])
    assert slower[-1] < table[-1]
    assert balanced.state.replace(setup=ours.state.setup) == ours.state


def test_text_can_name_the_balanced_set_and_a_save_holds_its_values(tmp_path):
    match, path = new_match("z3r0d4y", {"components": "balanced"}, seed=3), tmp_path / "game.txt"
    save(match, path)
    written = path.read_text(encoding="utf-8")
    assert "balanced" not in written
    path.write_text(re.sub("(?m)^components:.*", "components: Balanced", written), encoding="utf-8")
    assert "Balanced" in path.read_text(encoding="utf-8")
    assert load(path).state == match.state


@pytest.mark.parametrize("suffix", [".zday", ".txt"])
def test_a_save_replays_whatever_the_file_says_later(suffix, tmp_path, monkeypatch):
    match = play_out("z3r0d4y", {}, ["easy"] * 2, 1)
    save(match, tmp_path / f"game{suffix}")
    later = components.record("round_limit = 1\n[operations]\nprogress = [9]")
    monkeypatch.setattr(type(FILE), "read", staticmethod(lambda text: later))
    assert new_match("z3r0d4y").options["components"] == later
    again = load(tmp_path / f"game{suffix}")
    assert (again.flaw, again.state) == (None, match.state)


@pytest.mark.parametrize(
    "data",
    [
        OURS.encode("utf-16"),
        OURS.replace("\n", "\r\n").encode("utf-8-sig"),
        OURS.upper().replace(" ", "\u00a0").encode(),
        OURS.replace('["', "[“").replace('"]', "”]").encode("cp1252"),
    ],
)
def test_a_file_reads_however_it_was_saved(data, tmp_path):
    assert read(tmp_path, data) == components.record(OURS)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("round_limit = 30", "round_limit = 0", "'round_limit' is wrong: '0' is not a whole number from 1"),
        pytest.param("= 30", "= 0x" + "f" * 5000, "'round_limit' is wrong: something so large", id="huge"),
        ('"gain 2", "pay 2"', '"gain 0", "pay 2"', "'initiative, tile 1' is wrong: 'gain 0' is not"),
        (", [1, -2], [-1, -1], [-2, 1], [-1, 2], [1, 1]]", "]", "'layouts.4.jack_in' is wrong: it needs two"),
        ("= 30", '= "30"', "'round_limit' is wrong: write '30' without quotes"),
        ("round_limit", "rounds", "there is no field 'rounds'"),
        ('"econ", ', '["econ"], ', "'tokens' is wrong"),
        ('"gain 2", "pay 2"', '"pay 2", "pay 2"', "'initiative, tile 1' is wrong: with a payment on both"),
        ('"score"]', '"point"]', "'initiative, tile 10' is wrong: 'point' is not"),
        ('    ["pay 3", "score"],\n', "", "'initiative' is wrong: it must be a list of 10 items"),
        ('"pay 1"]', '"admin only"]', "at most 5 tiles"),
        ("tax = [2, 4, 6]", "tax = [2, 4.5]", "'operations.tax' is wrong"),
        ("tax = [2, 4, 6]", "tax = [2, 0]", "'operations.tax' is wrong: its last N"),
        ("tax =", "taxes =", "there is no field 'operations.taxes'"),
        ("eve = [3, 3]", "eve = 3", "'viruses.eve' is wrong"),
        ("[[2, -1], [-2, 1]]", "[[2, -1], [2, -1]]", "'layouts.2' is wrong: it must have 8 different"),
        ("[[2, -1], [-2, 1]]", "[[2, -1], [3, 3]]", r"'layouts.2' is wrong: \[3, 3\] is cut off"),
        ("jack_in = [[2, -1], [-2, 1]]", "", "'layouts.2.jack_in' is missing"),
        ("[viruses]", "[viruses", r"not a components file in TOML: .*line \d+"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_field(old, new, words, tmp_path):
    with pytest.raises(UnreadableError, match=rf"mine\.toml: .*{words}"):
        read(tmp_path, OURS.replace(old, new))


@pytest.mark.parametrize(
    "value", ["mine.toml", "[]", '{"rounds": 3}', "[" * 60000, json.dumps({"round_limit": None})]
)
def test_a_saved_game_cannot_name_a_file_or_hold_nonsense(value):
    with pytest.raises(UnreadableError, match=r"components|field"):
        new_match("z3r0d4y", {"components": value})


def test_a_header_may_give_only_what_differs_and_is_recorded_whole():
    match = new_match("z3r0d4y", {"components": '{"viruses": {"eve": [0, 0]}}'})
    assert match.options["components"] == components.record("[viruses]\neve = [0, 0]")
    assert json.loads(match.options["components"])["viruses"]["alice"] == [1, 2]
