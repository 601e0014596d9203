"""What the co-op's table shows and sounds: marks, moments, hints and endings."""

import pytest

from engine import load, new_match
from engine.core.game import EVERYTHING
from engine.games.coop.state import Clue
from game.study.lessons_and_rulebook import lessons
from game.tables.coop.art import pieces
from game.tables.coop.ending import deeds
from game.tables.coop.layout import SPOTS, threat_rect
from game.tables.coop.piles import near_the_top
from game.tables.table import table_for
from game.ui.scene import Scene
from tests.game.games import actions, cut, example, play
from tests.game.legibility import faults


def marked(user):
    rects = {stamp.rect for stamp in user.app.scene.stamps if stamp.art == pieces.threat()}
    return {place for place in SPOTS if threat_rect(place) in rects}


def test_the_map_marks_the_cards_that_went_back_on_top(user):
    user.app.start(cut("win", 0, "co-op"))
    user.frame(9)
    assert marked(user) == set()
    user.app.start(cut("win", 60, "co-op"))
    user.frame(9)
    assert marked(user) == set(user.match.state.infection_deck[:4])


def test_marks_reach_as_deep_as_the_next_infections_and_keep_a_search_secret():
    clues = Clue(("lima",), 1), Clue(("essen", "paris"), 3), Clue(("tokyo",), 4), Clue(("cairo",), 2, "p1")
    assert near_the_top(new_match("co-op", seed=1).state.replace(clues=clues)) == ["lima", "essen", "paris"]


def test_pointing_at_a_card_finds_its_place(user):
    def rings():
        return sum(stamp.rect.centre == SPOTS["jakarta"] for stamp in user.app.scene.stamps)

    user.app.start(cut("win", 60, "co-op"))
    user.frame(9)
    before = rings()
    user.hover("card:jakarta")
    assert rings() == before + 1


@pytest.mark.parametrize(
    ("name", "at", "title", "sound", "last_sound"),
    [
        ("win", 77, "Zero Day Discovery", "discovery", "discovery"),
        ("win", 140, "Red is patched", "patch", "finish"),
        ("lost-to-outbreaks", 90, "Outbreak 4: Moscow", "outbreak", "defeat"),
    ],
)
def test_a_big_moment_is_heard_as_it_is_shown(user, name, at, title, sound, last_sound):
    sounds = []
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.app.start(cut(name, at, "co-op"))
    user.frame()
    play(user, actions(name, "co-op")[at])
    for _ in range(40):
        if sound in sounds:
            break
        assert title not in user.text()
        user.frame(0.5)
    assert title in user.text()
    assert faults(user.app.scene) == []
    for _ in range(30):
        user.frame(1)
    assert sounds[-1] == last_sound


def test_the_ending_tells_what_each_player_did():
    match = load(example("win", "co-op"))
    view = table_for(match, match.history.current, EVERYTHING).view
    removals = sum(line.startswith("p3: remove") for line in actions("win", "co-op"))
    assert deeds(view, "p3") == [
        "Patched yellow and red",
        f"{removals} clean-ups",
        "1 host installed",
        "19 moves",
    ]


def test_a_hinted_hop_is_not_lit_on_the_way_to_another_place(user):
    user.app.start(new_match("co-op", {"roles": "white-hat-hacker, sysadmin"}, seed=11))
    user.frame()
    while user.match.to_move != "p1" or not user.match.state.taking_actions:
        play(user, user.match.game.legal(user.match.state)[-1].line)
    table = user.app.screen.table
    hop = next(action for action in table.legal if action.line.startswith("p1: hop cairo"))
    for place, lit in (("cairo", 1), ("khartoum", 0)):
        user.click(f"place:{place}")
        scene, table.hint = Scene(), hop
        table.draw(scene)
        table.draw_menus(scene)
        assert "way:hop" in (*scene.controls, *table.picker.pressed)
        assert len(scene.spotlit) == lit
        user.press("escape")


def test_the_outbreak_lesson_always_has_the_outbreak_that_it_tells_of():
    lesson = next(each for each in lessons("co-op") if each.title == "Discoveries and outbreaks")
    for _ in range(5):
        match = lesson.position.match()
        match.play("p1: end")
        told = [(news.kind, news.place, len(news.cubes)) for news in match.state.news]
        assert [step for step in told if step[0] in ("discovery", "outbreak")] == [
            ("discovery", "santiago", 3),
            ("outbreak", "chicago", 5),
        ]
