"""A log of format version 1. Every later Zero Day must read it, so it is never written again."""

import os
import subprocess
import sys
from hashlib import sha256

from engine import GAME_NAMES, load
from engine.storage.log import LogWriter
from game.library.paths import bundled
from tests.engine.storage.logs import DATA, GOLDEN, RECORDS


def test_it_is_pinned_and_has_every_kind_of_record():
    assert sha256(DATA).hexdigest() == "7f7ac5c27b01f884803c23d300e967aff41e8d0fba42f2ec506cea82023b63f4"
    assert {record[1] for record in RECORDS} == {"act", "chance", "undo", "redo", "goto", "main", "tag"}


def test_it_reads_as_the_game_that_was_played():
    match = load(GOLDEN)
    assert (match.flaw, match.result()) == (None, "Blue wins")
    assert match.options == {"first": "red", "pool-limit": "5"}
    assert match.tags == {"red-name": "Zoë 零", "seed": "7", "title": "Golden"}
    assert [(p.parent.number, p.action.line) for p in match.history.positions[1:]] == [
        (0, "red: open 12 c2 0 return 20"),
        (1, "blue: open 14 c4 0 return 6"),
        (2, "red: place 18 d3 0"),
        (3, "red: steal 25"),
        (4, "blue: draw"),
        (5, "blue: move c2n"),
        (5, "blue: end"),
        (3, "red: draw"),
        (6, "red: resign"),
    ]
    assert match.history.current.number == match.history.main.number == 9


def test_it_is_written_back_as_the_same_bytes():
    assert LogWriter(load(GOLDEN), version=1).data() == DATA


REPLAY_AND_PLAY = """
import sys, zlib
from engine import GAME_NAMES, find_game, load
from engine.storage.log import LogWriter
from engine.live.selfplay import play_out
from engine.checks.playthrough import narrate

matches = [load(path) for path in sys.argv[1:]]
matches += [play_out(name, {}, ["random"] * len(find_game(name).players({})), 1) for name in GAME_NAMES]
for match in matches:
    print(match.flaw, zlib.crc32(LogWriter(match).data()), zlib.crc32(narrate(match, listing=False).encode()))
"""


def test_logs_and_seeded_games_are_the_same_under_any_hash_seed():
    files = [GOLDEN, *sorted(bundled("replays").rglob("*.zday"))]
    command = [sys.executable, "-c", REPLAY_AND_PLAY, *files]
    (output,) = {
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        for seed in ("0", "1", "4242")
    }
    assert [line.split()[0] for line in output.splitlines()] == ["None"] * (len(files) + len(GAME_NAMES))
