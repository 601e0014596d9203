import pytest

from engine import GAME_NAMES, new_match
from engine.match.annotations import Arrow, Note
from game.library.paths import bundled
from game.library.settings import Settings
from game.study.action_list import Kind, entries
from game.study.replay_cursor import ReplayCursor
from game.tables.export import Export
from tests.game.games import cut
from tests.game.legibility import faults


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_log_opens_at_the_latest_action_and_goes_back_to_the_deal(user, game):
    longest = max((bundled("replays") / game).glob("*.zday"), key=lambda path: path.stat().st_size)
    user.app.start(cut(longest.stem, 40, game))
    user.frame(30)
    user.press("l")
    idle = user.match.game.is_idle
    latest = next(each.depth for each in user.match.history.current.ancestry() if not idle(each.action))
    assert (user.top(), "The deal" in user.text(), f" {latest} " in user.text()) == ("LogDialog", False, True)
    assert faults(user.app.scene) == []
    user.press("home")
    assert "The deal" in user.text()
    user.press("l")
    assert user.top() == "PlayScreen"


def test_the_log_tells_no_note_and_nothing_that_was_taken_back(user):
    match = cut("thieves", 9)
    match.annotate(match.history.current.parent, Note("The next tile is 7."))
    match.undo()
    user.app.start(match)
    user.press("l")
    assert not any(words in user.text() for words in ("next tile", "↳", " 9 "))


def test_the_log_tells_no_secret_of_the_player_behind_the_curtain(user):
    longest = max((bundled("replays") / "z3r0d4y").glob("*.zday"), key=lambda path: path.stat().st_size)
    user.app.start(cut(longest.stem, 1, "z3r0d4y"))
    user.frame(30)
    user.press("l")
    screen, action = user.app.screen, user.match.history.current.action
    start, names = user.match.history.current.parent.state, screen.table.view.names
    masked = screen.table.account(screen.game.view_event(action, screen.viewer), start, names)
    whole = screen.table.account(action, start, names)
    assert (masked in user.text(), whole in user.text()) == (True, False)


def test_the_clock_runs_and_the_computer_plays_behind_the_log(user):
    user.app.start(cut("thieves", 2, clock="5+0"))
    user.click(*{"go-on"} & user.controls.keys())
    user.press("l")
    before = user.app.screen.table.clocks
    for _ in range(3):
        user.frame(1)
    assert user.app.screen.table.clocks != before
    match = cut("thieves", 2)
    match.set_tag(f"{match.to_move}-seat", "easy")
    user.app.start(match)
    user.press("l")
    user.wait_until(lambda: user.match.history.current.depth > 2)
    assert user.top() == "LogDialog"


def test_a_masked_view_of_an_unfinished_game_shows_no_notes(user, tmp_path):
    plain, noted = cut("thieves", 9), cut("thieves", 9)
    noted.annotate(noted.history.current, Note("The next tile is 7.", "!!", (Arrow("a1", "b2"),)))

    def picture(match, viewer):
        list(Export(match, match.history.current, viewer, tmp_path / "a.png", Settings(), overwrite=True))
        return (tmp_path / "a.png").read_bytes()

    assert picture(plain, "blue") == picture(noted, "blue")
    user.app.view(noted)
    assert not any(words in user.text() for words in ("next tile", "!!"))
    assert "See all" in user.controls["comment"].refusal
    user.click("menu", "views", "as:all", "confirm")
    assert all(words in user.text() for words in ("next tile", "!!"))


@pytest.mark.parametrize(("game", "options"), [("co-op", {"roles": "chosen"}), ("z3r0d4y", {})])
def test_setting_up_is_not_counted_as_a_turn(game, options):
    match = new_match(game, options, seed=1)
    while not match.game.turn(match.state):
        match.play(match.legal()[0])
    match.play(match.legal()[0])
    rows = entries(ReplayCursor(match, match.history.current), None, 600)
    *earlier, last = (row.lines[0].split("  ·  ")[1] for row in rows if row.kind is Kind.TURN)
    assert (set(earlier), last) == ({"setting up"}, "turn 1")
