"""The review's summary, and reasons shown on each table."""

from math import dist

import pytest

from engine import GAME_NAMES, new_match
from engine.ai.brain import Advice, Reason, find_brain
from engine.ai.review import Find, Mistake, Review, Swing
from game.study.reviews import keep_review
from game.tables.reasons import draw_aim, draw_reason
from game.tables.table import table_for
from game.ui.art import paint_box
from game.ui.scene import Scene
from tests.game.games import cut, example, first_position
from tests.game.legibility import faults

EXAMPLES = {"attack": "thieves", "co-op": "lost-to-outbreaks", "z3r0d4y": "admin-wins"}
LONG = " ".join(["Gives the other side a long way round"] * 4)[:-10] + "."
HINDSIGHT = "The graph knows what was hidden."


def reviewed(user, match):
    """With a review whose every figure is known, and whose reasons are as long as any may be."""
    line, side_of = match.shown.line(), find_brain(match.game.name).side_of
    chances = [dict.fromkeys(map(side_of, match.players), 0.54) for _ in line]
    choices = [p.depth for p in line[8:-1] if line[p.depth + 1].action.actor == p.state.mover]
    mistakes = []
    for at in [at for at in choices if len(match.game.legal(line[at].state)) > 1][:9]:
        played = line[at + 1].action
        better = next(each for each in match.game.legal(line[at].state) if each != played)
        mistakes.append(
            Mistake(at, played, Advice(better, ""), 0.54, 0.42, Reason(LONG), "A draw.", HINDSIGHT)
        )
    player = mistakes[0].played.actor
    deciding = [
        Swing(at, player, side_of(player), 0.54, 0.3, cause, LONG)
        for at, cause in ((mistakes[0].at, "mistake"), (choices[-4], "luck"), (choices[-2], "play"))
    ]
    finds = {seat: Find(index, line[index + 1].action, LONG) for index, seat in enumerate(match.players)}
    accuracy = {seat: 61 + index for index, seat in enumerate(match.players)}
    keep_review(match, line, review := Review(chances, mistakes, [], accuracy, deciding, finds, ""))
    user.app.view(match)
    user.frame()
    user.press("ctrl+r")
    return review


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_row_of_the_summary_is_one_press_from_its_position(user, game):
    review, screen = reviewed(user, cut(EXAMPLES[game], game=game)), user.app.screen
    assert "61%" in user.text() and "62%" in user.text()
    assert faults(user.app.scene) == []
    rows = {f"find:{seat}": find.at for seat, find in review.finds.items()}
    rows |= {f"decided:{n}": each.at + (each.cause != "mistake") for n, each in enumerate(review.deciding)}
    for key, at in rows.items():
        user.click(key)
        assert (screen.replay.index, screen.summary.is_open) == (at, False)
        assert LONG in user.text()
        user.click("summary")


def test_the_summary_has_room_for_a_full_table(user):
    match = new_match("co-op", {"seats": "4"}, seed=1)
    while match.to_move:
        match.play(match.legal()[0])
    reviewed(user, match)
    assert "64%" in user.text()
    assert faults(user.app.scene) == []


def test_a_mistake_has_the_graphs_chances_with_luck_and_hindsight_apart(user):
    review = reviewed(user, cut("thieves"))
    user.click("mistake:1")
    for words in ("54% → 42%", "Then luck, to 54%. A draw.", HINDSIGHT, LONG, "played", "best"):
        assert words in user.text()
    user.app.screen.reviewer.go_to(review.mistakes[8].at)
    user.frame()
    assert {"mistake:8", "better"} <= {key for key, each in user.controls.items() if each.kind != "keys"}


def outlined_rows(user):
    boxes = (stamp for stamp in user.app.scene.stamps if stamp.art.painter is paint_box)
    outlined = {box.rect for box in boxes if box.art.arguments[1]}
    return [key for key, each in user.controls.items() if key.startswith("row:") and each.rect in outlined]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_list_outlines_the_mistake_and_not_the_action_before_it(user, game):
    review, screen = reviewed(user, cut(EXAMPLES[game], game=game)), user.app.screen
    for index, mistake in enumerate(review.mistakes[:5]):
        user.click(f"mistake:{index}")
        assert outlined_rows(user) == [f"row:{screen.reviewer.line[mistake.at + 1].number}"]


def test_words_that_overflow_the_caption_are_one_press_away(user):
    match = cut("thieves")
    review = reviewed(user, match)
    wordy = review.mistakes[0]._replace(why=Reason(f"{LONG} {LONG}"))
    keep_review(match, match.shown.line(), review._replace(mistakes=[wordy]))
    user.app.view(match)
    user.click("mistake:0")
    assert faults(user.app.scene) == [] and HINDSIGHT not in user.text()
    user.click("more")
    assert HINDSIGHT in user.text()


def test_back_from_a_retry_is_where_it_began(user):
    review = reviewed(user, cut("thieves", red_seat="hard"))
    user.click("learn", "back")
    assert user.app.screen.summary.is_open
    user.click("mistake:1", "menu", "views", "as:blue", "learn", "back")
    screen = user.app.screen
    assert (screen.replay.index, screen.viewer, screen.review) == (review.mistakes[1].at, "blue", review)


def test_first_results_show_while_the_rest_is_worked_out(user):
    user.app.view_file(example("thieves"))
    user.frame()
    user.press("ctrl+r")
    screen = user.app.screen
    assert "Reviewing the game" in user.text()
    user.wait_until(lambda: screen.reviewer.so_far and len(screen.reviewer.so_far.chances) > 2)
    assert screen.reviewer.running and "accuracy" in user.text()
    assert "learn" not in user.controls
    user.click("review")
    assert "accuracy" not in user.text() and "summary" not in user.controls


def test_a_game_played_by_hints_is_reviewed_as_faultless(user):
    user.app.start(new_match("co-op", {"hands": "open"}, seed=3))
    for _ in range(4):
        user.wait_until(lambda: not user.controls["hint"].refusal)
        user.click("hint")
        user.wait_until(lambda: user.app.screen.table.hint)
        user.app.screen.commit(user.app.screen.table.hint)
        user.frame(9)
    user.app.view(user.match)
    user.frame()
    user.click("menu", "views", "as:all", "confirm")
    user.press("ctrl+r")
    user.wait_until(lambda: user.app.screen.review)
    review = user.app.screen.review
    assert len(review.chances) == user.match.history.current.depth + 1 >= 4 and review.mistakes == []
    assert "100%" in user.text()


def table_at(game, depth):
    match = cut(EXAMPLES[game], depth, game)
    return table_for(match, match.history.current, match.to_move)


def marks(draw, *arguments):
    draw(scene := Scene(), *arguments)
    return [stamp.rect.centre for stamp in scene.stamps]


def near(points, spot, reach=1):
    return any(dist(point, spot) <= reach for point in points)


@pytest.mark.parametrize(
    ("game", "path", "words", "named"),
    [
        ("attack", ("c3n", "c4e"), "Connects you to the firewall through d5.", "d5"),
        ("co-op", ("san-francisco", "tokyo"), "Lets St. Petersburg break out.", "st-petersburg"),
        ("z3r0d4y", ("a", "b"), "Reaches the Central District.", None),
    ],
)
def test_a_reason_dots_its_path_and_rings_the_place_that_it_names(game, path, words, named):
    table = table_at(game, 20)
    spots = table.spots()
    named = named or next(cell for cell, name in table.place_names().items() if "Central" in name)
    drawn = marks(draw_reason, table, Reason(words, path))
    assert all(near(drawn, spots[place], 20) for place in path)
    assert [place for place, spot in spots.items() if near(drawn, spot)] == [named]


def test_a_hint_shows_the_path_that_it_would_score():
    depth = first_position("thieves", "attack", lambda state: any(cut("thieves").game.scores(state).values()))
    table, action = table_at("attack", depth - 1), cut("thieves", depth).history.current.action
    path = table.path_of([action])
    assert len(path) > 1
    assert all(near(marks(draw_aim, table, [action], ""), table.spots()[node], 20) for node in path)


def test_luck_rings_the_city_that_broke_out():
    depth = first_position(EXAMPLES["co-op"], "co-op", lambda state: state.outbreaks)
    table = table_at("co-op", depth)
    assert len(table.struck()) == table.state.outbreaks
    assert all(
        f"Outbreak in {table.place_names()[place]}"
        in " ".join(table.news(table.view.before, table.state, table.view.names))
        for place in table.struck()
    )
