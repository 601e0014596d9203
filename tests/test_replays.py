"""Every recorded game under replays/ is a regression test, and together they cover the rules."""

import difflib

import pytest

from engine import GAME_NAMES, find_game, load, new_match, save
from engine.storage.frames import BLANK_CHECK, seal, values
from engine.storage.log import LogWriter
from game.cli.game_files import games_in
from game.cli.playthrough import SUFFIX, narrate
from game.store.paths import bundled
from tests.engine.games.attack.setups import DATA
from tests.engine.games.playing import watch

REPLAYS = bundled("replays")
FILES = list(games_in((REPLAYS,)))


def check(path):
    match = load(path)
    assert match.flaw is None
    stored = path.with_suffix(SUFFIX)
    if stored.exists():
        was, now = stored.read_text(encoding="utf-8").splitlines(), narrate(match).splitlines()
        if diff := "\n".join(difflib.unified_diff(was, now, stored.name, "the rules now", n=2, lineterm="")):
            pytest.fail(f"{diff}\nIf the change is meant, run: zeroday playthrough replays", pytrace=False)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(REPLAYS).as_posix())
def test_the_rules_agree_with_the_recorded_checks_and_the_playthrough(path):
    check(path)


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
    check(tmp_path / "dropped.zday")
    assert LogWriter(load(tmp_path / "dropped.zday")).data() != data


def test_a_change_of_rules_shows_as_a_diff(tmp_path, monkeypatch):
    match = new_match(GAME_NAMES[0], seed=1)
    save(match, tmp_path / "game.zday")
    (tmp_path / f"game{SUFFIX}").write_text(narrate(match), encoding="utf-8")
    legal, count = match.game.legal, len(match.legal())
    monkeypatch.setattr(type(match.game), "legal", lambda _, state: legal(state)[1:])
    with pytest.raises(
        pytest.fail.Exception, match=rf"(?s)\n-0\. .*\[{count} legal.*\n\+0\. .*\[{count - 1} legal"
    ):
        check(tmp_path / "game.zday")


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
