import json
from pathlib import Path
from random import Random

import pytest

from engine import load
from engine.games.attack.board import EMPTY_BOARD
from engine.games.attack.grid import CELL_BY_NAME, CELLS, FIREWALL, NODE_BY_NAME, NODE_CELLS, NODES, members
from engine.games.attack.rules.scoring import best_trail, prospect, score
from engine.games.attack.state import PLAYERS
from engine.games.attack.tiles import ANGLES, TILES
from tests.engine.games.attack.setups import DATA, shown, table

REPLAYS = Path(__file__).parents[4] / "replays/attack"
WEST = "b3=22 a3=2"


def blue_score(board, token):
    return shown(table(board, blue_at=token), "blue.score")


def test_a_path_may_change_colour_and_purple_is_counted_apart():
    assert blue_score("a3=2 b3=3", "a3w>b2n") == [1, 1]


def test_the_longest_way_counts_not_the_shortest():
    # On tile 13: blue to the south, then purple to the north, beats blue straight to the north.
    assert blue_score(WEST, "a3w>c3n") == [3, 1]


def test_nodes_may_repeat_but_segments_may_not():
    # The path reaches b3e, goes once round tile 13's triangle, and is back on b3e.
    assert blue_score(WEST, "a3w>b3e") == [4, 1]


def test_a_dead_end_adds_nothing():
    assert blue_score(WEST, "a3w>a3e") == [1, 0]


def test_the_other_colour_is_no_part_of_a_path():
    assert blue_score(WEST, "a3w>c3e") == [0, 0]


def test_without_a_ghost_or_with_it_on_the_exploit_the_score_is_nothing():
    # A second tile 13 puts a loop through the Exploit, which would otherwise score 2 and 1.
    assert blue_score("a3=13", "a3w!") == blue_score("a3=13", "a3w>a3w") == [0, 0]
    assert blue_score(WEST, "a3e") == [0, 0]


def test_the_rulebook_figure_goes_to_red_on_purple():
    state = load(DATA / "rulebook-endgame.txt").state
    assert shown(state, "blue.score", "red.score", "winner") == ([13, 1], [13, 9], "red")
    red = state.side("red")
    assert_is_trail(score(state, "red"), state.board, "red", red.exploit, red.token)


def assert_is_trail(result, board, player, start, end):
    assert [start, *(link.end for link in result.path)] == [*(link.start for link in result.path), end]
    used = [(link.colour, link.cell, frozenset(link[2:])) for link in result.path]
    there = {(link.colour, link.cell, frozenset(link[2:])) for link in board.links(player, "purple")}
    assert len(set(used)) == len(used)
    assert set(used) <= there
    colours = [link.colour for link in result.path]
    assert (colours.count(player), colours.count("purple")) == (result.own, result.purple)


def brute_force(links, start):
    """The best score at each node, by walking every trail from the start."""
    best = {}

    def walk(node, unused, own, purple):
        best[node] = max(best.get(node, (0, 0)), (own, purple))
        for link in unused:
            if node in (link.start, link.end):
                other = link.end if node == link.start else link.start
                is_purple = link.colour == "purple"
                walk(other, unused - {link}, own + (not is_purple), purple + is_purple)

    walk(start, frozenset(links), 0, 0)
    return best


@pytest.mark.parametrize("seed", range(40))
def test_scores_equal_a_brute_force_search(seed):
    rng = Random(seed)
    board = EMPTY_BOARD
    count = rng.randint(16, 25)
    for tile, cell in zip(rng.sample(TILES, count), rng.sample(CELLS, count), strict=True):
        board = board.lay(tile, cell, rng.choice(ANGLES))
    for player in ("blue", "red"):
        links = board.links(player, "purple")
        start = rng.choice(links).start
        for end, expected in brute_force(links, start).items():
            if end != start:
                result = best_trail(board, player, start, end)
                assert result[:2] == expected
                assert_is_trail(result, board, player, start, end)


@pytest.mark.parametrize("name", ["rulebook-endgame", "hard-against-hard"])
def test_the_path_in_prospect_is_the_best_score_from_any_start_that_is_still_open(name):
    def starts(board, side):
        if side.exploit is not None:
            return {side.exploit}
        wall, reached = set(members(FIREWALL)), {side.token}
        while more := {n for at in reached - wall for n in members(board.reach(side.player, at))} - reached:
            reached |= more
        return {n for n in reached if n in wall or any(not board.cells[cell] for cell in NODE_CELLS[n])}

    for position in load(REPLAYS / f"{name}.zday").history.current.line()[::6]:
        state, board = position.state, position.state.board
        for player in PLAYERS:
            own, purple, path = prospect(state, player)
            open_to = starts(board, state.side(player))
            scores = [best_trail(board, player, start, end)[:2] for start in open_to for end in NODES]
            assert (own, purple) == max(scores, default=(0, 0))
            assert len(path) == own + purple
            assert not path or path[0].start in open_to


def test_the_dense_board_scores_as_listed():
    case = json.loads((DATA / "dense-board.json").read_text())
    board = EMPTY_BOARD
    for cell, (tile, degrees) in case["board"].items():
        board = board.lay(tile, CELL_BY_NAME[cell], degrees)
    exploit, listed = NODE_BY_NAME[case["exploit"]], case["score_with_ghost_at"]
    found = {
        node: list(best_trail(board, case["player"], exploit, NODE_BY_NAME[node])[:2]) for node in listed
    }
    assert found == listed
