"""The commands, given bad files and hostile names, and the playthroughs that they write."""

import sys
from contextlib import closing
from pathlib import Path

import msgpack
import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from game.cli import zeroday
from game.library.open_save import OpenSave
from game.library.paths import saves_folder
from tests.engine.storage.logs import DATA, ENDS, GOLDEN_2, HEADER, RECORDS, sealed
from tests.paths import CASES

WINDOWS = sys.platform == "win32"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words, status=0):
    # With colour, or Click would strip the escape codes that a terminal would get.
    result = CliRunner().invoke(zeroday, words, catch_exceptions=False, color=True)
    assert result.exit_code == status, result.output
    return result


def assert_each_command_says(path, message):
    for command, *rest in (["inspect"], ["verify"], ["convert", "out.txt"], ["playthrough"]):
        result = run(command, path, *rest, status=1)
        assert result.stdout == ""
        (line,) = result.stderr.splitlines()
        assert line.startswith(f"zeroday: {Path(path)}: {message}")


FOREIGN = "this is not a saved game"
BAD_FILES = {
    "empty": (b"", "the file is empty"),
    "png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", FOREIGN),
    "bmp with no line end": (b"BM6\x03" + b"\x7f" * 300_000, FOREIGN),
    "docx": (b"PK\x03\x04\x14\0", FOREIGN),
    "prose": (b"Dear Ada,\n", FOREIGN),
    "msgpack": (msgpack.packb({"format": "other", "game": "attack"}), FOREIGN),
    "cut UTF-16": ("game: attack".encode("utf-16")[:-1], "the text starts as UTF-16 but is cut off"),
    "unknown game in text": (b"game: chess\n", "line 1: unknown game 'chess'"),
    "unknown game in a log": (sealed(HEADER | {"game": "chess"}), "unknown game 'chess'"),
    "newer format": (sealed(HEADER | {"version": 99}), "the log has format version 99, from a newer"),
    "newer rules": (sealed(HEADER | {"rules": 99}), "the game uses version 99 of the rules"),
    "cut header": (DATA[:40], "the log is cut off inside its header"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_gets_one_message(kind):
    data, message = BAD_FILES[kind]
    Path("bad.zday").write_bytes(data)
    assert_each_command_says("bad.zday", message)


@pytest.mark.parametrize("path", ["missing", "x" * 300, "x/" * 3000 + "x"], ids=["missing", "long", "deep"])
def test_a_path_that_leads_nowhere(path):
    missing = path == "missing" or WINDOWS  # Windows says the same of a path that is too long.
    assert_each_command_says(path, "there is no such file" if missing else "the file cannot be read")
    Path("game.zday").write_bytes(DATA)
    assert "cannot be written" in run("convert", "game.zday", f"{'x' * 300}/{path}.txt", status=1).stderr


def test_a_path_of_more_folders_than_python_can_make_is_one_message():
    Path("game.zday").write_bytes(DATA)
    path = "x/" * (sys.getrecursionlimit() + 1) + "game.txt"
    assert "cannot be written" in run("convert", "game.zday", path, status=1).stderr
    assert not Path("x").exists()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (DATA[: ENDS[5] + 3], "the log is cut off inside event 6"),
        (DATA.replace(b"steal 25", b"steal 11"), "the log is damaged at event 6"),
        (
            sealed(HEADER, [*RECORDS[:5], [6, "act", "red: draw", *RECORDS[5][3:]]]),
            "the rules disagree with event 6 ('red: draw'): "
            "it leads to another position than the one recorded",
        ),
    ],
    ids=["torn", "damaged", "disputed"],
)
def test_a_flawed_log_fails_verify_and_opens_with_a_warning(data, message):
    Path("game.zday").write_bytes(data)
    flaw = f"game.zday: {message}; the game is good up to 3 actions\n"
    assert run("verify", "game.zday", status=1).stderr == f"zeroday: {flaw}"
    assert run("playthrough", "game.zday", status=1).stderr == f"zeroday: {flaw}"
    assert run("inspect", "game.zday").stderr == f"zeroday: warning: {flaw}"
    assert Path("game.zday").read_bytes() == data


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("../../up\\C:", "../../up\\C:"),
        ("Ada\nred: resign", "Ada\\nred: resign"),
        ('"No. #1"', '"No. #1"'),
        ("[bold]Ada[/]", "[bold]Ada[/]"),
        ("\x1b[2J\x9b\0Ada", "\\x1b[2J\\x9b\\x00Ada"),
        ("\u202eadA", "\\u202eadA"),
        ("Ада آدا", "Ада آدا"),
        ("零" * 200, "零" * 200),
    ],
    ids=range(8),
)
def test_a_name_stays_text(name, shown):
    match = new_match("attack", {"first": "red"}, tags={"red-name": name, "blue-name": name})
    with closing(OpenSave.start(match)) as open_save:
        path = open_save.path
    assert path.parent == saves_folder()
    assert path.stem.replace("-", "").isalnum()
    assert run("verify", str(path)).stdout == f"{path}: ok, attack, 0 actions, {shown} to move\n"
    assert f": {shown} (blue), {shown} (red); the deal\n" in run("inspect", str(path)).stdout
    run("convert", str(path), "game.txt")
    assert (load("game.txt").tags, load("game.txt").journal) == (match.tags, [])


def test_a_name_keeps_its_vowel_signs_in_the_files_name():
    match = new_match("attack", tags={"blue-name": "प्रिया ❤\ufe0f", "red-name": "Ada/B"})
    with closing(OpenSave.start(match)) as open_save:
        assert open_save.path.stem.endswith("-attack-प्रिया-Ada-B")


def test_a_files_own_name_stays_text():
    # Windows allows none of ASCII's control codes in a name, but it allows the later ones.
    name, shown = ("a\x85\x9b2J", "a\\x85\\x9b2J") if WINDOWS else ("a\n\x1b[2J", "a\\n\\x1b[2J")
    save(new_match("attack"), f"{name}.zday")
    assert run("verify", ".").stdout.startswith(f"{shown}.zday: ok")
    assert run("playthrough", ".").stdout == f"{shown}.playthrough\n"
    assert run("inspect", name, status=1).stderr == f"zeroday: {shown}: there is no such file\n"


def test_a_playthrough_has_each_action_its_changes_the_variations_and_the_result():
    Path("game.zday").write_bytes(DATA)
    Path("game.playthrough").write_text("stale")
    assert run("playthrough", ".").stdout == "game.playthrough\n"
    text = Path("game.playthrough").read_text(encoding="utf-8")
    assert f"\n5. blue: draw  [{len(load('game.zday').describe(5)['legal'])} legal, " in text
    assert "]\n    actions_left=1 deck_size=15 players.blue.pool=[7,10,11] this_turn.quiet=false " in text
    assert "\nfrom 3:\n8. red: draw  [" in text
    assert text.endswith("(ended by resign); 15 tiles in the deck\nResult: Blue wins\n")


def test_a_playthrough_replaces_neither_a_game_nor_that_of_another_game():
    for name in ("game.zday", "game.txt", "odd.playthrough"):
        Path(name).write_bytes(DATA)
    assert run("playthrough", ".", "odd.playthrough", status=1).stderr.count("is taken") == 2
    assert Path("odd.playthrough").read_bytes() == DATA


def test_inspect_calls_a_loss_on_time_that():
    printed = run("inspect", str(GOLDEN_2)).stdout
    assert "(blue: out of time)" in printed
    assert "red wins (ended by time)" in printed


@pytest.mark.parametrize("name", ["disputed.zday", "one-bit.zday"])
@pytest.mark.parametrize(
    ("command", "out"),
    [("convert", "out.zday"), ("convert", "out.txt"), ("export", "out.png"), ("save-test", "out.txt")],
)
def test_the_good_part_of_a_log_is_written_only_on_request(name, command, out):
    refusal = run(command, str(CASES / name), out, status=1).stderr
    assert refusal == f"zeroday: {load(CASES / name, partial=True).flaw}; add --partial to write only that\n"
    assert not Path(out).exists()
    assert "the game is good up to" in run(command, str(CASES / name), out, "--partial").stderr
    assert Path(out).exists()


def test_a_log_that_is_converted_onto_itself_keeps_its_original():
    Path("game.zday").write_bytes(original := (CASES / "one-bit.zday").read_bytes())
    run("convert", "game.zday", "game.zday", "--force", status=1)
    assert Path("game.zday").read_bytes() == original
    assert "game.damaged" in run("convert", "game.zday", "game.zday", "--force", "--partial").stderr
    assert (Path("game.damaged").read_bytes(), load("game.zday").history.current.depth) == (original, 6)


def test_a_log_that_was_cut_off_by_a_kill_converts_with_a_warning():
    Path("game.zday").write_bytes(DATA[: ENDS[5] + 3])
    assert "cut off inside event 6" in run("convert", "game.zday", "whole.zday").stderr
    assert load("whole.zday").journal == load("game.zday").journal
