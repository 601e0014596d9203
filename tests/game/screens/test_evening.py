"""Setting games up, and going from one to the next."""

import pytest

from engine import GAME_NAMES
from game.library.paths import bundled, home
from game.library.recent_setups import last_setup
from game.library.setup import Setup
from tests.game.games import cut
from tests.game.legibility import faults


def name(user, seat, text):
    user.click(f"name:{seat}")
    user.type(text)
    user.press("enter")


def lose(user, seat):
    user.app.screen.live._commit(user.match.game.resignation(user.match.state, seat))  # A computer's too.
    user.app.screen.live._publish()
    user.wait_until(lambda: user.top() == "EndScreen")


def legible(user, *keys):
    for key in keys:
        user.click(key)
        assert faults(user.app.scene) == [], key


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_series_goes_on_after_quitting_between_games_and_has_an_end(sit_down, tabletop):
    user = sit_down()
    user.app.change_settings(tabletop=tabletop)
    user.click("new game", "first", "first:red")
    name(user, "blue", "Ada")
    name(user, "red", "Grace")
    legible(user, "series", "series:3", "series-deals:paired", "close")
    legible(user, "clock", "clock:5+3", "unequal", "minutes:1:more", "increment:1:less", "close")
    legible(user, "serious play", "undo:consent", "hints:off", "close")
    user.click("start")
    first = user.match.tags
    assert (first["clock"], first["undo"], first["hints"]) == ("5+3,6+2", "consent", "off")
    lose(user, "red")
    assert user.text().count("Game 1 of 3: Ada leads 1–0") == 1 + tabletop
    assert faults(user.app.scene) == []
    user.close()

    user = sit_down()
    user.click("continue")
    assert (user.match.to_move, user.match.tags["seed"]) == ("blue", first["seed"])
    lose(user, "blue")
    user.click("next game:far" if tabletop else "next game")
    lose(user, "blue")
    legible(user, "series result")
    assert user.text().count("Grace wins the series 2–1") == 1 + tabletop
    assert user.text().count("Grace wins by resignation") == 2 * (1 + tabletop)
    user.click("new series")
    assert user.match.tags["series-game"] == "1"
    assert user.match.tags["series-id"] != first["series-id"]


def test_a_rated_game_picks_the_level_and_shows_the_change(user):
    user.click("new game", "rated", "first", "first:blue")
    user.click("start")
    assert "with a name" in user.app.notice and user.top() == "NewGameScreen"
    name(user, "blue", "Ada")
    assert "Ada, rated" in user.text()
    user.frame(9)
    assert faults(user.app.scene) == []
    user.click("start")
    tags = user.match.tags
    assert (tags["red-seat"], tags["undo"], tags["hints"]) == ("level-3", "none", "off")
    user.match.play(user.match.legal()[0])
    lose(user, "red")
    assert "(+80)" in user.text()
    assert "Packet (level 3)" in user.text()
    assert faults(user.app.scene) == []
    user.click("rematch")
    assert user.match.tags["rated"] == "yes"
    assert user.match.tags["seed"] != tags["seed"]


@pytest.mark.parametrize("blue", ["person", "hard"])
def test_pressing_the_rating_twice_leaves_the_seats_as_they_were(user, blue):
    user.click("new game", "blue-seat", f"blue-seat:{blue}")
    name(user, "red", "Grace")
    before = dict(user.app.screen.setup.tags)
    user.click("rated")
    assert user.app.screen.setup.seat("blue").startswith("level")
    user.click("rated")
    assert user.app.screen.setup.tags == before


def test_taking_the_rating_away_gives_a_device_its_seat_back():
    setup = Setup.usual("attack")
    setup.tags |= {"blue-name": "Ada", "red-device": "yes"}
    before = dict(setup.tags)
    setup.match_rating([], "blue")
    setup.unrate(before)
    assert setup.tags == before


def test_a_known_name_takes_one_press_and_each_games_set_up_is_remembered(user):
    user.app.start(cut("thieves", 3, blue_name="Ada", red_name="Grace"))
    user.app.go_home()
    legible(
        user,
        "new game",
        "known:1",
        "red-seat",
        "red-seat:level-2",
        "pool-limit",
        "pool-limit:5",
        "first",
        "first:blue",
    )
    user.click("start")
    user.app.go_home()
    user.click("new game", "game:co-op", "seats:3", "known:0", "start")
    user.app.go_home()
    user.click("again")
    assert [user.match.name(seat) for seat in user.match.players] == ["Grace", "P2", "P3"]
    user.app.go_home()
    user.click("new game", "game:attack", "start")
    assert [user.match.name(seat) for seat in user.match.players] == ["Grace", "Cursor"]
    assert user.match.options["pool-limit"] == "5"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_end_screen_gives_a_computers_name_and_level(user, game):
    seat = Setup.usual(game).players[0]
    examples = (cut(path.stem, game=game) for path in sorted((bundled("replays") / game).glob("*.zday")))
    match = max((each for each in examples if each.outcome), key=lambda each: len(each.players))
    match.tags |= {f"{seat}-seat": "hard", f"{seat}-name": "Mainframe"}
    user.app.start(match)
    user.wait_until(lambda: user.top() == "EndScreen")
    user.frame(9)
    assert "Mainframe (hard)" in user.text()
    assert faults(user.app.scene) == []


def test_the_fullest_form_is_legible(user):
    for number in range(3):
        user.app.start(cut("thieves", number, blue_name=f"Ada {number}", red_name=f"Grace {number}"))
    user.app.go_home()
    legible(user, "new game", "game:z3r0d4y", "seats:4", "known", "known:Ada 0", "game:co-op", "seats:4")


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"name":"%s","options":{"seats":"x"},"tags":{}}',
        '{"name":"%s","options":{},"tags":{"clock":"x"}}',
    ],
)
def test_a_damaged_set_up_is_forgotten(game, text):
    (home() / "setups").mkdir()
    (home() / "setups" / f"{game}.json").write_text(text.replace("%s", game))
    assert last_setup(game) is None


def test_seats_that_are_given_up_leave_no_tags():
    match = Setup("co-op", {"seats": "2"}, {"p4-name": "Ada", "p3-seat": "easy"}).deal()
    assert set(match.tags) == {"date", "undo", "seed"}


def test_a_rated_set_up_promises_no_series():
    setup = Setup.usual("attack")
    setup.tags |= {"blue-name": "Ada", "red-seat": "easy", "rated": "yes", "series": "3", "clock": "5+3"}
    assert setup.in_words() == "Ada, rated, clock 5+3"
    assert "series" not in setup.deal().tags
