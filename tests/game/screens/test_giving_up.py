import pytest

from engine import load, new_match
from engine.live.game import LiveGame
from engine.live.secrets import is_sealed
from engine.match.tags import attempt_of
from game.library.giving_up import same_deal
from game.library.records.players import Records
from game.library.summary import summarise
from tests.game.games import cut


@pytest.mark.parametrize(("game", "name"), [("co-op", "win"), ("z3r0d4y", "advanced")])
def test_a_game_is_given_up_and_its_deal_started_again(user, game, name):
    user.app.start(cut(name, 20, game, undo="fair"))
    user.frame(9)
    path = user.app.screen.open_save.path
    user.click("menu", "give-up", "same-deal")
    first, again = load(path), user.match
    assert (again.state, again.undo_mode, attempt_of(again.tags)) == (first.history.root.state, "fair", 2)
    assert again.tags["seed"] != first.tags["seed"]
    assert first.given_up
    assert is_sealed(first)
    assert not again.given_up
    second = user.app.screen.open_save.path
    user.click("menu", "give-up", "confirm")
    assert user.controls["continue"].refusal
    user.app.open_library()
    user.frame()
    assert user.text().count("Given up") == 1  # Nobody acted in the second attempt.
    user.app.resume(second)
    assert not load(second).given_up


def test_a_game_that_is_given_up_is_on_no_record():
    assert Records([summarise(cut("win", 20, "co-op", p1_name="Ada", given_up="yes"))]).players == {}
    assert "Ada" in Records([summarise(cut("win", None, "co-op", p1_name="Ada", given_up="yes"))]).players


def test_a_deal_that_follows_chosen_roles_is_the_same_too():
    match = new_match("co-op", {"roles": "chosen"}, seed=3)
    for _ in match.players:
        match.play(match.legal()[0])
    dealt = match.state
    match.play("end")
    assert same_deal(match).state == dealt


def test_a_computer_admin_does_not_choose_the_same_credentials_again():
    class AtOnce:
        def start(self, job, *arguments):
            self.advice = job(*arguments)

        def cancel(self):
            pass

    def credentials(match):
        worker, picks = AtOnce(), []
        while match.state.phase != "credentials":
            match.play(match.legal()[0])
        while match.state.phase == "credentials":
            LiveGame(match, worker).computers.thinker.ask()
            picks.append(worker.advice.action)
            match.play(picks[-1])
        return picks

    first = new_match("z3r0d4y", seed=1, tags={"admin-seat": "easy"})
    assert credentials(first) != credentials(same_deal(first))
