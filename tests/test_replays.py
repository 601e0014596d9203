"""The plugin runs each recorded game under replays/ as a test. Together they must cover the rules."""

import pytest

from engine import GAME_NAMES, find_game, load, new_match
from engine.checks.playthrough import SUFFIX
from engine.checks.report import report
from engine.storage.frames import BLANK_CHECK, seal, values
from engine.storage.log import LogWriter
from game.cli.game_files import games_in
from game.library.paths import bundled
from pytest_zeroday.items import is_game
from tests.engine.games.attack.setups import DATA
from tests.engine.games.playing import watch

REPLAYS = bundled("replays")
FILES = list(games_in((REPLAYS,)))


def test_the_plugin_runs_every_recorded_game(pytestconfig):
    assert "replays" in pytestconfig.getini("testpaths")
    assert pytestconfig.getini("zeroday_folders") == [REPLAYS]
    assert [path for path in FILES if not is_game(path)] == []


def test_no_playthrough_has_lost_its_game():
    assert set(REPLAYS.rglob(f"*{SUFFIX}")) <= {path.with_suffix(SUFFIX) for path in FILES}


def test_a_log_needs_no_playthrough_and_need_not_be_as_we_would_write_it(tmp_path):
    match = new_match(GAME_NAMES[0], seed=1)
    match.play(match.legal()[0])
    match.undo()
    header, *records = values(bytes(LogWriter(match).data()))
    data, chain = seal({"format": "zeroday", "writer": "another", **header, "check": BLANK_CHECK}, 0)
    for record in records:
        sealed, chain = seal((*record[:-1], BLANK_CHECK), chain)
        data += sealed
    (tmp_path / "dropped.zday").write_bytes(data)
    assert report(tmp_path / "dropped.zday") == ""
    assert LogWriter(load(tmp_path / "dropped.zday")).data() != data


def uncovered(game, files, monkeypatch):
    """What the game can do and these files never make it do."""
    watched = watch(game, monkeypatch)
    positions = [p for match in map(load, files) if match.game is game for p in match.history.positions]
    taken = {(machine, source, trigger, id(rule)) for machine, source, trigger, rule in watched}
    events = {type(event) for position in positions for event in position.events}
    endings = {outcome.ended_by for position in positions if (outcome := game.outcome(position.state))}
    return [
        *sorted(f"event {kind.__name__}" for kind in {verb.kind for verb in game.verbs} - events),
        *(
            f"{machine.name} phase {source} to {rule.dest} on {rule.label()}"
            for machine in game.machines
            for rule in machine.rules
            for source in rule.sources
            if rule.dest not in (None, source)
            and not any((machine, source, trigger, id(rule)) in taken for trigger in rule.triggers.split())
        ),
        *(f"ending {ending}" for ending in game.endings if ending not in endings),
    ]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_corpus_covers_every_event_phase_change_and_ending(name, monkeypatch):
    assert uncovered(find_game(name), FILES, monkeypatch) == []


def test_a_gap_in_the_corpus_is_named(monkeypatch):
    files = [REPLAYS / "attack" / f"{path.stem}.zday" for path in DATA.glob("*.txt")]
    assert uncovered(find_game("attack"), files, monkeypatch) == [
        "event Resign",
        "table phase setup to over on resign",
        "table phase play to over on resign",
        "table phase endgame to over on resign",
        "ending resign",
    ]
