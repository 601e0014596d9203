import json

import pytest

from engine import new_match
from engine.core.game import ONLOOKER
from engine.games.coop.view import view_during
from tests.engine.games.coop.setups import GAME, after, event, shuffled, table


def seen(state, player):
    return GAME.describe(GAME.view(state, player))


@pytest.mark.parametrize(
    ("options", "visible"),
    [({}, True), ({"difficulty": "standard"}, False), ({"difficulty": "heroic", "hands": "open"}, True)],
)
def test_hands_are_private_past_the_introductory_game_unless_the_group_agrees(options, visible):
    players = seen(new_match("co-op", options, seed=1).state, "p1")["players"]
    assert len(players["p1"]["hand"]) == 4
    assert (players["p2"]["hand"] is not None) == visible


def test_the_decks_are_hidden_and_the_discards_are_not():
    view = GAME.view(table(turned="lima", discards=("paris",)), "p1")
    assert {*view.deck, *view.infection_deck} == {"?"}
    assert (view.infection_discards, view.discards) == (("lima",), ("paris",))


def test_everybody_knows_which_cards_went_back_on_top_but_not_their_order():
    state = after(table(deck="discovery osaka", bottom="santiago", turned="paris lima tokyo"), "end")
    shuffle = event(state, "infections: paris lima tokyo santiago")
    assert str(GAME.view_event(shuffle, "p1")) == "? ? ? ?"
    assert seen(shuffled(state), "p2")["known_infections"] == [{"within": 2, "cards": ["santiago", "tokyo"]}]


def test_with_private_hands_only_the_searcher_learns_the_order():
    state = after(table("dark-web-search", top="lima paris cairo", open_hands=False), "search")
    assert str(GAME.view_event(event(state, "order cairo"), "p2")) == "order ?"
    assert seen(state, "p1")["search_cards"][:3] == ["lima", "paris", "cairo"]
    assert "cairo" not in json.dumps(seen(state, "p2"))
    state = after(state, "order cairo", "keep", "end")
    assert seen(state, "p1")["known_infections"][0] == {"within": 1, "cards": ["paris"]}
    assert seen(state, "p2")["known_infections"] == []


def test_with_open_hands_the_whole_team_remembers_a_search():
    state = after(table("dark-web-search", top="lima paris cairo"), "search", "order cairo", "keep", "end")
    for viewer in ("p1", "p2", ONLOOKER):
        assert seen(state, viewer)["known_infections"][0] == {"within": 1, "cards": ["paris"]}


def test_cards_that_were_within_reach_stay_known_to_that_player_alone():
    state = table("", "security-researcher@atlanta lima vpn", "", open_hands=False)
    state = after(state, "direct miami", "direct bogota")
    known = {viewer: seen(state, viewer)["players"]["p2"]["known_cards"] for viewer in ("p1", "p3", ONLOOKER)}
    assert known == {"p1": ["lima"], "p3": [], ONLOOKER: []}
    assert "lima" not in repr(GAME.view(state, "p3"))


def test_only_the_drawer_is_told_which_private_cards_were_drawn():
    state = after(table(open_hands=False), "end")
    assert GAME.view(state, "p1").news[0].cards == ("osaka", "seoul")
    assert "osaka" not in repr(GAME.view(state, "p2"))


def test_each_step_of_the_news_comes_with_the_table_as_it_left_it():
    state = after(table(cubes="santiago=3 lima=3", top="santiago paris", open_hands=False), "end")
    view = GAME.view(state, "p2")
    steps = [(news, view_during(view, news)) for news in view.news]
    assert [
        (news.kind, news.full, shown.outbreaks, shown.count_at("bogota", "yellow"), shown.infection_discards)
        for news, shown in steps
    ] == [
        ("drew", (), 0, 0, ()),
        ("infection", ("santiago",), 0, 0, ("santiago",)),
        ("outbreak", ("lima",), 1, 0, ("santiago",)),
        ("outbreak", (), 2, 1, ("santiago",)),
        ("infection", (), 2, 1, ("santiago", "paris")),
    ]
    assert steps[-1][1].replace(turn=view.turn, mover=view.mover) == view


def test_a_last_action_keeps_its_news_through_the_draw():
    state = table("sysadmin@atlanta", cubes="miami=1 lima=1", patched=("yellow",)).with_turn(actions_left=1)
    assert [news.kind for news in after(state, "direct miami").news[:2]] == ["swept", "drew"]


def test_no_step_of_the_news_tells_of_a_private_search():
    state = table("dark-web-search", top="lima paris cairo", open_hands=False)
    assert "cairo" not in repr(GAME.view(after(state, "search", "keep", "end"), "p2"))


def test_a_card_that_changed_hands_stays_known():
    state = after(table("atlanta", "lima", open_hands=False), "give atlanta to p2", "direct miami")
    assert seen(state, "p1")["players"]["p2"]["known_cards"] == ["atlanta"]


def test_fair_undo_stops_at_a_draw_and_at_a_search_but_not_at_a_move():
    state = table("dark-web-search")
    assert [GAME.reveals(state, after(state, a)) for a in ("end", "search", "direct miami")] == [
        True,
        True,
        False,
    ]
