"""The window sleeps for as long as the app says that nothing will change, and works ahead meanwhile."""

from math import inf
from random import Random

import pytest

from engine import new_match
from engine.core.registry import GAME_NAMES
from engine.match.tags import seat_tag
from game.shell.likely_scenes import LikelyScenes


def sleep(user, seconds):
    """As the event loop would. Returns how often it woke."""
    end, wakes = user.app.now + seconds, 0
    while (rest := max(user.app.rest, 1 / 60)) <= end - user.app.now:
        user.frame(rest)
        wakes += 1
    return wakes


def begin(user, name="attack", actions=20, **tags):
    match, rng = new_match(name, seed=1), Random(1)
    for key, value in tags.items():
        match.set_tag(key, value)
    user.app.change_settings(motion=False, draw_pause=False)
    user.app.start(match)
    for _ in range(actions):
        user.app.screen.commit(rng.choice(match.game.legal(match.state)))
    user.frame(60 if not tags else 0)
    return match


def test_a_still_table_wakes_only_for_its_tooltip(user):
    begin(user)
    assert user.app.rest == inf
    user.hover("menu")
    assert sleep(user, 100) == 1
    assert "Menu (Esc)" in user.text()


def test_a_running_clock_wakes_about_once_a_second_and_is_not_paused(user):
    begin(user, clock="5+0")
    clock = user.app.screen.live.clock
    before = sum(clock.left)
    assert 20 <= sleep(user, 20.5) < 30
    assert (before - sum(clock.left), user.top()) == (pytest.approx(20_000, abs=20), "PlayScreen")


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_tick_builds_no_scene_and_shows_what_building_one_would(user, tabletop):
    user.app.change_settings(tabletop=tabletop)
    begin(user, clock="5+0")
    sleep(user, 5)
    before = user.app.scene
    sleep(user, 2)
    ticked = user.app.scene
    assert ticked.controls is before.controls
    user.app.refresh()
    assert before.stamps != ticked.stamps == user.app.scene.stamps


def test_a_clock_that_stands_for_long_does_not_take_that_for_the_machine_sleeping(user):
    begin(user, clock="5+0")
    user.choose("rules")
    assert sleep(user, 60) > 0
    user.press("escape")
    assert user.top() == "PlayScreen"


def test_the_computers_turn_keeps_the_window_awake_unless_a_menu_holds_it_up(user):
    match = new_match("attack", seed=1)
    match.set_tag(seat_tag(match.to_move), "easy")
    user.app.start(match)
    assert user.app.rest <= 0
    user.press("escape")
    user.wait_until(lambda: user.app.rest == inf)
    assert match.position().depth == 0


def test_autoplay_wakes_for_each_step(user):
    match = begin(user)
    user.app.view(match, at=match.history.root)
    user.press("space")
    sleep(user, 3.5)
    assert user.app.screen.replay.index == 4


@pytest.mark.parametrize("name", GAME_NAMES)
def test_foresight_finds_the_next_tables_art_and_leaves_the_game_alone(user, name):
    match, likely = begin(user, name, actions=6), LikelyScenes()
    journal, shown = list(match.journal), {stamp.art for stamp in user.app.scene.stamps}
    scenes = list(iter(lambda: likely.next_scene(user.app.top), None))
    assert {stamp.art for scene in scenes for stamp in scene.stamps} - shown
    assert match.journal == journal
    assert likely.next_scene(user.app.top) is None
