"""A seat's page as a client of the live game."""

import json
import re
from math import inf

import pytest

from engine import ZeroDayError, load
from engine.core.game import ONLOOKER
from engine.core.registry import GAME_NAMES
from game.tables.upright import WIDTH
from game.ui import theme
from game.web.feed import Feed
from game.web.protocol import Presence
from game.web.site import STATIC
from tests.game.games import actions, cut, each_verb, example
from tests.web.pages import Pages, buttons


def attack(depth=2, **tags):
    """Blue, who is Ada, is to move."""
    return Pages(cut("thieves", depth, blue_name="Ada", red_name="Bo", **tags))


def test_only_the_seat_that_is_waited_for_is_called():
    pages = attack()
    shown = [pages.shown(seat) for seat in ("blue", "red", ONLOOKER)]
    assert [(each.who, each.status, each.yours) for each in shown] == [
        ("Ada", "Your turn", True),
        ("Bo", "Ada to move", False),
        ("Watching", "Ada to move", False),
    ]
    assert not buttons(shown[2]) and not buttons(pages.shown(ONLOOKER, wide=True))


@pytest.mark.parametrize(
    ("seat", "gesture", "reason"),
    [
        ("red", {"type": "draw"}, "it is blue's turn"),
        ("red", {"type": "blue: resign"}, "acts only for Bo"),
        ("red", {"type": "deck: 1 2 3"}, "acts only for Bo"),
        ("red", {"press": "all-actions"}, "for Ada to decide"),
        ("red", {"key": "h"}, "for Ada to decide"),
        ("blue", {"type": "dance"}, "'dance' is not an action"),
        ("blue", {"press": "confirm"}, "no longer on the table"),
        ("blue", {"press": 7}, "not a gesture"),
        ("blue", {}, "no longer on the table"),
        (ONLOOKER, {"type": "blue: draw"}, "a spectator cannot act"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(seat, gesture, reason):
    pages = attack()
    before = pages.live.view("blue")
    with pytest.raises(ZeroDayError, match=reason):
        pages[seat].receive(gesture)
    assert pages.live.view("blue") == before


@pytest.mark.parametrize(("game", "name"), [("attack", "thieves"), ("co-op", "win"), ("z3r0d4y", "advanced")])
def test_the_seats_own_view_by_which_typing_is_judged_refuses_no_legal_action(game, name):
    match = load(example(name, game))
    for position in match.history.current.line()[:-1]:
        seen = match.seen(position, position.state.mover)
        assert not any(match.game.refusal(seen, action) for action in match.game.legal(seen))


@pytest.mark.parametrize("game", GAME_NAMES)
def test_no_two_of_all_actions_have_one_name(game):
    for action, name, depth in each_verb(game):
        pages = Pages(cut(name, depth, game))
        listed = pages.press(pages.match.to_move, "all-actions").dialog.buttons
        assert 0 < len({button.name for button in listed}) == len(listed), action


def test_a_takeback_is_asked_answered_and_withdrawn():
    pages = attack(undo="consent")
    pages.type("blue", "draw")
    assert pages.press("blue", "undo").prompt == "Ada has asked Bo for a takeback."
    assert pages.shown("red").yours and set(buttons(pages.shown("red"))) == {"allow", "refuse"}
    assert pages.shown("red").dialog.sections[0].lines[0].startswith("Ada draws")
    assert not pages.shown(ONLOOKER).dialog
    assert not pages.press("red", "refuse").dialog
    assert pages.shown("blue").notice == "Nothing is taken back."
    pages.press("blue", "undo", "withdraw")
    assert not pages.shown("red").dialog and pages.match.history.current.depth == 3
    pages.press("blue", "undo")
    assert pages.press("red", "allow").notice == "The last action has been taken back."
    assert pages.match.history.current.depth == 2


def test_a_hint_is_for_its_seat_alone():
    pages = attack()
    pages.press("blue", "hint")
    pages.wait(1)
    assert pages.shown("blue").notice.startswith("Hint: ")
    assert not pages.shown("red").notice and not pages.shown(ONLOOKER).notice


def test_resigning_is_asked_about_and_ends_the_game_for_all():
    pages = attack()
    assert pages.press("red", "menu", "resign").dialog.title == "Resign?"
    assert not pages.shown("blue").over
    pages.press("red", "confirm")
    pages.wait(0)
    assert pages.shown("blue", wide=True).dialog.title == pages.shown(ONLOOKER).status == "Ada wins"
    upright = pages.shown("blue")
    assert (
        upright.over
        and "resign" in upright.prompt
        and not upright.dialog
        and "result" not in buttons(upright)
    )
    assert not pages.press("blue", "close", wide=True).dialog
    assert pages.press("blue", "result", wide=True).dialog


def test_a_question_about_an_action_goes_when_the_position_does():
    pages = attack()
    pages.press("blue", "all-actions")
    pages.type("red", "resign")
    assert not pages.shown("blue").dialog


def test_a_pause_covers_every_table_until_anybody_goes_on():
    pages = attack(clock="5+3")
    for seat in ("blue", "red", ONLOOKER):
        shown = pages.shown(seat)
        assert shown.dialog.title == "Paused" and not (shown.panels or shown.described)
    assert pages.press("red", "go-on").clocks == ("Ada: 5:03", "Bo: 5:03")
    pages.wait(2)
    assert pages.shown("blue").panels and pages.shown("blue").clocks == ("Ada: 5:01", "Bo: 5:03")


def test_the_computer_waits_for_a_half_made_choice_but_not_once_that_seat_has_dropped():
    pages = Pages(cut("win", 0, "co-op"))
    mover = pages.match.to_move
    card = next(
        key
        for key, button in buttons(pages.shown(mover)).items()
        if key.startswith("card:") and button.offered
    )
    pages.press(mover, card)
    assert pages.live._everybody.busy
    for seat in pages.match.players:
        pages[seat].show_presence({mover: Presence.DROPPED})
    assert not pages.live._everybody.busy
    other = next(seat for seat in pages.match.players if seat != mover)
    assert pages.shown(other).absent == f"{pages.match.name(mover)} has lost the connection."


def test_what_the_host_tells_outlasts_the_next_action_and_stays_in_the_log():
    pages = attack()
    pages[ONLOOKER].tell("Tea is ready.")
    pages.type("blue", "draw")
    assert pages.shown(ONLOOKER).notice == "Tea is ready."
    pages.wait(20)
    assert not pages.shown(ONLOOKER).notice and "Tea is ready." in pages.shown(ONLOOKER).log


def test_a_page_at_rest_builds_nothing():
    pages = attack()
    pages.type("blue", actions("thieves")[2])
    pages.wait(2)
    shown = pages.shown("blue")
    pages.wait(2)
    assert pages.shown("blue") is shown and pages["blue"].rest == inf


def test_each_picture_and_each_line_of_the_log_is_sent_once():
    pages, feed, names, log = attack(), Feed({"scale": 0.25}), [], []
    for action in actions("thieves")[2:8]:
        pages.type(pages.match.to_move, action)
        *pictures, text = feed.encode(pages.shown("blue"))
        message = json.loads(text)
        assert sum(length for _, length in message["pictures"]) == sum(map(len, pictures))
        names += [name for name, _ in message["pictures"]]
        log += message["changes"]["log"]["added"]
        drawings = [panel["drawing"] for panel in message["changes"]["panels"] if isinstance(panel, dict)]
        assert {place[0] for drawing in drawings for place in drawing} <= set(names)
    assert len(names) == len(set(names)) and tuple(log) == pages.shown("blue").log


@pytest.mark.parametrize("scale", [1e308, -1, "big", None, 10**400])
def test_no_browser_can_ask_for_huge_pictures(scale):
    snapshot = attack().shown("blue").replace(panels=())
    assert 0 < json.loads(list(Feed({"scale": scale}).encode(snapshot))[-1])["scale"] <= 2


def test_the_page_has_the_windows_colours_and_measures():
    colours = re.findall(r"--(\w+): #(\w{6});", (STATIC / "theme.css").read_text())
    for index, (name, value) in enumerate(colours):
        assert tuple(bytes.fromhex(value)) == getattr(theme, name.upper()).shade(index >= len(colours) / 2)
    assert len(colours) == 16 and f"UPRIGHT_WIDTH = {WIDTH};" in (STATIC / "parts.js").read_text()
