"""The co-op's goals and z3r0d4y's races: the judge agrees with the rules about any attempt."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.ai.puzzles import judge
from engine.games.coop.rules.malware import infected
from engine.games.coop.world import COLOUR_OF, COLOURS
from tests.engine.ai.test_puzzles import explains, of, solution


def some(theme, count):
    """Every puzzle's own answer is checked. Trying all the other answers is too slow for every one."""
    return Random(0).sample(of(theme), min(count, len(of(theme))))


def breaks_out(state):
    """With some card that could be turned. The clues only say how deep the last shuffles reach."""
    depth = min(clue.within for clue in state.clues if clue.within >= state.rate)
    ends = (infected(state, "infection", card, 1) for card in state.infection_deck[:depth])
    return not state.holiday and any(end.outbreaks > state.outbreaks for end in ends)


def eradicated(state):
    return sum(not any(state.count_at(place, c) for place in COLOUR_OF) for c in state.patched)


def teammate_can_patch(state):
    return any(
        [COLOUR_OF.get(card) for card in member.hand].count(colour)
        >= 5 - (member.role == "software-developer")
        for member in state.team
        for colour in COLOURS
        if member.seat != state.turn.seat and colour not in state.patched
    )


GOALS = {
    "no-outbreak": lambda start, end: not breaks_out(end),
    "eradicate": lambda start, end: eradicated(end) > eradicated(start),
    "hand-over": lambda start, end: teammate_can_patch(end),
    "deny": lambda start, end: any(note.target == "progress" for note in end.notes[len(start.notes) :]),
    "quick-hack": lambda start, end: end.phase == "keys",
    "admin-wins": lambda start, end: end.winners == ("admin",),
}


def after(game, state, action):
    """Short of the co-op's draw."""
    assert not game.refusal(state, action)
    return game.run_on(game.take(state, action), until=lambda state: state.phase == "draw")


@pytest.mark.parametrize("theme", GOALS)
def test_any_attempt_is_judged_by_the_goal(theme):
    rng, verdicts = Random(0), Counter()
    for puzzle in some(theme, 8):
        match, answer = puzzle.match(), solution(puzzle)
        game, start = match.game, match.state
        assert not GOALS[theme](start, start), puzzle.id
        for kept in (*range(len(answer)), *range(len(answer) + 1)):
            state, actions = start, []
            while (verdict := judge(puzzle, actions)).status == "going":
                actions.append(answer[len(actions)] if len(actions) < kept else rng.choice(game.legal(state)))
                state = after(game, state, actions[-1])
            assert (verdict.status == "solved") == GOALS[theme](start, state), (puzzle.id, actions)
            assert len(verdict.why.split()) <= 30, verdict.why
            verdicts[verdict.status] += 1
        assert verdict.status == "solved", puzzle.id
    assert verdicts["wrong"] > verdicts["solved"] > 0


@pytest.mark.parametrize("theme", GOALS)
def test_every_solution_reaches_its_goal_with_nothing_that_is_hidden(theme):
    for puzzle in of(theme):
        match = puzzle.match()
        seen, state = match.game.view(match.state, puzzle.solver), match.state
        for action in solution(puzzle):
            seen, state = after(match.game, seen, action), after(match.game, state, action)
        assert GOALS[theme](match.state, state), puzzle.id


def test_a_sure_hack_is_any_that_matches_three_of_every_set_left():
    for puzzle in some("sure-hack", 4):
        match, solver = puzzle.match(), puzzle.solver
        notes = []
        for note in match.game.view(match.state, solver).notes:
            notes = [] if note.kind == "scramble" else [*notes, note]
        cards = "0123456789" + "x" * (match.state.setup.advanced and len(notes) < len(match.state.notes))
        left = [{*c} for c in combinations(cards, 4) if all(explains(c, note, solver) for note in notes)]
        assert {*match.state.credentials} in left, puzzle.id
        assert f"leaves {len(left)} sets" in puzzle.task, puzzle.id
        for keys in combinations(match.state.active.hand, 4):
            attempt = [
                match.game.parse(f"{solver}: {each}") for each in (*(f"key {k}" for k in keys), "send")
            ]
            sure = all(len(each.intersection(keys)) >= 3 for each in left)
            assert (judge(puzzle, attempt).status == "solved") == sure, (puzzle.id, keys)
