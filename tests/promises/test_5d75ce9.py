"""What release 5d75ce9 wrote still opens whole, gives the same records, and its programs still run.

That release made every file in the folder beside this one. None may ever be written again.
`games` has every kind of record of format 2. `home` is a data folder after four evenings in the window: a
whole series and one left between games, rated games, a sync tool's copy and a copy as text, an ending that
was undone and played on, a deleted game and unfinished ones.
"""

import doctest
import json
import os
import shutil
import subprocess
import sys

import msgpack
import pytest

from engine import GAME_NAMES, load, new_match, save
from game.library.open_save import OpenSave
from game.library.recent_setups import last_setup
from game.library.settings import load_settings
from game.study.puzzle_progress import load_progress
from tests.promises.released import (
    RELEASED,
    assert_the_records_are_as_they_were,
    files_in,
    printed,
    printed_json,
    recorded,
    restore_home,
    without_new_keys,
)

GAMES = RELEASED / "games"
HOME = recorded("home")


@pytest.fixture
def home(zeroday_home):
    restore_home(zeroday_home)
    return zeroday_home


def assert_says_all_of(match, text, folder):
    """Today's text may have more lines, such as new headers, but lacks none and keeps their order."""
    save(match, folder / "whole.txt", variations=True, overwrite=True)
    lines = iter((folder / "whole.txt").read_text(encoding="utf-8").splitlines())
    assert [line for line in text.splitlines() if line not in lines] == []


def test_the_logs_have_every_kind_of_record():
    kinds = set()
    for path in GAMES.glob("*.zday"):
        with path.open("rb") as file:
            header, *records = msgpack.Unpacker(file)
        assert header["version"] == 2
        kinds |= {record[1] for record in records}
    assert kinds == {
        *("act", "chance", "undo", "redo", "goto", "main", "tag"),
        *("branch", "remove", "restore", "note", "expect", "clock", "flag"),
    }


def forget_what_was_glimpsed(now, then):
    """A co-op seat now remembers cards that were once within its reach, as the changelog says."""
    for seat, was in then["players"].items():
        if "known_cards" in was:
            member = now["players"][seat]
            known = member.get("known_cards", member["hand"])
            assert {*known} >= {*was["known_cards"]} and member.get("hand_size", len(known)) == was[
                "hand_size"
            ]
            member |= {key: was[key] for key in ("hand", "hand_size", "known_cards")}


@pytest.mark.parametrize("name", recorded("games"))
def test_a_game_gives_every_position_to_every_seat_as_it_did(name):
    old = recorded("games")[name]
    for seat, positions in old["positions"].items():
        found = printed_json("inspect", GAMES / name, "--all", *(() if seat == "all" else ("--as", seat)))
        for now, then in zip(found, positions, strict=True):
            forget_what_was_glimpsed(now, then)
        assert without_new_keys(found, positions) == positions


@pytest.mark.parametrize("name", recorded("games"))
def test_a_game_keeps_its_notes_and_variations_in_todays_log_too(name, tmp_path):
    old = recorded("games")[name]
    printed("convert", GAMES / name, tmp_path / "today.zday")
    for match in (load(GAMES / name), load(tmp_path / "today.zday")):
        assert (match.flaw, match.result()) == (None, old["result"])
        assert match.tags.items() >= old["tags"].items()
        assert without_new_keys(match.describe(), old["now"]) == old["now"]
        assert_says_all_of(match, old["text"], tmp_path)


def test_the_games_pass_as_tests_with_their_playthroughs_and_stay_as_they_are(tmp_path):
    folder = shutil.copytree(GAMES, tmp_path / "games")
    before = files_in(folder)
    assert printed("verify", folder).count(": ok, ") == len(recorded("games"))
    command = [sys.executable, "-m", "pytest", "-q", "--zeroday", "games"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{len(recorded('games'))} passed" in run.stdout, run.stdout
    assert files_in(folder) == before


@pytest.mark.parametrize("game", recorded("seeds"), ids=lambda game: f"{game['game']}/{game['seed']}")
def test_a_seed_gives_the_same_deal_and_the_same_later_shuffles(game, tmp_path):
    match = new_match(game["game"], game["options"], seed=game["seed"])
    assert without_new_keys(match.describe(), game["deal"]) == game["deal"]
    for action in game["actions"]:
        match.play(action)
    assert without_new_keys(match.describe(), game["end"]) == game["end"]
    assert_says_all_of(match, game["text"], tmp_path)


def test_the_examples_of_its_api_page_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (RELEASED / "api.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(page, {}, "api.md", None, 0))
    assert (results.failed, results.attempted) == (0, page.count(">>> "))


@pytest.mark.parametrize("name", HOME["games"])
def test_a_save_of_the_data_folder_opens_whole(name, home, tmp_path):
    old = HOME["games"][name]
    assert without_new_keys(printed_json("inspect", home / name), [old["now"]]) == [old["now"]]
    assert load(home / name).tags.items() >= old["tags"].items()
    assert_says_all_of(load(home / name), old["text"], tmp_path)


@pytest.mark.parametrize("cache", ["kept", "thrown away"])
def test_the_records_are_the_same_and_reading_them_changes_no_save(home, cache):
    if cache == "thrown away":
        shutil.rmtree(home / "cache")
    before = files_in(home / "saves"), files_in(home / "deleted")
    assert_the_records_are_as_they_were()
    assert_the_records_are_as_they_were()  # From today's index.
    assert (files_in(home / "saves"), files_in(home / "deleted")) == before


def test_the_records_are_the_same_once_every_log_is_upgraded(home):
    for number, path in enumerate(sorted((home / "saves").glob("*.zday"), reverse=True)):
        open_save = OpenSave.resume(path)
        open_save.saved.set_tag("title", "Upgraded")
        open_save.close()
        os.utime(path, (2e9 + number, 2e9 + number))
    shutil.rmtree(home / "cache")
    assert_the_records_are_as_they_were()


def test_the_settings_set_ups_and_puzzle_progress_open_whole(home):
    def stored(name):
        return json.loads((RELEASED / "home" / name).read_text(encoding="utf-8"))

    (settings, trouble), old = load_settings(), stored("settings.json")
    assert trouble is None
    assert json.loads(json.dumps({key: getattr(settings, key) for key in old})) == old
    for game in GAME_NAMES:
        setup, old = last_setup(game), stored(f"setups/{game}.json")
        assert (setup.options, setup.tags) == (old["options"], old["tags"] | {"undo": "fair"})
    progress, old = load_progress(), HOME["puzzles"]
    assert (sorted(progress.tried), sorted(progress.solved)) == (old["tried"], old["solved"])
    assert (progress.streak, progress.best_streak) == (old["streak"], old["best_streak"])


def test_the_pencil_marks_are_still_there_after_an_upgrade(home):
    (file,) = (RELEASED / "home" / "marks").iterdir()
    pages = json.loads(file.read_bytes())
    for title in ("Upgraded", "Opened again"):
        open_save = OpenSave.resume(home / "saves" / HOME["marked"])
        found = {page: open_save.marks.on(page) for page in pages}
        open_save.saved.set_tag("title", title)
        open_save.close()
        assert found == pages


def test_the_paused_action_still_waits_after_an_upgrade(home):
    (file,) = (RELEASED / "home" / "pauses").iterdir()
    for title in ("Upgraded", "Opened again"):
        open_save = OpenSave.resume(home / "saves" / HOME["paused"])
        action = open_save.paused_action.recall(open_save.match)
        open_save.saved.set_tag("title", title)
        open_save.close()
        assert action.line == file.read_text(encoding="utf-8").splitlines()[1]
