"""A rule is broken on purpose, and the failure says how."""

import re
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from engine import GAME_NAMES, find_game, load, save
from engine.checks.playthrough import flattened, narrate, read_positions
from engine.checks.report import report
from engine.core.game import EVERYTHING
from engine.storage.text import read_text
from game.library.paths import bundled
from tests.engine.match.test_expectations import OPENING
from tests.promises.released import RELEASED

ATTACK = find_game("attack")
GAME = f"{OPENING}red: draw\nexpect: quiet_turns = 0\nblue: draw\n"


@pytest.fixture
def log(tmp_path):
    match = read_text(GAME)
    save(match, tmp_path / "game.zday")
    (tmp_path / "game.playthrough").write_text(narrate(match), encoding="utf-8")
    assert report(tmp_path / "game.zday") == ""
    return tmp_path / "game.zday"


def change_legal(monkeypatch, change):
    legal = ATTACK.legal
    monkeypatch.setattr(type(ATTACK), "legal", lambda _, state: change(legal(state)))


def change_draw(monkeypatch, name, replacement):
    monkeypatch.setattr(type(ATTACK.handlers["draw"]), name, replacement)


@pytest.mark.parametrize(
    ("lost", "named"), [("steal 25", "steal 25"), ("steal", "steal 10, steal 11, steal 25")]
)
def test_actions_that_vanished_are_named(log, monkeypatch, lost, named):
    change_legal(monkeypatch, lambda actions: [each for each in actions if not str(each).startswith(lost)])
    said = report(log)
    assert "\nposition 2, after 'blue: open 14 c4 0 return 6':\n" in said
    assert f" now\n  vanished: {named}\n" in said


def test_an_action_that_appeared_in_place_of_another_is_named(log, monkeypatch):
    old, new = ATTACK.parse("red: steal 25"), ATTACK.parse("red: steal 1")
    change_legal(monkeypatch, lambda actions: [new if each == old else each for each in actions])
    assert "\n  appeared: steal 1\n  vanished: steal 25\n" in report(log)


def test_actions_that_appeared_are_named(log, monkeypatch):
    more = [ATTACK.parse("red: move a1n"), ATTACK.parse("red: move e5n")]
    change_legal(monkeypatch, lambda actions: actions + more)
    assert "\n  appeared: move a1n, move e5n\n" in report(log)


@pytest.mark.parametrize(("instead", "now"), [([], 22), (["red: steal 1"], 23)])
def test_a_playthrough_that_only_counts_still_fails_and_gives_the_counts(log, monkeypatch, instead, now):
    log.with_suffix(".playthrough").write_text(narrate(load(log), listing=False), encoding="utf-8")
    assert report(log) == ""
    old, new = ATTACK.parse("red: steal 25"), list(map(ATTACK.parse, instead))
    change_legal(monkeypatch, lambda actions: [*{*actions, *new} - {old}] if old in actions else actions)
    assert f"\n  23 legal actions recorded, {now} now; this playthrough has only their" in report(log)


def released(name, folder):
    """A game and its playthrough as release 5d75ce9 wrote them, when JSON had fewer keys."""
    for suffix in (".zday", ".playthrough"):
        shutil.copy(RELEASED / "games" / f"{name}-finished{suffix}", folder / f"game{suffix}")
    assert "this_turn" not in (folder / "game.playthrough").read_text(encoding="utf-8")
    assert report(folder / "game.zday") == ""
    return folder / "game.zday"


def change_json(monkeypatch, name, change):
    describe = find_game(name).describe
    monkeypatch.setattr(type(find_game(name)), "describe", staticmethod(lambda at: change(describe(at))))


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("attack", {"deck_size": 0}, "deck_size: recorded 14, found 0"),
        ("co-op", {"holiday": True}, "holiday: recorded false, found true"),
        ("z3r0d4y", {"history": {}}, "history.1.kind: recorded"),
    ],
)
def test_an_older_playthrough_fails_for_a_real_difference_alone(name, change, words, tmp_path, monkeypatch):
    log = released(name, tmp_path)
    change_json(monkeypatch, name, lambda described: described | change)
    assert f"\n  {words}" in report(log)
    assert "this_turn" not in report(log)


def test_the_first_row_of_a_table_is_not_taken_for_a_newer_key(log, monkeypatch):
    change_json(
        monkeypatch, "attack", lambda now: now | {"table": {"row": 1} if now["deck_size"] == 16 else {}}
    )
    assert "\n  table.row: recorded nothing, found 1" in report(log)


def test_todays_playthrough_holds_the_newer_keys_to_their_values(log, monkeypatch):
    change_json(monkeypatch, "attack", lambda described: described | {"discards": [1]})
    assert "\n  discards: recorded [], found [1]" in report(log)


def test_a_digest_that_fails_shows_the_event_the_position_and_all_else_that_fails(log, monkeypatch):
    match, effect = load(log), ATTACK.handlers["draw"].effect
    change_draw(monkeypatch, "effect", lambda _, state, event: effect(effect(state, event), event))
    said = report(log)
    assert said.startswith(f"{log}: the rules disagree with event 6 ('red: draw'): from position 3, ")
    assert "\n  deck_size: 16 -> 14\n" in said
    assert "\n  deck_size: recorded 15, found 14\n" in said
    assert match.diagram(match.position(3), EVERYTHING) in said


def test_an_event_that_is_now_refused_shows_the_position(log, monkeypatch):
    match = load(log)
    change_draw(monkeypatch, "refusal", lambda *_: "no drawing")
    said = report(log)
    assert "the rules disagree with event 6 ('red: draw'): no drawing" in said
    assert said.endswith(match.diagram(match.position(3), EVERYTHING))


def test_a_text_with_a_refused_action_shows_the_position_and_what_was_false_before_it(tmp_path):
    path, match = tmp_path / "game.txt", read_text(OPENING)
    path.write_text(f"{OPENING}expect: deck_size = 3\nred: draw\nvariation: instead\nred: steal 1\n")
    assert report(path) == (
        f"{path}: line 12: 'red: steal 1' is not allowed: tile 1 is not in blue's pool\n\n"
        f"{path}: line 9: expect: deck_size = 3: expected 3, found 16\n\n"
        f"Position 3: after 3 actions, the last being 'red: place 18 d3 0'\n"
        f"{match.diagram(match.position(), EVERYTHING)}"
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Result: ", "Outcome: ", "\n-Outcome: Blue to move\n+Result: Blue to move\n"),
        ("4. red: draw", "4. red: end", "the playthrough has 'red: end' here"),
        ("legal", "\0", "\n--- recorded\n"),
    ],
)
def test_any_other_difference_fails_too(log, old, new, words):
    path = log.with_suffix(".playthrough")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert words in report(log)


def test_the_manuals_first_test_passes_and_then_fails_as_it_says(tmp_path, monkeypatch):
    page = (Path(__file__).parents[3] / "docs" / "testing.md").read_text(encoding="utf-8")
    blocks = [dedent(block) for block in re.findall(r"```text\n(.*?) *```", page, re.DOTALL)]
    game, *failures = (
        next(block for block in blocks if block.startswith(start))
        for start in ("game:", "draw.txt:", "draw.playthrough:")
    )
    monkeypatch.chdir(tmp_path)
    Path("draw.txt").write_text(game)
    Path("draw.playthrough").write_text(narrate(load("draw.txt")), encoding="utf-8")
    assert report("draw.txt") == ""
    effect = ATTACK.handlers["draw"].effect
    change_draw(monkeypatch, "effect", lambda _, at, event: effect(at.replace(deck=at.deck[::-1]), event))
    said = report("draw.txt")
    assert [part for failure in failures for part in failure.split("\n\n") if part not in said] == []


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_playthrough_reads_back_as_the_positions(name):
    match = load(min((bundled("replays") / name).glob("*.zday")))
    told = read_positions(narrate(match))
    for position in match.history.positions:
        described = match.describe(position)
        assert told[position.number].legal == described.pop("legal")
        assert told[position.number].values == dict(flattened(described))
