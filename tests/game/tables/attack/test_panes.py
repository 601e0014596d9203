"""The table on a phone and in words, with no browser."""

import re

import pytest

from engine import load
from engine.core.game import ONLOOKER
from engine.games.attack.events import Move, Place
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from game.tables.attack.action_words import KINDS
from game.tables.upright import WIDTH
from game.ui.art import paint_text
from tests.game.games import cut, each_verb, example
from tests.game.tables.attack.tapping import make
from tests.game.tables.phone import Phone


def positions(name, step=1):
    match = load(example(name))
    return [(match, position) for position in match.history.current.line()[::step] if position.state.mover]


def midgame():
    """Red is to move, and can place on three cells, move, breach, draw and steal."""
    for match, position in positions("hard-against-hard")[24:]:
        phone = Phone(match, position)
        if len({action.cell for action in phone.table.legal if isinstance(action, Place)}) > 2:
            return phone
    raise AssertionError("the example has no such position")


@pytest.mark.parametrize("verb", sorted(KINDS.keys() - {"resign"}))
def test_each_kind_of_action_is_made_by_taps(verb):
    """Resigning is in the page's menu."""
    action, name, depth = next(each for each in each_verb("attack") if each[0].verb == verb)
    phone = Phone(cut(name, depth))
    make(action, phone.press, phone.prompt)
    assert (phone.acted, phone.refused) == ([action], [])


@pytest.mark.parametrize("start", [midgame, lambda: Phone(cut("thieves", 0))], ids=["midgame", "opening"])
def test_every_legal_action_can_be_tapped_or_taken_from_a_hint(start):
    phone = start()
    legal = list(phone.table.legal)[:: 1 if start is midgame else 7]
    for action in legal:
        make(action, phone.press, phone.prompt)
        phone.table.taps.put_down()
        phone.table.hint = action
        assert phone.scene().spotlit or action.verb in ("move", "end")
        phone.tap("Try the hint")
        next(command for command in phone.table.choices().commands if command.primary).act()
        phone.table.taps.put_down()
        phone.table.hint = None
    assert phone.acted == [action for action in legal for _ in range(2)]


def test_no_tap_on_a_piece_is_final():
    phone = midgame()
    for first in phone.scene().controls.values():
        first.act()
        for second in phone.scene().controls.values():
            second.act()
            second.act()
        phone.tap("Cancel")
    assert (phone.acted, phone.refused) == ([], [])


def test_a_tapped_node_shows_the_score_there_and_another_can_be_tried():
    phone = Phone(cut("rulebook-endgame", -6))
    for node, purple in (("b2e", 7), ("b1w", 9)):
        phone.tap(f"Node {NODE_NAMES[phone.table.game.parse(f'red: move {node}').node]}")
        words = [stamp.art.arguments[0] for stamp in phone.scene().stamps if stamp.art.painter is paint_text]
        assert f"+{purple} purple" in words


@pytest.mark.parametrize("name", ["hard-against-hard", "thieves", "pool-limit"])
def test_it_fits_a_thumb_and_can_be_read(name):
    for match, position in positions(name, 5):
        phone = Phone(match, position)
        if all(len(position.state.side(player).pool) <= 5 for player in match.players):
            assert sum(pane.height for pane in phone.table.panes()) * 360 / WIDTH <= 580
        phone.check_fit()
        for key in ("token", *(f"tile:{tile}" for tile in position.state.active.pool[:1])):
            phone.press(key).check_fit()


@pytest.mark.parametrize("seat", ["red", ONLOOKER])
def test_who_waits_has_nothing_to_tap_and_hears_nothing_of_the_other_hand(seat):
    match = cut("thieves", 0)
    assert match.to_move == "blue"
    phone = Phone(match, seat=seat)
    said = phone.table.described()
    assert not phone.scene().controls
    assert said["Blue's hand"] == ["5 tiles, face down."]
    assert "Cells in reach" not in said
    unseen = {int(tile) for tile in re.findall(r"tile (\d+)", " ".join(said["Deck"]))}
    assert unseen == {
        *match.state.deck,
        *match.state.active.pool,
        *match.state.waiting.pool * (seat != "red"),
    }


def test_the_words_give_exactly_the_legal_moves_and_placements():
    for match, position in positions("hard-against-hard", 3)[1:]:
        table = Phone(match, position).table
        said = table.described()
        moves = [re.match(r"\w+", line)[0] for line in said.get("Moves in reach", ())]
        assert moves == [NODE_NAMES[action.node] for action in table.legal if isinstance(action, Move)]
        assert {
            (line[:2], int(tile), int(angle))
            for line in said.get("Cells in reach", ())
            for tile, angles in re.findall(r"Tile (\d+) fits at (.*?)°", line)
            for angle in re.findall(r"\d+", angles)
        } == {(CELL_NAMES[a.cell], a.tile, a.degrees) for a in table.legal if isinstance(a, Place)}


def test_the_words_tell_lines_as_they_lie_and_a_hint_without_its_marks():
    phone = midgame()
    phone.table.hint = phone.table.game.parse("red: place 23 d5 270")
    said = phone.table.described()
    assert "Hint: place tile 23 on d5, turned 270°." in said["Turn"]
    assert "Tile 23: blue north to south, purple north to east, red north to west." in said["Your pool"]
    assert "c5n on the firewall: a breach." in said["Moves in reach"]
    assert "Blue: Ghost token at b4e by empty b4, and Exploit at a2w." in said["Tokens"]
    phone.tap("Try the hint")
    assert phone.table.described()["Your choice"][0] == (
        "You hold tile 23, turned 270°: blue east to west, purple north to west, red south to west."
    )


def test_the_ending_has_the_winners_path_first():
    table = Phone(cut("rulebook-endgame"), seat="blue").table
    assert [pane.title for pane in table.panes()] == ["Red's path", "Blue's path"]
    assert "Red has a score of 13 red and 9 purple." in table.described()["Scores and paths"]
