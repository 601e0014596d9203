"""Two people at one screen: curtains, held Events, opened hands and the pause before the draw."""

from math import inf

import pytest

from engine import load
from engine.core.game import ONLOOKER
from engine.games.coop.cards import HARDEN, HELP_DESK, HIDDEN, SEARCH, VPN, named
from engine.games.coop.phases import EVENT_VERBS
from engine.match.view import seat_view
from game.tables.coop.layout import MAP
from game.tables.coop.panels import hand_room
from tests.engine.live.tables import dealt
from tests.game.legibility import faults
from tests.game.tables.picking import presses_for


def sit(user, match):
    user.app.start(match)
    user.frame()
    if "unveil" in user.controls:
        user.click("unveil")
    return user.app.screen


def walk_four_steps(user):
    for place in ("miami", "atlanta") * 2:
        picker = user.app.screen.table.picker
        keys = presses_for(picker, user.match.game.parse(f"{user.match.to_move}: direct {place}"))
        user.click(keys[0])
        while picker.pressed:
            user.click(keys[len(picker.pressed)])


def cards_in_sight(user):
    return {key.removeprefix("card:") for key in user.controls if key.startswith("card:")}


def let_the_news_pass(user):
    for _ in range(12):
        user.frame(30)


def test_the_curtain_leaves_the_map_in_sight_and_a_hand_can_be_put_away(user):
    screen = sit(user, dealt(True))
    user.click(f"look:{user.match.to_move}")
    assert screen.shared.curtained_for
    assert not cards_in_sight(user)
    assert sum(key.startswith("place:") for key in user.controls) == 48
    assert faults(user.app.scene) == []
    user.click("place:miami")
    assert user.match.history.current.depth == 0


def test_pointing_at_a_private_card_leaves_no_mark_on_the_map(user):
    def marks(card):
        user.hover(f"card:{card}")
        return [stamp for stamp in user.app.scene.stamps if stamp.rect.bottom <= MAP.bottom]

    sit(user, dealt(False))
    one, other, *_ = user.match.state.member(user.match.to_move).hand
    assert marks(one) == marks(other)
    user.click("menu", "open-hands", "confirm")
    assert marks(one) != marks(other)


def test_nothing_that_others_watch_or_hear_depends_on_a_private_hand(user):
    def watched(hand):
        match = dealt(False, 4)
        position, me = match.history.current, match.to_move
        team = [each.replace(hand=hand) if each.seat == me else each for each in match.state.team]
        position.state = match.state.replace(team=tuple(team))
        sit(user, match)
        room, heard, seen = hand_room(match.state, me).inset(-4), [], []
        user.app.platform.play_sound = lambda name, volume: heard.append(name)

        def look():
            user.frame(2)
            user.frame(2)
            seen.append([each for each in user.app.scene.stamps if each.rect.kept_inside(room) != each.rect])

        for key in ("place:tokyo", "place:cairo", "share", "patch", f"card:{hand[-1]}", "place:lima"):
            user.hover(key)
            look()
            user.click(key)
            look()
            if "cancel" in user.controls:
                user.click("cancel")
        return seen, heard

    assert watched(("tokyo", VPN)) == watched(("lima", "paris"))


@pytest.mark.parametrize("hand", [("lima",), ("bogota",), ("atlanta",)])
def test_a_walk_takes_one_press_whatever_short_cut_a_private_hand_has(user, hand):
    match = dealt(False)
    me = match.to_move
    match.history.current.state = match.state.with_member(me, hand=hand)
    sit(user, match)
    user.click("place:bogota")
    walker = user.match.state.member(me)
    assert (walker.place, walker.hand, user.match.state.turn.actions_left) == ("bogota", hand, 2)


def test_the_help_desk_spends_a_private_card_on_another_pawn_from_the_card(user):
    match = dealt(False)
    me, other = match.to_move, next(seat for seat in match.players if seat != match.to_move)
    match.history.current.state = match.state.with_member(me, role=HELP_DESK, hand=("atlanta", "lima"))
    sit(user, match)
    user.click("card:atlanta", f"spend:reverse:{other}", "place:bogota")
    assert user.match.state.member(other).place == "bogota"
    user.click("card:lima", f"do:ssh lima for {other}")
    assert (user.match.state.member(other).place, user.match.state.member(me).hand) == ("lima", ())


def test_a_long_private_menu_has_pages_inside_the_panel(user):
    match = dealt(False, 4)
    me, places = match.to_move, match.state.infection_discards
    team = [each.replace(hand=(HARDEN,)) if each.seat == me else each for each in match.state.team]
    match.history.current.state = match.state.replace(team=tuple(team))
    sit(user, match)
    user.click(f"card:{HARDEN}")
    offered = set()
    for _ in places:
        offered |= {key.split()[-1] for key in user.controls if key.startswith("do:")}
        assert user.controls["choices"].rect == hand_room(match.state, me)
        user.click("more")
    assert offered == set(places)


def test_a_private_search_is_consulted_in_its_players_panel_and_not_over_the_map(user):
    match = dealt(False)
    team = [each.replace(hand=(SEARCH,) * (each.seat == match.to_move)) for each in match.state.team]
    match.history.current.state = match.state.replace(team=tuple(team))
    sit(user, match)
    user.click(f"card:{SEARCH}", "play")
    user.click(*{"confirm"} & user.controls.keys())
    user.click("do:keep")
    let_the_news_pass(user)
    top = [named(place) for place in user.match.state.infection_deck[:6]]
    user.click("infections")
    assert not any(name in user.text() for name in top)
    user.press("escape")
    user.click("my-search")
    assert ", ".join(top) in user.app.notice


def test_one_person_in_two_seats_sees_both_hands_and_no_other(user):
    match = dealt(True, 3)
    mine = [match.to_move, next(seat for seat in match.players if seat != match.to_move)]
    for seat in mine:
        match.set_tag(f"{seat}-name", "Ada")
    sit(user, match)
    assert cards_in_sight(user) == {card for seat in mine for card in match.state.member(seat).hand}
    assert user.text().count("Private") == 2


def test_a_private_draw_is_named_neither_under_the_map_nor_in_a_log_over_it(user):
    sit(user, dealt(True))
    drawn = named(user.match.state.deck[0])
    user.click("end", "confirm", "pass")
    assert "draws two Player cards" in user.text()
    user.choose("log")
    assert "draws two Player cards" in user.text()
    assert drawn not in user.text()


@pytest.mark.parametrize("events", [False, True])
@pytest.mark.parametrize("skips", [False, True])
def test_a_player_sees_their_own_draw_and_the_next_player_does_not(user, events, skips):
    screen = sit(user, dealt(events, **{"p1-holds": "yes", "p2-holds": "yes"}))
    first, drawn, seen_for = user.match.to_move, set(user.match.state.deck[:2]), 0
    user.click("end", "confirm")
    while "unveil" not in user.controls:
        assert screen.viewer == first
        seen_for += 0.5 * (drawn <= cards_in_sight(user))
        if skips and seen_for and "skip" in user.controls:
            user.click("skip")
        else:
            user.frame(0.5)
    assert seen_for >= (0.5 if skips else 3.5)
    assert (screen.viewer, cards_in_sight(user), screen.rest) == (ONLOOKER, set(), inf)
    assert user.app.scene.hot is None, "the parked pointer points at nothing"
    user.click("unveil")
    assert user.match.to_move != first
    assert cards_in_sight(user) == set(user.match.state.member(user.match.to_move).hand)


def test_a_guests_hand_is_put_away_once_they_have_declined(user):
    screen = sit(user, dealt(True))
    user.click("end", "confirm")
    guest = user.match.to_move
    user.click(f"look:{guest}", "unveil")
    assert cards_in_sight(user) == set(user.match.state.member(guest).hand)
    user.click("pass")
    assert screen.viewer == ONLOOKER


def test_events_are_held_until_their_player_says_otherwise(user):
    sit(user, dealt(True))
    user.click("end", "confirm", "hold")
    let_the_news_pass(user)
    before_holding = user.match.history.current
    user.click("hold")
    let_the_news_pass(user)
    assert user.match.state.turn.number == 2
    user.click("undo")
    let_the_news_pass(user)
    assert user.match.history.current.depth < before_holding.depth
    path = user.app.screen.open_save.path
    user.app.go_home()
    user.app.resume(path)
    user.frame()
    user.click("unveil")
    user.choose("stops")
    user.click("end", "confirm")
    let_the_news_pass(user)
    assert user.match.state.turn.number == 1
    assert "pass" in user.controls


@pytest.mark.parametrize("undo", ["free", "fair"])
def test_the_last_action_waits_can_be_undone_and_outlasts_quitting(user, undo):
    screen = sit(user, dealt(False, undo=undo))
    deck, path = user.match.state.deck, screen.open_save.path
    walk_four_steps(user)
    let_the_news_pass(user)
    assert (user.match.state.deck, screen.table.state.turn.actions_left) == (deck, 0)
    assert faults(user.app.scene) == []
    user.click("undo")
    assert screen.table.state.turn.actions_left == 1
    picker = screen.table.picker
    for key in presses_for(picker, user.match.game.parse(f"{user.match.to_move}: direct washington")):
        if key in user.controls and screen.table.picker is picker:
            user.click(key)
    user.app.go_home()
    user.app.resume(path)
    user.frame()
    user.double_click("draw")
    plain = dealt(False, undo=undo)
    for place in ("miami", "atlanta", "miami", "washington"):
        plain.play(f"direct {place}")
    assert load(path).journal == plain.journal


def test_a_setting_removes_the_pause(user):
    sit(user, dealt(False))
    deck = user.match.state.deck
    user.click("menu", "settings", "draw_pause")
    user.press("escape")
    walk_four_steps(user)
    assert user.match.state.deck == deck[2:]


def test_a_player_who_is_holding_can_still_play_an_event_in_the_pause(user):
    screen = sit(user, dealt(True, **{"p1-holds": "yes", "p2-holds": "yes"}))
    deck = user.match.state.deck
    walk_four_steps(user)
    let_the_news_pass(user)
    assert user.match.state.deck == deck
    assert any(path.events[0].verb in EVENT_VERBS for path in screen.table.picker.paths)
    user.click("draw")
    let_the_news_pass(user)
    assert user.match.state.turn.number == 2


def test_a_computer_with_an_event_does_not_cut_the_pause_short(user):
    first = dealt(True).to_move
    other = "p2" if first == "p1" else "p1"
    sit(user, dealt(True, **{f"{other}-seat": "random", f"{first}-holds": "yes"}))
    walk_four_steps(user)
    paused = user.match.history.current
    let_the_news_pass(user)
    assert (user.match.history.current, user.app.screen.rest) == (paused, inf)
    user.click("draw")
    user.wait_until(lambda: user.match.state.deck != paused.state.deck)


def test_hands_that_are_opened_stay_open_for_people_and_the_computer(user):
    path = sit(user, match := dealt(True)).open_save.path
    state = match.state
    user.click("menu", "open-hands", "confirm")
    user.app.go_home()
    user.app.resume(path)
    user.frame()
    assert "unveil" not in user.controls
    assert cards_in_sight(user) == {card for each in state.team for card in each.hand}
    seen = seat_view(user.match, user.match.history.current, "p2").state
    assert (seen.team, set(seen.deck), user.match.state) == (state.team, {HIDDEN}, state)
    user.click("menu")
    assert "open-hands" not in user.controls


def test_new_game_suggests_open_hands_with_a_computer(user):
    user.app.open_new_game("co-op")
    user.frame()
    suggested = []
    for key in ("difficulty:standard", "p2-seat:hard", "hands:open"):
        user.choose(key, key.split(":")[0])
        suggested.append("we suggest" in user.text())
    assert suggested == [False, True, False]
