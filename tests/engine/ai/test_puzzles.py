"""Every bundled puzzle is proved again, from the rules alone and with none of the miner's search."""

import pickle
from collections import Counter
from functools import cache, reduce
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from engine import IllegalActionError, find_game
from engine.ai.advice import advise
from engine.ai.puzzles import find_puzzles, judge
from engine.games.attack.grid import NODES
from engine.games.attack.rules.scoring import best_trail
from engine.match.view import movers_view
from game.study.puzzles import bundled_puzzles

PUZZLES = bundled_puzzles()
THEMES = sorted({puzzle.theme for puzzle in PUZZLES})
ATTACK = find_game("attack")
SHARES = 4


def of(theme):
    return [puzzle for puzzle in PUZZLES if puzzle.theme == theme]


def solution(puzzle):
    return [find_game(puzzle.game).parse(f"{puzzle.solver}: {action}") for action in puzzle.solution]


def ends(state, draws=True):
    """Each position in which the turn can end, with a way there."""
    found = {}
    for action in ATTACK.legal(state):
        if draws or action.verb != "draw":
            after = ATTACK.apply(state, action)
            rest = ends(after, draws) if after.mover == state.mover else {after: ()}
            found |= {end: (action, *actions) for end, actions in rest.items()}
    return found


def prove(puzzle, works, draws=True):
    """The solution works, few turns do, and the judge agrees about those and a sample of the others."""
    start = puzzle.match().state
    turns = ends(start, draws)
    good = [end for end in turns if works(end)]
    assert reduce(ATTACK.apply, solution(puzzle), start) in good, puzzle.id
    assert len(good) * 10 <= len(turns), puzzle.id
    for end in good[:3]:
        assert judge(puzzle, turns[end]).status == "solved", puzzle.id
    refuted = []
    for end in Random(0).sample([end for end in turns if end not in good], 6):
        verdict = judge(puzzle, turns[end])
        assert verdict.status == "wrong", puzzle.id
        refuted.append((end, reduce(ATTACK.apply, verdict.refutation, end)))
    return refuted


def won(state, player):
    return ATTACK.outcome(state).winners == (player,)


def test_there_are_enough_in_order_of_difficulty():
    games, themes = Counter(p.game for p in PUZZLES), Counter(p.theme for p in PUZZLES)
    assert games["attack"] >= 150
    assert min(games["co-op"], games["z3r0d4y"]) >= 60
    for game in ("co-op", "z3r0d4y"):
        assert len({p.theme for p in PUZZLES if p.game == game and themes[p.theme] >= 10}) >= 3
    assert min(themes["final-turn"], themes["close-it-out"]) >= 40
    assert {"right-breach", "block", "steal"} <= themes.keys()
    assert len({p.id for p in PUZZLES}) == len({p.text for p in PUZZLES}) == len(PUZZLES)
    assert [p.difficulty for p in PUZZLES] == sorted(p.difficulty for p in PUZZLES)


def test_every_released_puzzle_keeps_the_id_by_which_progress_names_it():
    released = Path(__file__).with_name("released_puzzles.txt").read_text(encoding="utf-8").split()
    assert len(released) == 198
    assert {*released} <= {puzzle.id for puzzle in PUZZLES}


def test_final_turns():
    for puzzle in of("final-turn"):
        assert puzzle.match().state.phase == "endgame"
        prove(puzzle, lambda end, solver=puzzle.solver: won(end, solver))


@pytest.mark.parametrize("share", range(SHARES))
def test_closing_it_out(share):
    for puzzle in of("close-it-out")[share::SHARES]:

        def closed(end, solver=puzzle.solver):
            return not end.deck and not end.side(solver).pool

        def works(end, solver=puzzle.solver):
            return closed(end) and all(won(last, solver) for last in ends(end))

        for end, shown in prove(puzzle, works):
            assert not (closed(end) and won(shown, puzzle.solver)), puzzle.id


def can_breach(state):
    player = state.mover
    return any(
        after.side(player).exploit is not None or (after.mover == player and can_breach(after))
        for after in (ATTACK.apply(state, action) for action in ATTACK.legal(state)[::-1])
    )


@pytest.mark.parametrize("share", range(SHARES))
def test_blocks(share):
    for puzzle in of("block")[share::SHARES]:
        for end, shown in prove(puzzle, lambda end: not can_breach(end), draws=False):
            assert shown.side(end.mover).exploit is not None, puzzle.id


@cache
def longest(board, player, exploit):
    return 0 if exploit is None else max(best_trail(board, player, exploit, node).own for node in NODES)


@pytest.mark.parametrize("theme", ["right-breach", "steal"])
def test_longest_paths(theme):
    for puzzle in of(theme):
        solver = puzzle.solver

        def reached(end, solver=solver):
            return longest(end.board, solver, end.side(solver).exploit)

        goal = reached(reduce(ATTACK.apply, solution(puzzle), puzzle.match().state))
        assert f" {goal} {solver} segment" in puzzle.task
        for end, shown in prove(puzzle, lambda end, goal=goal: reached(end) >= goal, draws=False):
            assert ATTACK.scores(shown)[solver] == reached(end) < goal, puzzle.id


def test_coop_wins_whatever_is_hidden():
    for puzzle in of("win-this-turn"):
        match = puzzle.match()
        game, seen = match.game, match.game.view(match.state, puzzle.solver)
        assert reduce(game.apply, solution(puzzle), seen).ended_by == "patched", puzzle.id
        assert judge(puzzle, [game.parse(f"{puzzle.solver}: end")]).status == "wrong"


def explains(cards, note, solver):
    """Whether these credentials agree with a note. Only the solver's own are used to rule any out."""
    if note.seat != solver or note.target == "pile":
        return True
    shared = len({*cards} & {*note.cards})
    return abs(shared - note.amount) <= note.protected if note.kind == "hack" else not shared


def test_the_notes_leave_only_the_credentials():
    for puzzle in of("credentials"):
        match, solver = puzzle.match(), puzzle.solver
        notes = []
        for note in match.game.view(match.state, solver).notes:
            notes = [] if note.kind == "scramble" else [*notes, note]
        left = [c for c in combinations("0123456789", 4) if all(explains(c, n, solver) for n in notes)]
        keys = tuple(action.key for action in solution(puzzle)[:-1])
        assert left == [keys] == [tuple(sorted(match.state.credentials))], puzzle.id
        other = next(key for key in match.state.active.hand if key not in keys)
        attempt = [match.game.parse(f"{solver}: key {other}"), *solution(puzzle)[1:]]
        verdict = judge(puzzle, attempt)
        assert verdict.status == "wrong"
        assert verdict.why.startswith("In round ")
        assert reduce(match.game.apply, [*attempt, *verdict.refutation], match.state).notes[-1].matches == 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_solution_is_going_until_its_last_action(theme):
    for puzzle in pickle.loads(pickle.dumps(of(theme))):
        actions = solution(puzzle)
        statuses = [judge(puzzle, actions[:count]).status for count in range(len(actions) + 1)]
        assert statuses == ["going"] * len(actions) + ["solved"], puzzle.id


@pytest.mark.parametrize("theme", THEMES)
def test_a_puzzle_is_found_again_with_its_id_and_no_names(theme):
    puzzle = of(theme)[0]
    match = puzzle.match()
    match.set_tag(f"{puzzle.solver}-name", "Ada")
    assert puzzle in find_puzzles(match)


def test_drawing_and_resigning_are_wrong_and_an_illegal_action_is_refused():
    puzzle = next(each for each in of("block") if "draw" in each.match().legal())
    for action in ("draw", "resign"):
        assert judge(puzzle, [ATTACK.parse(f"{puzzle.solver}: {action}")]).status == "wrong"
    with pytest.raises(IllegalActionError):
        judge(puzzle, [ATTACK.parse(f"{puzzle.solver}: steal 13")])


def test_the_hint_takes_a_sure_win_before_a_wider_one_that_it_only_expects():
    for puzzle in of("close-it-out")[:5]:
        match, actions = puzzle.match(), []
        while judge(puzzle, actions).status == "going":
            actions.append(advise(movers_view(match), "hard").action)
            match.play(actions[-1])
        assert judge(puzzle, actions).status == "solved"
