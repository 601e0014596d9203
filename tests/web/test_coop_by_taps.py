"""Zero Day on two phones, with private hands."""

from contextlib import suppress
from time import monotonic

from engine import load
from tests.web.tapping import Tapper

PATIENCE = 120


def next_tap(phone):
    """Go to the first of the routes, clean up, and end the turn: hardly a way to win."""
    if phone.dialog:
        return "confirm"
    wanted = ["do:", "way:", "pass", "remove"]
    wanted += ["route:"] * ("4 actions" in phone.prompt) + ["card:"] * ("discard" in phone.prompt) + ["end"]
    keys = phone.keys()
    return next(key for start in wanted for key in keys if key.startswith(start))


def test_a_game_is_played_to_its_end(host, phone):
    game = host("co-op", "--seed", 194, "--seats", 2, "--difficulty", "heroic", "--players", "person,person")
    waiting, first = phones = [Tapper(phone(), game.seats[seat]) for seat in ("p1", "p2")]
    assert [(each.yours, each.keys().count("card:vpn")) for each in phones] == [(False, 1), (True, 0)]
    waiting.tap("card:vpn", "whose:p1", "place:sydney")
    first.wait_for_revision(waiting.revision)
    first.tap("card:government-grant", "place:tokyo")

    deadline = monotonic() + PATIENCE
    while not all(each.over for each in phones):
        assert monotonic() < deadline, [each.prompt for each in phones]
        for each in phones:
            keys = each.keys()
            if "skip" in keys:
                with suppress(AssertionError):  # The news may have run out meanwhile.
                    each.tap("skip")
            elif each.page.locator("body.yours:not(:has([data-key=skip]))").count():
                each.tap(next_tap(each))

    match = load(game.save)
    played = [position.action for position in match.history.current.line()[1:]]
    assert [action.line for action in played[:2]] == ["p1: vpn sydney", "p2: grant tokyo"]
    assert {"direct", "remove", "end"} <= {action.verb for action in played}
    assert match.finished and [(each.status, each.dialog) for each in phones] == [(match.result(), "")] * 2
