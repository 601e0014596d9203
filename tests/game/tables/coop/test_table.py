from itertools import combinations

import pytest

from engine import new_match
from engine.core.game import EVERYTHING
from engine.games.coop.distances import distances
from engine.games.coop.world import PLACES
from engine.storage.text import read_text, write_text
from game.tables.coop.controls import free_costs
from game.tables.coop.layout import (
    INFECTION_PILES,
    MAP,
    PLAYER_PILES,
    SPOTS,
    cube_rect,
    label_rect,
    pawn_rect,
    threat_rect,
)
from game.tables.coop.sheets import offer_piles
from game.ui.geometry import Rect
from game.ui.scene import Scene
from tests.game.games import actions, cut, first_position, make_each_verb, play
from tests.game.legibility import faults


def start(user, name, at, **tags):
    user.app.start(cut(name, at, "co-op", **tags))
    user.frame()


def test_a_whole_game_by_mouse(user):
    start(user, "win", 0)
    for number, line in enumerate(actions("win", "co-op")):
        user.draws = number % 25 == 0
        play(user, line)
        assert user.match.history.current.action.line == line
        assert not user.draws or faults(user.app.scene) == []
    user.frame(9)
    assert user.top() == "EndScreen"
    assert "The team wins All four vulnerabilities were patched." in user.text()
    assert faults(user.app.scene) == []


def test_every_kind_of_action_can_be_made(user):
    assert len(make_each_verb(user, "co-op")) == 24


def test_a_turn_by_keyboard_alone(user):
    start(user, "win", 0)
    user.draws = False
    for line in actions("win", "co-op")[:4]:
        play(user, line, press=user.reach)
    assert user.match.history.current.depth == 4


def table_of(user, hand, roles="sysadmin, software-developer", **tags):
    """The first seat is to move from Atlanta, with that open hand."""
    deals = (new_match("co-op", {"roles": roles}, seed=seed, tags=tags) for seed in range(99))
    match = next(match for match in deals if match.to_move == "p1")
    match.history.current.state = match.state.with_member("p1", hand=hand).with_member("p2", hand=())
    user.app.start(match)
    user.frame(9)
    return match


def where(match, seat="p1"):
    return match.state.member(seat).place, match.state.turn.actions_left, match.state.member("p1").hand


@pytest.mark.parametrize(
    ("hand", "place", "left", "kept"),
    [
        ((), "bogota", 2, ()),
        (("atlanta", "miami"), "miami", 3, ("atlanta", "miami")),
        (("cairo",), "riyadh", 2, ()),
    ],
)
def test_a_move_with_nothing_to_choose_takes_one_press(user, hand, place, left, kept):
    match = table_of(user, hand)
    user.click(f"place:{place}")
    assert where(match) == (place, left, kept)


def test_a_place_with_a_choice_lists_the_ways_there_with_their_costs(user):
    match = table_of(user, ("bogota",))
    user.click("place:bogota")
    assert "2 actions: by Miami" in user.text()
    assert "1 action and the Bogota card: SSH Jump" in user.text()
    user.click("way:direct miami+direct bogota")
    assert where(match) == ("bogota", 2, ("bogota",))


def test_a_card_can_still_be_spent_on_a_step_that_is_free(user):
    match = table_of(user, ("atlanta",))
    user.click("card:atlanta", "spend:reverse", "place:miami")
    assert where(match) == ("miami", 3, ())


def test_the_help_desk_moves_another_pawn_by_picking_it_first(user):
    match = table_of(user, (), "help-desk-manager, sysadmin")
    user.click("pawn:p2", "place:miami", "place:chicago")
    assert [where(match, seat)[:2] for seat in ("p1", "p2")] == [("chicago", 2), ("miami", 2)]


@pytest.mark.parametrize("by", ["drag", "click", "reach"])
def test_a_search_is_put_in_order_by_dragging_tapping_or_keys(user, by):
    match = table_of(user, ("dark-web-search",))
    a, b, c, d, e, f = match.state.infection_deck[:6]
    user.click("card:dark-web-search", "play")
    rings = [stamp.rect for stamp in user.app.scene.stamps]
    assert {place for place in PLACES if Rect.around(SPOTS[place], 56) in rings} >= {a, b, c, d, e, f}
    if by == "drag":
        first, second = (user.controls[f"do:order {place}"].rect.centre for place in (a, b))
        user.drag(f"do:order {f}", first)
        user.drag(f"do:order {c}", second)
    else:
        for place in (f, c):
            user.frame(1)
            getattr(user, by)(f"do:order {place}")
    assert faults(user.app.scene) == []
    user.press("c")
    assert (match.state.infection_deck[:6], match.state.taking_actions) == ((f, c, a, b, d, e), True)


def test_holding_an_event_costs_no_press_unless_one_asks_to_be_asked(user):
    def presses(*menu):
        match, count = table_of(user, ("vpn",)), 0
        match.history.current.state = match.state.replace(deck=("lima", "paris", *match.state.deck))
        for key in menu:
            user.choose(key)
        user.click("end", "confirm")
        for _ in range(12):
            user.frame(9)
            if "pass" in user.controls:
                user.click("pass")
                count += 1
        assert match.state.turn.number == 2
        return count

    assert (presses(), presses("stops")) == (0, 2)


@pytest.mark.parametrize("drawn", ["discovery", "holiday-weekend"])
def test_a_discovery_or_a_new_event_stops_the_table_before_the_infections(user, drawn):
    match = table_of(user, ("vpn",))
    match.history.current.state = match.state.replace(deck=("lima", drawn, *match.state.deck))
    user.click("end", "confirm")
    for _ in range(8):
        user.frame(9)
    assert (match.state.phase, match.state.turn.turned, match.to_move) == ("infect", 0, "p1")
    assert "pass" in user.controls


def test_on_a_smaller_table_a_piles_outline_lies_round_the_pile(user):
    table_of(user, ())
    scene = Scene(hot="infections")
    with scene.within(Rect(10, 10, 1536, 864), 1920):
        offer_piles(scene, user.match.state, user.app.screen)
    (outline,) = scene.stamps
    assert outline.rect.centre == pytest.approx(scene.controls["infections"].rect.centre, abs=1)


def test_a_card_offers_its_jump_and_its_hand_over(user):
    user.click("learn", "co-op:1", "card:sao-paulo", "do:ssh sao-paulo")
    assert user.match.state.member("p1").place == "sao-paulo"
    user.click("lessons", "co-op:3", "card:atlanta", "do:take atlanta from p2")
    assert "atlanta" in user.match.state.member("p1").hand


def test_nothing_on_the_map_overlaps():
    def pieces(place):
        cubes = [cube_rect(place, row, 2, index) for row in range(2) for index in range(3)]
        cubes += [cube_rect(place, 0, 1, index) for index in range(3)]
        pawns = [pawn_rect(place, index, count) for count in (1, 2, 4) for index in range(count)]
        return [label_rect(place), Rect.around(SPOTS[place], 44), threat_rect(place), *cubes, *pawns]

    for one, other in combinations(PLACES, 2):
        assert not any(a.overlaps(b) for a in pieces(one) for b in pieces(other)), (one, other)
    assert all(piece.union(MAP) == MAP for place in PLACES for piece in pieces(place))
    for piles in (INFECTION_PILES, PLAYER_PILES):
        assert [place for place in PLACES for piece in pieces(place) if piece.overlaps(piles)] == []


def test_an_outbreak_is_told_step_by_step_and_the_ending_says_why(user):
    start(user, "lost-to-outbreaks", -2)
    play(user, actions("lost-to-outbreaks", "co-op")[-1])
    user.draws, heard = False, []
    for _ in range(80):
        user.frame(0.5)
        heard.append(user.text())
    assert any("Outbreak in " in words for words in heard)
    assert len(set(heard)) > 3
    assert "The 8th outbreak" in heard[-1]
    assert "Still unpatched" in heard[-1]


def test_private_hands_wait_behind_the_curtain_unless_one_person_has_every_seat(user):
    match = new_match("co-op", {"difficulty": "standard"}, seed=1)
    mine, theirs = (match.state.member(seat).hand for seat in sorted(match.players, key=match.to_move.__ne__))

    def shown():
        return {key.removeprefix("card:") for key in user.controls if key.startswith("card:")}

    user.app.start(match)
    user.frame()
    assert shown() == set()
    user.click("unveil")
    assert set(mine) <= shown() != {*mine, *theirs}
    match = read_text(write_text(match, viewer=EVERYTHING))
    for seat in match.players:
        match.set_tag(f"{seat}-name", "Ada")
    user.app.start(match)
    user.frame()
    assert "unveil" not in user.controls


def test_do_not_ask_again_runs_to_the_next_turn(user):
    start(user, "win", first_position("win", "co-op", lambda state: state.phase == "draw"))
    state = user.match.state
    for _ in state.team:
        if user.match.state.turn.number == state.turn.number:
            play(user, f"{user.match.to_move}: mute")
    assert user.match.state.turn.number > state.turn.number or user.match.state.phase == "discard"


def test_the_piles_are_one_press_away(user):
    start(user, "win", 60)
    for key, words in (("discards", "Discarded"), ("infections", "Discarded")):
        user.click(key)
        assert words in user.text()
        assert faults(user.app.scene) == []
        user.press("escape")


def test_the_way_that_costs_no_card_is_always_offered(user):
    user.click("learn", "co-op:0", "next")
    steps = distances(user.match.state.hosts)["atlanta"]
    within_a_turn = {place: count for place, count in steps.items() if 0 < count <= 4}
    assert free_costs(user.app.screen.table.picker) == within_a_turn


def test_ending_a_turn_early_asks_first_and_the_last_action_is_told_in_words(user):
    user.app.start(cut("win", 60, "co-op"))
    user.frame()
    assert "P1 gives Atlanta to P2." in user.text()
    user.app.start(cut("win", 0, "co-op"))
    user.frame(9)
    user.click("end")
    assert "You have 4 actions left" in user.text()
