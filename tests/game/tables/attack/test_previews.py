"""Seeing what an action would give, and making it with one press."""

import pytest

from engine import load
from engine.games.attack.events import Move, Place
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_BY_NAME, NODE_NAMES
from engine.games.attack.rules.scoring import prospect, score
from engine.games.attack.state import PLAYERS
from game.study.lessons_and_rulebook import lessons
from game.tables.attack import art
from game.tables.attack.layout import CELL_RECTS, DISCARDS, NODE_CENTRES, cell_at
from game.tables.attack.previews import preview_of
from tests.game.games import cut, example, play
from tests.game.legibility import faults

ENDGAME = "rulebook-endgame"


def start(user, match, **settings):
    user.app.change_settings(motion=False, **settings)
    user.app.start(match)
    user.frame()


def last(user):
    return user.match.history.current.action.line


def red_can_lengthen():
    """Tile 9 on d2, turned twice, takes Red from 6 to 9."""
    match = next(each for each in lessons("attack") if each.title == "When to steal").position.match()
    match.play("move d1e")
    match.play("move d1s")
    return match


def lit(user):
    glow = art.wire_glow("blue", (0, 1), 1).painter
    stamps = (
        stamp for stamp in user.app.scene.stamps if stamp.art.painter is glow and stamp.art.arguments[2] == 1
    )
    return sorted((cell_at(stamp.rect.centre), stamp.art.arguments[0]) for stamp in stamps)


@pytest.mark.parametrize("name", [ENDGAME, "both-ghost", "last-discard"])
def test_a_preview_made_without_the_secrets_is_what_the_rules_then_give(name):
    checked = 0
    for position in load(example(name)).history.current.line():
        state = position.state
        for action in GAME.legal(state):
            if isinstance(action, Move | Place):
                shown, real = (
                    preview_of(GAME.view(state, action.actor), action).after,
                    GAME.apply(state, action),
                )
                assert [score(shown, p) for p in PLAYERS] == [score(real, p) for p in PLAYERS]
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("position", [lambda: cut(ENDGAME, 51), red_can_lengthen])
def test_the_table_shows_the_scores_and_paths_of_each_action_pointed_at(user, position):
    start(user, position())
    state = user.match.state
    for action in (each for each in GAME.legal(state) if isinstance(each, Move | Place)):
        selection = user.app.screen.table.selection
        selection.put_down()
        if isinstance(action, Place):
            selection.tile, selection.angles[action.tile] = action.tile, action.degrees
        user.app.refresh()
        user.hover(f"cell:{CELL_NAMES[action.cell]}" if selection.tile else f"node:{NODE_NAMES[action.node]}")
        after, plate, links = GAME.apply(state, action), [], set()
        for player in PLAYERS:
            was, (own, purple, path) = score(state, player).own, score(after, player)
            plate.append(f"{was}→" * (was != own) + f"{own} +{purple} purple")
            links |= {(link.cell, link.colour, frozenset(link[2:])) for link in path}
        assert " ".join(plate) in user.text(), action.line
        if score(after, action.actor).path:
            assert lit(user) == sorted(link[:2] for link in links), action.line


@pytest.mark.parametrize("previews", [True, False])
def test_a_preview_follows_the_keyboard_and_a_drag_unless_it_is_turned_off(user, previews):
    start(user, red_can_lengthen(), previews=previews)
    user.click("tile:9", "red:rotate", "red:rotate")
    user.drag("tile:9", "cell:d2", drop=False)
    assert ("6→9" in user.text()) == previews
    assert faults(user.app.scene) == []
    user.let_go("cell:d2")
    assert score(user.match.state, "red").own == 9

    start(user, cut(ENDGAME, 51))
    for _ in user.controls:
        if user.app.scene.hot != "node:e3n":
            user.press("tab")
    assert (user.app.scene.hot, "7→13" in user.text()) == ("node:e3n", previews)


@pytest.mark.parametrize("previews", [True, False])
def test_before_the_breach_the_table_shows_the_path_in_prospect(user, previews):
    start(user, cut(ENDGAME, 46), previews=previews)
    for player in PLAYERS:
        own = prospect(user.match.state, player).own
        assert own > 0
        assert (f"In prospect {own} no score yet" in user.text()) == previews
    assert ("Score 0" in user.text()) != previews


def test_a_double_click_on_a_node_moves_once(user):
    start(user, cut(ENDGAME, 50))
    user.double_click("node:c2e")
    assert (last(user), user.match.history.current.depth) == ("blue: move c2e", 51)
    assert not user.app.screen.table.selection.busy


def test_a_node_under_the_other_token_can_be_clicked(user):
    line = load(example("both-ghost")).history.current.line() + load(example(ENDGAME)).history.current.line()
    meeting = next(p for p in line if Move(p.state.mover, p.state.waiting.token) in GAME.legal(p.state))
    name = "both-ghost" if line.index(meeting) == meeting.depth else ENDGAME
    start(user, cut(name, meeting.depth), confirm=False)
    user.click(NODE_CENTRES[meeting.state.waiting.token])
    assert user.match.history.current.action == Move(meeting.state.mover, meeting.state.waiting.token)


def test_with_a_tile_in_hand_a_click_by_a_node_places_it(user):
    start(user, lessons("attack")[2].position.match())
    x, y = NODE_CENTRES[NODE_BY_NAME["c3s"]]
    assert user.app.scene.control_at((x, y)).key == "node:c2n"
    user.click("tile:2")
    assert user.app.scene.control_at((x, y)).key.startswith("cell:")
    user.click("cell:b3")
    assert last(user) == "blue: place 2 b3 0"


@pytest.mark.parametrize("line", ["red: place 9 d2 180", None])
def test_a_hint_can_be_clicked(user, line):
    start(user, red_can_lengthen())
    hint = GAME.parse(line) if line else next(a for a in GAME.legal(user.match.state) if isinstance(a, Move))
    if not line:
        user.click("tile:9")
    table, scene = user.app.screen.table, type(user.app.scene)()
    table.hint = hint
    table.draw(scene)
    scene.control_at(CELL_RECTS[hint.cell].centre if line else NODE_CENTRES[hint.node]).act()
    assert user.match.history.current.action == hint


def test_the_deck_draws_and_the_discards_take_a_dropped_tile(user):
    start(user, cut(ENDGAME, 56))
    assert "Move or draw." in user.text()
    user.click("deck")
    assert last(user) == "blue: draw"
    assert "Move or discard." in user.text()
    user.drag("tile:1", DISCARDS.centre)
    assert last(user) == "blue: discard 1"


def test_the_last_turn_stays_in_sight(user):
    start(user, lessons("attack")[2].position.match())
    for line in ("blue: draw", "blue: steal 1"):
        play(user, line)
    assert [user.text().count(word) for word in ("Drawn", "Stolen")] == [1, 1]
    start(user, cut(ENDGAME, 52))
    arrowhead = art.chevron(0, art.WHITE).painter
    assert sum(stamp.art.painter is arrowhead for stamp in user.app.scene.stamps) == 2 * 8


def test_a_computers_panel_has_no_buttons(user):
    start(user, cut(ENDGAME, 50, red_seat="easy"))
    assert {key.partition(":")[0] for key in user.controls} & set(PLAYERS) == {"blue"}


def test_with_patterns_a_lit_path_hides_no_other_line(user):
    start(user, cut(ENDGAME, 52), patterns=True)
    user.app.screen.table.view = user.app.screen.table.view.replace(past=(), earlier=())
    user.app.refresh()
    user.frame()
    # Where the red line of b4 runs into b3n, beside the lit blue arc.
    x, y = NODE_CENTRES[NODE_BY_NAME["b3n"]]
    px, py = user.pixel((x - 5, y - 12))
    red, _, blue = user.screenshot().getpixel((px, user.window.height - 1 - py))
    assert red > blue


@pytest.mark.parametrize("title", ["The longest path", "How the game ends"])
def test_a_lessons_card_keeps_off_a_full_board(user, title):
    user.app.open_lesson("attack", [each.title for each in lessons("attack")].index(title))
    user.frame()
    cells = [control.rect for key, control in user.controls.items() if key.startswith("cell:")]
    assert len(cells) == len(CELL_RECTS)
    assert not any(map(user.controls["card"].rect.overlaps, cells))
