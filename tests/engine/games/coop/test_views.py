import pytest

from engine import new_match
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


def test_only_the_searcher_learns_the_order():
    state = after(table("dark-web-search", top="lima paris cairo"), "search")
    assert str(GAME.view_event(event(state, "order cairo"), "p2")) == "order ?"
    state = after(state, "order cairo", "keep", "end")
    assert seen(state, "p1")["known_infections"][0] == {"within": 1, "cards": ["paris"]}
    assert seen(state, "p2")["known_infections"] == []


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
