"""No chain of buttons shows what the table refuses, and a reveal that is taken back leaves a trace."""

import json
from random import Random

import pytest

from engine import GAME_NAMES, load
from engine.core.game import EVERYTHING, ONLOOKER
from engine.live import takebacks
from game.library.open_save import OpenSave
from game.library.paths import home, saves_folder
from game.library.recent_setups import last_setup, remember
from game.library.setup import Setup
from game.screens.viewer.screen import ViewerScreen
from game.study.action_list import entries
from game.study.replay_cursor import ReplayCursor
from tests.game.games import cut, each_verb, example, play

_WAYS_ROUND = ("play", "main", "best", "review", "test", "copy", "export", "confirm", "variations", "first")
_WAYS_IN = ("menu", "replay", "more:0", "back", "close", "row:0", "action-back", "views")


def under_way(game, actions=24, **tags):
    longest = max(example("", game).parent.glob("*.zday"), key=lambda path: path.stat().st_size)
    return cut(longest.stem, actions, game, **tags)


def reveals(match):
    """Every one that any line of the game has made."""
    shown = (
        each for each in match.history.positions[1:] if match.game.reveals(each.parent.state, each.state)
    )
    return {tuple(step.events for step in each.line()) for each in shown}


def told(match, viewer=ONLOOKER):
    rows = entries(ReplayCursor(match, match.history.current), viewer, 9999, study=False)
    return [row.lines[0] for row in rows if "took back" in row.lines[0]]


@pytest.mark.parametrize("tags", [{"undo": "fair"}, {"undo": "consent"}, {"hints": "off"}], ids=str)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_walk_through_the_buttons_finds_no_secret(user, game, tags):
    dice, match = Random(f"{game}{tags}"), under_way(game, **tags)
    user.app.start(match)
    known, depth, tried = reveals(match), match.history.current.depth, set()
    for _ in range(70):
        user.frame()
        screen = user.app.screen
        if isinstance(screen, ViewerScreen):
            assert screen.viewer != EVERYTHING and screen.review is None
            if user.app.top is screen and dice.random() < 0.3:
                screen.board.act(dice.choice(list(match.game.legal(screen.board.position.state))))
                continue
        keys = [key for key in user.controls if key in (*_WAYS_ROUND, *_WAYS_IN) or key.startswith("as:")]
        if user.top() == "HomeScreen":
            user.app.open_library()
        elif keys:
            untried = [key for key in keys if key not in tried]
            tried.add(key := "as:all" if "as:all" in untried else dice.choice(untried or keys))
            user.app.input.activate(user.controls[key])  # Even one that is absent.
            user.app.refresh()
        if isinstance(screen, ViewerScreen) and user.app.top is screen and dice.random() < 0.3:
            user.press("home", "ctrl+p")
        assert "seed:" not in user.app.paste()
    (saved,) = map(load, saves_folder().glob("*.zday"))
    assert (reveals(saved), saved.history.current.depth, saved.undo_mode) == (known, depth, match.undo_mode)
    assert {"as:all", "play", "main", "review", "test", "copy"} <= tried


def test_a_game_on_the_clock_is_not_studied_from_the_library(user):
    user.app.start(under_way("attack", clock="5+0"))
    path = user.app.screen.open_save.path
    user.app.open_library()
    user.frame()
    assert all("stop the clock" in user.refusal(key, "more:0") for key in ("replay", "export"))
    user.app.view_file(path)
    user.frame()
    assert all(user.controls[key].refusal for key in ("best", "review"))
    user.choose("views")
    assert user.controls["as:all"].refusal
    board = user.app.screen.board
    board.act(next(iter(board.match.game.legal(board.position.state))))
    assert len(load(path).history.positions) == 25


def test_a_fair_game_in_another_window_cannot_be_played_out_in_a_copy(user):
    other = OpenSave.start(under_way("attack", undo="fair"))
    user.app.resume(other.path)
    user.frame()
    assert "would give away" in user.controls["copy"].refusal
    user.click("view", "play")
    assert "would give away" in user.controls["copy"].refusal
    other.close()


def test_a_fair_game_is_not_resumed_once_its_deal_has_been_played_again(user):
    user.app.start(under_way("co-op", undo="fair"))
    path = user.app.screen.open_save.path
    user.frame(30)
    user.click("menu", "give-up", "same-deal")
    user.app.resume(path)
    user.frame()
    assert (user.top(), load(path).given_up) == ("ViewerScreen", True)
    assert "deal again" in user.controls["play"].refusal


def test_one_persons_view_is_put_away_before_the_next_comes_to_the_screen(user):
    user.app.view(under_way("z3r0d4y", undo="fair"))
    user.frame()
    user.click("menu", "views", "as:admin", "confirm")
    assert user.app.screen.viewer == "admin"
    user.click("menu", "views", "as:hacker1")
    assert (user.app.screen.viewer, "look away" in user.text()) == (ONLOOKER, True)


@pytest.mark.parametrize("undo", ["fair", "free"])
def test_deny_is_not_undone_in_secret(user, undo):
    action, name, depth = next(each for each in each_verb("z3r0d4y") if each[0].verb == "deny")
    user.app.start(cut(name, depth, "z3r0d4y", undo=undo))
    user.frame()
    play(user, action.line)
    user.frame(30)
    user.press("ctrl+z")
    assert user.match.history.current.depth == depth + (undo == "fair")
    user.press("l")
    assert ("took back a reveal" in user.text()) == (undo == "free")
    assert told(user.match, "admin") == told(user.match, action.actor) == told(user.match)


@pytest.mark.parametrize("rewind", [takebacks.play_from, takebacks.promote])
@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_way_back_past_a_reveal_leaves_its_trace(game, rewind):
    match = under_way(game, -1)
    made = len(reveals(match))
    rewind(match, match.history.root)
    takebacks.promote(match, match.history.root)
    assert sum(map(len, match.annotations.takebacks.values())) == len(told(match)) == made > 0
    assert match.history.current is match.history.root
    assert {seat for seats in match.annotations.takebacks.values() for seat in seats} <= {*match.people}


def test_free_undo_is_kept_only_where_it_was_chosen():
    assert Setup.usual("attack").deal().fair
    (home() / "setups").mkdir(parents=True)
    released = {"name": "attack", "options": {}, "tags": {"undo": "free", "red-name": "Ada"}}
    (home() / "setups" / "attack.0.json").write_text(json.dumps(released))
    setup = last_setup("attack")
    assert (setup.undo, setup.given_name("red")) == ("fair", "Ada")
    (home() / "setups" / "attack.0.json").unlink()
    setup.tags["undo"] = "free"
    remember(setup)
    assert last_setup("attack").deal().undo_mode == "free"
