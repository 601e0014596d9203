"""Save as a test, in the viewer and as a command."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from engine.checks.report import report
from engine.core.registry import GAME_NAMES
from engine.match.expectations import false_expectations, why_false
from game.cli import zeroday
from game.study.expectations import offers
from tests.game.games import cut, example


def played(name, actions=14):
    match = new_match(name, seed=1)
    for number in range(actions):
        match.play(match.legal()[number * 7 % len(match.legal())])
    return match


def expectations(path):
    match = load(path)
    assert not list(false_expectations(match))
    return match.history.current.depth, match.annotations.expectations[match.history.current.number]


def run(*words, typed=None):
    return CliRunner().invoke(zeroday, ["save-test", *map(str, words)], input=typed)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_all_that_is_offered_holds(name):
    match = played(name)
    for position in match.history.current.line()[::7]:
        found = offers(match, position)
        assert {offer.kind for offer in found} == {"values", "legal", "refused"}
        assert not [offer for offer in found if why_false(match, position, offer.text)]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_ticking_by_keyboard_writes_a_test_that_passes(user, tmp_path, name):
    user.app.view(played(name))
    user.press("left", "ctrl+t")
    assert "Show the secrets?" in user.text()
    user.click("confirm", "none")
    dialog = user.app.top
    user.press("end", "space", "right", "space", "right", "space", "ctrl+s")
    user.app.top.text = str(tmp_path / "mine")
    user.press("enter")
    values, legal, refused = (
        [o.text for o in dialog.offers if o.kind == k] for k in ("values", "legal", "refused")
    )
    assert expectations(tmp_path / "mine.txt") == (13, (values[-1], legal[0], refused[0]))
    assert user.top() == "ViewerScreen"


def test_the_viewer_asks_about_a_false_expectation_and_overwrites_nothing(user, tmp_path):
    (taken := tmp_path / "taken.txt").write_text("mine")
    user.app.view(cut("rulebook-endgame"))
    user.click("menu", "test", "own")
    user.type("deck_size = 99")
    user.press("enter")
    assert "expected 99" in user.text()
    user.click("close", "save")
    user.app.top.text = str(taken)
    user.press("enter")
    assert ("already exists" in user.text(), taken.read_text()) == (True, "mine")


def test_a_test_goes_where_the_program_was_started(user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    user.app.view(cut("rulebook-endgame"))
    user.click("menu", "test", "save")
    assert Path(user.app.top.text).parent == Path.cwd()
    user.type("mine")
    user.press("enter")
    assert expectations(tmp_path / "mine.txt")


def test_a_rows_tooltip_keeps_off_the_tabs(user):
    user.app.view(cut("thieves"))
    user.press("home", "right", "right", "right", "ctrl+t", "left")
    user.hover("offer:0")
    user.frame(1)
    tooltip = user.app.scene.overlays[-1]
    assert tooltip.floats
    assert not [
        key for key, each in user.controls.items() if "kind:" in key and each.rect.overlaps(tooltip.rect)
    ]


def test_a_sealed_game_keeps_its_secrets(user, tmp_path):
    match = cut("rulebook-endgame", 9, undo="fair")
    user.app.view(match)
    user.press("ctrl+t")
    assert (user.top(), "every secret" in user.app.notice) == ("ViewerScreen", True)
    save(match, tmp_path / "fair.zday")
    result = run(tmp_path / "fair.zday", tmp_path / "out.txt", "--pick")
    assert (result.exit_code, result.stdout, (tmp_path / "out.txt").exists()) == (1, "", False)


def test_the_command_takes_the_usual_or_typed_or_picked_expectations(tmp_path):
    game, out = example("rulebook-endgame"), tmp_path / "out.txt"
    assert run(game, out).exit_code == 0
    assert 'winner = "red"' in expectations(out)[1]
    assert "already exists" in run(game, out).stderr
    assert 'found "red"' in run(game, out, "--force", "--expect", 'winner = "blue"').stderr
    assert (
        run(game, out, "--force", "--at", 2, "--expect", "legal draw", "--pick", typed="0\n1\n").exit_code
        == 0
    )
    match = load(game)
    assert expectations(out) == (2, ("legal draw", offers(match, match.position(2))[0].text))


def test_the_viewer_writes_a_test_that_fails_today_if_that_is_meant(user, tmp_path):
    user.app.view(cut("rulebook-endgame"))
    user.click("menu", "test", "none", "own")
    user.type("deck_size = 99")
    user.press("enter")
    user.click("confirm", "save")
    user.app.top.text = str(tmp_path / "fault.txt")
    user.press("enter")
    assert "fails today" in user.app.notice
    assert "expect: deck_size = 99: expected 99" in report(tmp_path / "fault.txt")


@pytest.mark.parametrize("text", ["deck_size = 99", "board.a1 = [7, 0]", "refused draw"])
def test_the_command_writes_an_expectation_that_fails_today_only_when_told(tmp_path, text):
    words = example("rulebook-endgame"), tmp_path / "out.txt", "--at", 2
    assert "--failing" in run(*words, "--expect", text).stderr
    assert f"expect: {text}  # fails today: " in run(*words, "--failing", text).stdout
    assert f"expect: {text}: " in report(tmp_path / "out.txt")


@pytest.mark.parametrize("text", ["legal draw", "dek_size = 3", "winner = red", "legal drow", "nonsense"])
def test_what_holds_or_never_could_is_not_written_as_failing(tmp_path, text):
    result = run(example("rulebook-endgame"), tmp_path / "out.txt", "--at", 2, "--failing", text)
    assert (result.exit_code, text in result.stderr, (tmp_path / "out.txt").exists()) == (1, True, False)


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("attack", {"players.blue.score", "players.red.score"}),
        ("co-op", {"outbreaks", "patches.red"}),
        ("z3r0d4y", {"players.admin.score", "players.hacker1.score"}),
    ],
)
def test_a_finished_game_expects_its_result_and_scores(tmp_path, name, scores):
    match = played(name, 2)
    match.forfeit(match.to_move, "slow")
    save(match, tmp_path / "game.zday")
    assert run(tmp_path / "game.zday", tmp_path / "out.txt").exit_code == 0
    assert {text.split()[0] for text in expectations(tmp_path / "out.txt")[1]} >= {
        "winner",
        "ended_by",
        *scores,
    }
