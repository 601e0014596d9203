"""The commands that need no window."""

import json
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from engine import GAME_NAMES, load
from game.cli import zeroday

GAME = """\
game: attack
first: red
deck: 12 20 24 18 22 14 6 10 11 25 1 21 17 9 23 4 19 3 2 7 5 16 15 8
red: open 12 c2 0 return 20
deck: 16 2 17 15 4 7 5 23 1 9 3 21 19 8 20
blue: open 14 c4 0 return 6
deck: 7 4 3 15 23 6 17 16 19 21 9 5 20 8 2 1
red: place 18 d3 0
red: steal 25
blue: draw
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(GAME)
    (tmp_path / "illegal.txt").write_text(GAME + "blue: steal 1\n")
    (tmp_path / "empty").mkdir()
    return tmp_path


def run(command, status=0):
    result = CliRunner().invoke(zeroday, command, prog_name="zeroday", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def positions(flags):
    return [json.loads(line) for line in run(f"inspect game.txt --json {flags}").stdout.splitlines()]


def test_version():
    assert run("--version").stdout == f"zeroday, version {version('zero-day')}\n"


@pytest.mark.parametrize("command", zeroday.commands)
def test_help_lists_each_command_and_each_has_its_own(command):
    assert f"\n  {command} " in run("--help").stdout
    assert run(f"{command} --help").stdout.startswith(f"Usage: zeroday {command} ")


def test_inspect_prints_the_current_position_as_json():
    (position,) = positions("")
    assert {"draw", "end", "move b4e", "place 11 b3 0", "steal 22"} <= set(position.pop("legal"))
    tiles = position.pop("tiles")
    assert (len(tiles), tiles["22"]) == (25, [["blue", "ns"], ["blue", "ew"]])
    side = {"phase": "attack", "exploit": None, "score": [0, 0]}
    assert position == {
        "phase": "play",
        "to_move": "blue",
        "actions_left": 1,
        "deck_size": 15,
        "quiet_turns": 0,
        "board": {"c2": [12, 0], "c3": [13, 0], "c4": [14, 0], "d3": [18, 0]},
        "players": {
            "blue": side | {"token": "b3e", "pool": [7, 10, 11]},
            "red": side | {"token": "c3e", "pool": [22, 24, 25]},
        },
        "winner": None,
        "ended_by": None,
        "pool_limit": None,
        "this_turn": {"quiet": False, "stolen": [], "guarded": []},
        "discards": [],
        "unseen": [1, 2, 3, 4, 5, 6, 8, 9, 15, 16, 17, 19, 20, 21, 23],
    }


def test_inspect_all_is_each_position_from_the_deal():
    assert positions("--all") == [positions(f"--at {at}")[0] for at in range(6)]


def test_inspect_as_a_player_hides_the_other_hand_and_actions():
    (blue,), (red,) = positions("--at 0 --as blue"), positions("--at 0 --as RED")
    assert (blue["players"]["red"]["pool"], blue["players"]["red"]["pool_size"]) == (None, 5)
    assert blue["legal"] == []
    assert red["legal"] == positions("--at 0")[0]["legal"]


def test_inspect_draws_a_board_in_text():
    text = run("inspect game.txt").stdout
    assert text.startswith("Zero-Day Attack: Blue, Red; after 5 actions (blue: draw)\n")
    assert all(f"#{tile}" in text for tile in (12, 13, 14, 18))
    assert text.endswith("play: blue to move with 1 action; 15 tiles in the deck\n")


def test_the_text_board_keeps_secrets_too():
    text = run("inspect game.txt --at 1 --as blue").stdout
    assert "(red: open 12 c2 0 return ?)" in text
    assert "3 hidden tiles" in text
    assert "tile 22" not in text


def test_convert_goes_to_a_log_and_back(folder):
    run("convert game.txt game.zday")
    run("convert game.zday back.txt")
    assert (folder / "back.txt").read_text() == GAME


def test_a_file_is_told_by_its_content_not_its_name(folder):
    run("convert game.txt game.zday")
    (folder / "game.zday").rename("log.txt")
    assert run("inspect log.txt").stdout == run("inspect game.txt").stdout


def test_convert_overwrites_only_with_force(folder):
    (folder / "out.txt").write_text("precious")
    assert "add --force" in run("convert game.txt out.txt", 1).stderr
    assert (folder / "out.txt").read_text() == "precious"
    run("convert game.txt out.txt --force")
    assert (folder / "out.txt").read_text() == GAME


def test_verify_gives_a_line_a_file_and_goes_on_after_a_bad_one():
    run("convert game.txt later.zday")
    result = run("verify .", 1)
    assert result.stdout.splitlines() == [
        f"{name}: ok, attack, 5 actions, Blue to move" for name in ("game.txt", "later.zday")
    ]
    assert result.stderr == (
        "zeroday: illegal.txt: line 11: 'blue: steal 1' is not allowed: tile 1 is not in red's pool\n"
    )


@pytest.mark.parametrize("name", GAME_NAMES)
def test_selfplay_saves_finished_games_that_the_seed_decides(name, folder):
    def logs(seed, out):
        lines = run(f"selfplay {name} --games 2 --seed {seed} --out {out}").stdout.splitlines()
        assert [line.startswith(out) for line in lines[:3]] == [True, True, False]
        assert lines[-1].startswith("2 games. ")
        return [path.read_bytes() for path in sorted((folder / out).iterdir())]

    first = logs(1, "a")
    assert logs(1, "b") == first
    assert len({*first, *logs(2, "c")}) == 4
    assert all(load(path).outcome for path in (folder / "a").iterdir())
    assert run("verify a").stdout.count(": ok, ") == 2


def test_selfplay_takes_a_games_options(folder):
    run("selfplay attack --out out --first red --pool-limit 7 --players random,random")
    assert load(folder / "out" / "attack-0-0001.zday").options == {"first": "red", "pool-limit": "7"}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("inspect missing.zday", "missing.zday: there is no such file"),
        ("inspect empty", "empty: this is a folder, not a file"),
        ("inspect game.txt --at 6", "game.txt: there is no position 6: this game runs from 0 to 5"),
        ("verify empty", "empty: this folder holds no .zday or .txt file"),
        ("convert illegal.txt out.zday", "illegal.txt: line 11: "),
        ("selfplay attack --out game.txt", "cannot be written"),
        ("resume", "there is no unfinished game to resume"),
        ("resume missing.zday", "missing.zday: there is no such file"),
    ],
)
def test_a_bad_file_is_status_1_and_one_message(command, message):
    result = run(command, 1)
    assert result.stdout == ""
    assert result.stderr.count("zeroday: ") == 1
    assert message in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("dance", "No such command"),
        ("inspect", "Missing argument"),
        ("inspect game.txt --at 1 --all", "give --at or --all, not both"),
        ("inspect game.txt --at -1", "--at"),
        ("inspect game.txt --as green", "'green' is not blue or red"),
        ("verify", "Missing argument"),
        ("convert game.txt game.pdf", "the name must end in .zday or .txt"),
        ("selfplay chess --out out", "'chess'"),
        ("selfplay attack --out out --games 0", "--games"),
        ("selfplay attack --out out --jobs 0", "--jobs"),
        ("selfplay attack --out out --seconds 0", "--seconds"),
        ("selfplay attack --out out --players random", "give one each for blue and red"),
        ("selfplay attack --out out --players random,oracle", "'oracle' is not"),
        ("selfplay attack --out out --pool-limit 2", "pool-limit must be at least 3"),
        ("play --names Ada", "give one each for blue and red"),
        ("play --save new.txt", "a game is recorded as a log"),
    ],
)
def test_wrong_usage_is_status_2(command, message):
    assert message in run(command, 2).stderr


WITHOUT_A_WINDOW = """
import sys
from game.cli import zeroday

for command in sys.argv[1:]:
    assert not zeroday(command.split(), standalone_mode=False), command
print(sorted({"arcade", "pyglet", "PIL"} & sys.modules.keys()))
"""


def test_none_of_them_imports_arcade():
    commands = ["--help", "--version", "play --help", "inspect game.txt", "convert game.txt game.zday"]
    commands += ["verify game.zday", *(f"selfplay {name} --out out" for name in GAME_NAMES)]
    # In a new process, since the window's tests import arcade into this one.
    done = subprocess.run([sys.executable, "-c", WITHOUT_A_WINDOW, *commands], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1] == "[]"
