from game.screens.records import RecordsScreen
from tests.game.evenings import finished, resigned
from tests.game.legibility import faults


def open_records(user):
    user.app.show(screen := RecordsScreen(user.app))
    user.wait_until(lambda: screen.records)
    user.frame()


def test_with_no_games_it_says_how_to_get_a_record(user):
    resigned(1)
    open_records(user)
    assert "No records yet" in user.text() and "1 finished game" in user.text()
    assert not faults(user.app.scene)
    user.press("escape")
    assert user.top() != "RecordsScreen"


def test_many_players_and_every_game(user):
    for number in range(12):
        resigned(number, blue_name="Ada", red_name=f"Rival {number}")
    resigned(12, "blue", blue_name="Ada", red_seat="hard", rated="yes")
    finished("co-op", "a", p1_name="Ada", p2_name="Bo", date="2026-01-01")
    finished("z3r0d4y", "b", admin_name="Ada", hacker1_seat="easy", date="2026-01-01")
    open_records(user)
    user.hover("point:1")
    user.frame(2)
    assert "2026-03-14: lost" in user.text()
    for control, words in [
        ("graph:rating", "measured against our own levels"),
        ("graph:results", "wins minus losses"),
        ("more:Head to head", "Rival 9"),
        ("next", "Bo"),
        ("player:Bo", "Bo has not finished a game of Zero-Day Attack"),
        ("game:co-op", "By role"),
        ("player:Ada", "With each partner"),
        ("game:z3r0d4y", "Admin"),
    ]:
        user.reach(control)
        assert words in user.text()
        assert not faults(user.app.scene)
