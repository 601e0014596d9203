"""A game's graph, step by step. A mistake's figures are made here with the graph's, so the two agree."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from engine.ai.analysis import LEAST_LOSS, Assessment, is_as_good
from engine.ai.brain import find_brain
from engine.ai.story import Mistake
from engine.ai.win_chance import FORCED, with_chance
from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match

Chances = Mapping[str, float]
_HINDSIGHT = 0.05
"""How far what is hidden must move a chance for that to be told."""


class Judged(NamedTuple):
    assessment: Assessment
    whole: Chances
    """The model's chances, with nothing hidden."""
    seen: Chances
    """The same, from the view of the player who acts."""


class Step(NamedTuple):
    """One action. A mistake takes the graph from `before` to `chosen`, and luck or play on to `after`."""

    at: int
    played: Event
    side: str
    turn: Hashable
    before: Chances
    chosen: Chances
    after: Chances
    assessment: Assessment
    mistake: Mistake | None
    luck: str
    free: bool
    """Whether there was anything to choose."""
    timed_out: bool


def steps_of(
    match: Match, line: Sequence[Position], judged: Sequence[Judged]
) -> tuple[list[Chances], list[Step]]:
    game, brain = match.game, find_brain(match.game.name)
    actors = [each.action.actor for each in line[1:]]
    points = [
        _point(each, brain.side_of(actors[at] if _acts(match, line, at) else line[at].state.mover))
        for at, each in enumerate(judged)
    ]
    if len(points) == len(line) - 1 and (outcome := game.outcome(line[-1].state)):
        points.append(_rounded(brain.final_chances(match.players, outcome)))
    steps: list[Step] = []
    for at in range(len(points) - 1):
        here, following, (assessment, whole, seen) = line[at], line[at + 1], judged[at]
        played, before, turn = following.action, points[at], game.turn(here.state)
        side, luck = brain.side_of(played.actor), brain.luck(here.state, following.state, match.name) or ""
        resigns = played == game.resignation(here.state, played.actor)
        luck = "" if resigns else luck
        over, chosen, mistake = following.state.mover is None, before, None
        if not is_as_good(assessment):
            # The graph may stand elsewhere than the player's view did, so the action keeps its share of that.
            kept = before[side] * assessment.played_chance / assessment.best_chance
            kept = (
                points[at + 1][side] if over and not luck else round(max(kept, 0 if over else 1 - FORCED), 2)
            )
            if round(before[side] - kept, 2) >= LEAST_LOSS:
                chosen = _rounded(with_chance(before, side, kept))
                hindsight = ""
                if abs(whole[side] - seen[side]) >= _HINDSIGHT:
                    hindsight = (
                        f"The graph knows what was hidden from {match.name(played.actor)}, "
                        f"to whom the chance looked like {assessment.best_chance:.0%}."
                    )
                mistake = Mistake(
                    at, played, assessment.best, before[side], kept, assessment.why, luck, hindsight
                )
        if not luck and not over:
            erred = any(step.mistake and (step.turn, step.side) == (turn, side) for step in steps)
            if mistake or (erred and points[at + 1][side] > before[side]):
                # The rest of a turn cannot win back what the judge, who looked through all of it, saw lost.
                points[at + 1] = chosen
        free = _acts(match, line, at) and (
            played.actor != here.state.mover or resigns or len(game.legal(here.state)) > 1
        )
        steps.append(
            Step(
                at,
                played,
                side,
                turn,
                before,
                chosen,
                points[at + 1],
                assessment,
                mistake,
                luck,
                free,
                not _acts(match, line, at),
            )
        )
    return points, steps


def _acts(match: Match, line: Sequence[Position], at: int) -> bool:
    return at + 1 < len(line) and not match.out_of_time(line[at + 1])


def _point(judged: Judged, side: str) -> Chances:
    """The judge's chance, with its odds moved as far as the model's are by what is hidden."""
    odds = _odds(judged.assessment.best_chance) * _odds(judged.whole[side]) / _odds(judged.seen[side])
    return _rounded(with_chance(judged.whole, side, _open(odds / (1 + odds))))


def _open(chance: float) -> float:
    return min(FORCED, max(1 - FORCED, chance))


def _odds(chance: float) -> float:
    return _open(chance) / (1 - _open(chance))


def _rounded(chances: Chances) -> Chances:
    """In hundredths, as they are shown, so that no printed figure is one out."""
    return {side: round(chance, 2) for side, chance in chances.items()}
