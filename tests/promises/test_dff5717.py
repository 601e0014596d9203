"""What release dff5717 wrote still opens whole, and its seeds still give the same games.

That release made every file in the folder beside this one. None may ever be written again.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from engine import load, new_match, save
from engine.storage.log import LogWriter
from game.library.settings import load_settings
from tests.promises.released import without_new_keys

RECORDED = Path(__file__).with_name("dff5717")
GAMES = sorted(path.stem for path in RECORDED.glob("*.zday"))


def recorded_json(stem):
    return json.loads(gzip.decompress((RECORDED / f"{stem}.json.gz").read_bytes()))


def as_promised(described, player):
    """That release showed the Admin a Hacker's keys before they were sent, which was a fault."""
    unsent = player == "admin" and described["phase"] == "keys" and described["picked"]
    return described | {"picked": None} if unsent else described


@pytest.mark.parametrize("suffix", [".zday", ".txt"])
@pytest.mark.parametrize("stem", GAMES)
def test_a_save_gives_every_position_to_every_seat_as_it_did(stem, suffix):
    match, recorded = load(RECORDED / f"{stem}{suffix}"), recorded_json(stem)
    assert (match.flaw, match.result()) == (None, recorded["result"])
    for player in (None, *match.players):
        expected = [as_promised(each, player) for each in recorded["positions"][str(player)]]
        found = [match.describe(at, player) for at in range(len(expected))]
        assert without_new_keys(found, expected) == expected
        assert match.describe(player=player) == found[-1]


@pytest.mark.parametrize("stem", GAMES)
def test_a_log_is_read_to_the_last_byte_and_survives_its_upgrade(stem, tmp_path):
    match = load(RECORDED / f"{stem}.zday")
    assert LogWriter(match, version=1).data() == (RECORDED / f"{stem}.zday").read_bytes()
    save(match, tmp_path / "upgraded.zday")
    upgraded = load(tmp_path / "upgraded.zday")
    assert (upgraded.journal, upgraded.tags) == (match.journal, match.tags)
    save(upgraded, tmp_path / "again.txt", variations=False)
    assert (tmp_path / "again.txt").read_bytes() == (RECORDED / f"{stem}.txt").read_bytes()


@pytest.mark.parametrize("game", recorded_json("seeds"), ids=lambda game: f"{game['game']}/{game['seed']}")
def test_a_seed_gives_the_same_deal_and_the_same_later_shuffles(game, tmp_path):
    match = new_match(game["game"], game["options"], seed=game["seed"])
    for action in game["actions"]:
        match.play(action)
    save(match, tmp_path / "game.txt")
    assert (tmp_path / "game.txt").read_text(encoding="utf-8") == game["text"]


def test_the_settings_open_whole(zeroday_home):
    shutil.copy(RECORDED / "settings.json", zeroday_home)
    settings, trouble = load_settings()
    stored = json.loads((RECORDED / "settings.json").read_text(encoding="utf-8"))
    assert trouble is None
    assert json.loads(json.dumps({key: getattr(settings, key) for key in stored})) == stored
