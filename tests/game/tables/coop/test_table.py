from itertools import combinations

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
from game.ui.geometry import Rect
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


def test_a_place_lists_the_ways_there_with_their_costs(user):
    start(user, "win", 0)
    user.click("place:bogota", f"pawn:{user.match.to_move}")
    assert "2 actions: by Miami" in user.text()
    user.click("way:direct miami+direct bogota")
    state = user.match.state
    assert (state.member(state.turn.seat).place, state.turn.actions_left) == ("bogota", 2)


def test_a_card_offers_its_jump_and_its_hand_over(user):
    user.click("learn", "co-op:1", "card:sao-paulo", "do:ssh sao-paulo")
    assert user.match.state.member("p1").place == "sao-paulo"
    user.click("lessons", "co-op:3", "card:atlanta", "do:take atlanta from p2")
    assert "atlanta" in user.match.state.member("p1").hand


def test_nothing_on_the_map_overlaps():
    def pieces(place):
        cubes = [cube_rect(place, row, 2, index) for row in range(2) for index in range(3)]
        cubes += [cube_rect(place, 0, 1, index) for index in range(3)]
        pawns = [pawn_rect(place, index, count) for count in (2, 4) for index in range(count)]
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
