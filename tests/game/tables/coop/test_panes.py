"""The table on an upright phone, and in words."""

from functools import cache
from random import Random

import pytest

from engine import load, new_match
from engine.core.game import ONLOOKER
from engine.games.coop.cards import EVENT_CARDS, HARDEN, HELP_DESK, SEARCH, VPN, WHITE_HAT
from engine.games.coop.game import GAME
from engine.games.coop.state import Clue
from engine.games.coop.world import PLACES
from engine.live import intents, views
from game.tables.coop.action_words import KINDS
from game.tables.coop.layout import MAP, SPOTS
from game.tables.talk import Talk
from game.tables.upright import THUMB, WIDTH
from game.ui.geometry import Rect
from game.ui.scene import Scene
from tests.engine.games.coop.setups import table
from tests.game.games import each_verb, example
from tests.game.legibility import faults
from tests.game.tables.phone import Phone
from tests.game.tables.picking import presses_for


@cache
def replay(name):
    match = load(example(name, "co-op"))
    return match, match.history.current.line()


def touched(match, position=None, seat=None):
    phone = Phone(match, position, seat)
    phone.table.by_touch = True
    return phone


def sitting(state, seat="p1", **tags):
    tags = {"p1-name": "Ada", "p2-name": "Bo"} | tags
    match = new_match("co-op", {"seats": len(state.team)}, seed=1, tags=tags)
    match.history.current.state = state
    return touched(match, seat=seat)


def tap_out(phone, action):
    """Its presses, of which the table may skip those with no alternative."""
    picker = phone.table.picker
    keys = presses_for(picker, action)
    while not phone.acted:
        phone.check_fit()
        phone.press(keys[len(picker.pressed)])


@pytest.mark.parametrize("open_hands", [True, False])
def test_every_kind_of_action_is_made_by_taps_on_what_fits_a_thumb(open_hands):
    made = set()
    for action, name, depth in each_verb("co-op"):
        match, line = replay(name)
        position, true = line[depth], line[depth].state
        position.state = true.replace(setup=true.setup._replace(open_hands=open_hands))
        phone = touched(match, position, action.actor)
        position.state = true
        tap_out(phone, action)
        assert phone.acted == [action]
        made.add(action.verb)
    assert made == KINDS.keys()


@pytest.mark.parametrize("card", EVENT_CARDS)
def test_an_event_is_played_in_anothers_turn(card):
    state = table("", card, turned="paris lima", open_hands=False)
    phone, action = sitting(state, "p2"), GAME.interjections(state, "p2")[-1]
    tap_out(phone, action)
    assert phone.acted == [action]


def test_an_event_says_what_it_does_before_it_is_played():
    phone = sitting(table(SEARCH)).press(f"card:{SEARCH}")
    assert phone.acted == [] and "see the top six Infection cards" in phone.prompt()


def test_the_hints_place_is_among_the_routes():
    phone = sitting(table("", cubes="lima=3 paris=3 madrid=3 london=3 tokyo=3 essen=3"))
    assert "route:chicago" not in phone.scene().controls
    phone.table.hint = GAME.parse("p1: direct chicago")
    assert "route:chicago" in phone.scene().controls


def test_a_card_that_reaches_everywhere_leaves_room_for_the_walks():
    phone = sitting(table("atlanta", cubes="seoul=3 delhi=3 cairo=3 osaka=3").with_turn(actions_left=1))
    listed = [key.removeprefix("route:") for key in phone.scene().controls if key.startswith("route:")]
    assert listed == ["chicago", "miami", "washington", "cairo", "delhi", "osaka"]


def test_a_walk_takes_one_tap_and_a_card_is_never_spent_unasked():
    phone = sitting(table("cairo", cubes="bogota=3 riyadh=2"))
    phone.tap("2 actions to Bogota, 3 yellow cubes")
    assert [*map(str, phone.acted)] == ["direct miami", "direct bogota"]
    phone.acted.clear()
    titles = [pane.title for pane in phone.table.panes()]
    phone.tap("Riyadh, 2 black cubes")
    assert (phone.acted, phone.prompt()) == ([], "Ways to Riyadh")
    assert [pane.title for pane in phone.table.panes()] == titles
    phone.tap("2 actions and the Cairo card: by Cairo")
    assert [*map(str, phone.acted)] == ["ssh cairo", "direct riyadh"]


def test_the_south_of_the_map_is_in_sight_under_six_cards():
    panes = sitting(table("cairo lima tokyo paris milan essen")).table.panes()[:3]
    assert panes[-1].title == "Map" and not any(pane.titled for pane in panes)
    south = panes[0].height + panes[1].height + max(y for _, y in SPOTS.values()) - MAP.y + THUMB / 2
    assert south * 360 / WIDTH <= 606  # The pixels between the header and the bar.


def test_the_map_slides_to_what_is_picked_or_hinted_at():
    def looks_at():
        ((x, _),) = (pane.focus for pane in phone.table.panes() if pane.width > WIDTH)
        return next(place for place in ("atlanta", "tokyo", "lima", "cairo") if SPOTS[place][0] == x)

    phone = sitting(table(f"{HELP_DESK}@atlanta tokyo", "@lima"))
    assert looks_at() == "atlanta"
    phone.tap("Move Bo")
    assert looks_at() == "lima"
    phone.tap("Tokyo, red card")
    assert looks_at() == "tokyo"
    phone.table.hint = GAME.parse("p1: ssh cairo")
    assert looks_at() == "cairo"


def test_the_news_names_the_seats_own_draw_and_then_brings_the_map_to_the_top():
    def told(seat, now):
        phone = sitting(GAME.apply(table("", open_hands=False, top="lima"), GAME.parse("p1: end")), seat)
        phone.table = type(phone.table)(phone.table.view.replace(since=0), phone)
        phone.now = now
        return phone.prompt(), phone.table.panes()[1].title.split(",")[0]

    assert told("p1", 0) == ("Ada draws Osaka and Seoul.", "Your cards")
    assert told("p2", 0)[0] == "Ada draws two Player cards."
    assert told("p2", 2) == ("Infection: Lima gets 1 yellow cube.", "Map")


@pytest.mark.parametrize(
    ("skips", "late", "declines"), [(False, 0.2, False), (False, 1, True), (True, 0, True)]
)
def test_a_tap_that_just_misses_skip_declines_no_event(skips, late, declines):
    state = table(VPN)
    for line in ("p1: end", "p1: pass"):
        state = GAME.apply(state, GAME.parse(line))
    phone = sitting(state)
    phone.table = type(phone.table)(phone.table.view.replace(since=0), phone)
    if skips:
        phone.tap("Skip")
    phone.now = phone.table.settles_at + late
    phone.tap("Continue")
    assert bool(phone.acted) == declines


def test_a_search_is_ordered_by_taps_and_is_its_players_secret():
    state = GAME.apply(
        table(SEARCH, top="paris lima tokyo", cubes="lima=3", open_hands=False), GAME.parse("p1: search")
    )
    phone = sitting(state)
    assert phone.table.described()["Dark Web Search"][0].startswith(
        "Still to put back, as they lie: Paris, clean; Lima, 3 yellow cubes; Tokyo"
    )
    phone.tap("Put Tokyo next")
    phone.tap("Put them back")
    assert [*map(str, phone.acted)] == ["order tokyo", "keep"]
    assert "Dark Web Search" not in sitting(state, "p2").table.described()


def with_a_computer(state, proposal=None, elsewhere=()):
    phone, said = sitting(state, **{"p2-seat": "easy"}), []
    heard = views.Talk(proposal, (), (), "", (), ())
    phone.table.talk = Talk(GAME, lambda: heard, lambda _, intent: said.append(intent), lambda: -1, elsewhere)
    return phone, said


@pytest.mark.parametrize("open_hands", [True, False])
def test_a_computer_is_asked_for_a_place_an_event_and_a_colour(open_hands):
    phone, said = with_a_computer(table("", f"{VPN} lima", open_hands=open_hands))
    phone.tap("Talk" if open_hands else "Talk to Bo")
    phone.check_fit()
    for name in ("Ask Bo to go to Paris", "Ask Bo to play VPN", "Keep red", "Ada always agrees", "Done"):
        phone.tap(name)
    assert [type(each) for each in said] == [intents.MakeRequest] * 3 + [intents.AgreeAlways]
    assert not phone.table.busy


def test_a_computers_question_is_answered_in_the_bar():
    steps, state = ("p2: take atlanta from p1",), table("atlanta").with_turn(seat="p2").replace(mover="p2")
    phone, said = with_a_computer(state, views.Proposal("p1", steps, "I need it."))
    assert phone.prompt() == "Bo: Ada, may I take your Atlanta card? I need it."
    assert phone.prompt() in phone.table.described()["Turn"]
    phone.tap("Decline")
    phone.tap("Agree")
    assert said == [intents.Decline(steps), intents.Agree(steps)]


def test_nobody_answers_or_asks_for_a_person_who_is_elsewhere():
    phone, _ = with_a_computer(table(""), views.Proposal("p1", ("p2: vpn lima for p1",), ""), ["p1"])
    assert phone.buttons() == [] and phone.scene().controls["talk:p2"].refusal


def test_the_position_is_told_in_words():
    state = table(
        f"paris essen {VPN}", "@lima tokyo", cubes="miami=3 chicago=1", turned="miami", open_hands=False
    )
    said = sitting(state.replace(clues=(Clue(("chicago",), 1),))).table.described()
    assert said["Turn"] == ["Turn 1 is Ada's.", "Ada has 4 actions left."]
    assert "Blue, 2 of the 5 for a patch: Essen and Paris." in said["You"]
    assert said["Routes"][0] == "For 1 action: Chicago (1 blue cube), Miami (3 yellow cubes) and Washington."
    assert "Bo holds 1 card, 1 of them hidden from you. The limit is 7." in said["Team"]
    assert "Yellow is unpatched, with 21 cubes left. 3 cubes: Miami." in said["Malware"]
    assert "Everybody knows that these may be turned next: Chicago." in said["Infection cards"]
    assert len(said["Map"]) == len(PLACES)
    assert "Lima, clean, Bo. A yellow place, linked to Bogota, Mexico City and Santiago." in said["Map"]


@pytest.mark.parametrize("seat", ["p1", ONLOOKER])
def test_nothing_that_is_shown_or_said_depends_on_a_secret(seat):
    def shown(hand, seed):
        state = table("paris vpn", f"@lima {hand}", open_hands=False)
        deck = tuple(Random(seed).sample(state.infection_deck, len(PLACES)))
        searched = tuple(Clue((place,), depth, "p2") for depth, place in enumerate(deck[:6], 1))
        phone = sitting(state.replace(infection_deck=deck, clues=searched), seat)
        phone.press("infections").sheets[0].draw(sheet := Scene(), Rect(0, 0, WIDTH, 900))
        words = [(control.key, control.label, control.tip) for control in phone.controls()]
        return phone.scene().stamps, sheet.stamps, words, phone.prompt(), phone.table.described()

    assert shown(f"tokyo {HARDEN}", 1) == shown("lima essen", 2)


def test_the_panes_can_be_read_by_a_player_and_an_onlooker_to_the_end():
    match, line = replay("win")
    crowded = sitting(
        table(f"{WHITE_HAT}@atlanta johannesburg ho-chi-minh-city {HARDEN}", cubes="johannesburg=3")
    )
    for phone in (crowded, touched(match, line[-1], ONLOOKER)):
        phone.check_fit()
        scene, x, y = Scene(), 0, 0
        for pane in (pane for pane in phone.table.panes() if pane.width == WIDTH):
            if y + pane.height > 1080:
                x, y = x + WIDTH, 0
            pane.draw(scene, Rect(x, y, WIDTH, pane.height))
            y += pane.height
        assert faults(scene) == []
    assert phone.prompt().startswith("All four vulnerabilities were patched.")
