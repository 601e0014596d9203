"""A game's graph, step by step. A mistake's figures are made here with the graph's, so the two agree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.ai.analysis import LEAST_LOSS, Assessment, is_as_good
from engine.ai.brain import find_brain
from engine.ai.story import Mistake
from engine.ai.win_chance import FORCED, with_chance
from engine.core.events import Event
from engine.core.words import counted
from engine.match.history import Position
from engine.match.match import Match

Chances = Mapping[str, float]
_HINDSIGHT = 0.05
"""How far what the player could not know must move a chance for that to be told."""
MOST_LAG = 0.05
"""How far a mistake's second chance may stand from the judgement of the position that it leads to."""


class Judged(NamedTuple):
    assessment: Assessment
    whole: Chances
    """The model's chances, with nothing hidden."""
    seen: Chances
    """The same, from the view of the player who acts."""
    has_choice: bool = True


class Step(NamedTuple):
    """One action. A mistake takes the graph from `before` to `chosen`, and luck or play on to `after`."""

    at: int
    played: Event
    side: str
    turn: int
    player: str
    """Who is to move for that side, since a teammate may put in an action."""
    before: Chances
    chosen: Chances
    after: Chances
    assessment: Assessment
    mistake: Mistake | None
    luck: str
    free: bool
    """Whether the player had anything to choose."""
    timed_out: bool
    ends_turn: bool
    sequel: Assessment | None
    """The judgement of the position that it leads to."""


def steps_of(
    match: Match, line: Sequence[Position], judged: Sequence[Judged]
) -> tuple[list[Chances], list[Step]]:
    """A point for each position that is judged or final, and the steps between them."""
    game, brain = match.game, find_brain(match.game.name)
    points = [_point(each, brain.side_of(_actor(match, line, at))) for at, each in enumerate(judged)]
    if len(points) == len(line) - 1 and (outcome := game.outcome(line[-1].state)):
        points.append(_rounded(brain.final_chances(match.players, outcome)))
    steps, turn = list[Step](), 0
    for at in range(len(points) - 1):
        # A game's own mark of a turn may come round again, as it does where that is the mover.
        turn += at > 0 and game.turn(line[at].state) != game.turn(line[at - 1].state)
        steps.append(_step(match, line, judged, points, at, turn))
        points[at + 1] = steps[-1].after
    return points, steps


def _step(
    match: Match,
    line: Sequence[Position],
    judged: Sequence[Judged],
    points: Sequence[Chances],
    at: int,
    turn: int,
) -> Step:
    game, brain, assessment = match.game, find_brain(match.game.name), judged[at].assessment
    here, there, played = line[at].state, line[at + 1].state, line[at + 1].action
    side, resigns = brain.side_of(played.actor), played == game.resignation(here, played.actor)
    luck = "" if resigns else brain.luck(here, there, match.name) or ""
    before, chosen, after, mistake = points[at], points[at], points[at + 1], None
    if not is_as_good(assessment):
        # The graph may stand elsewhere than the player's view did, so the action keeps its share of that.
        kept = foreseen = _open(before[side] * assessment.played_chance / assessment.best_chance)
        if not luck:
            # Or else a run of mistakes would add up the judge's errors, and leave the graph far behind.
            lag = MOST_LAG if there.mover else 0.0
            kept = min(max(kept, after[side] - lag), after[side] + lag)
        kept = round(kept, 2)
        if round(before[side] - kept, 2) >= LEAST_LOSS:
            chosen = _rounded(with_chance(before if luck else after, side, kept))
            after = after if luck or not there.mover else chosen
            hidden = _hidden(judged[at], before, side, match.name(played.actor))
            hindsight = f"{hidden} {_unforeseen(before[side], foreseen, kept)}".strip()
            mistake = Mistake(
                at, played, assessment.best, before[side], kept, assessment.why, luck, hindsight
            )
    late = bool(match.out_of_time(line[at + 1]))
    free = not late and (judged[at].has_choice or resigns or played.actor != here.mover)
    player = str(here.mover) if brain.side_of(str(here.mover)) == side else played.actor
    sequel = judged[at + 1].assessment if at + 1 < len(judged) else None
    ends = game.turn(there) != game.turn(here)
    chances = before, chosen, after
    return Step(at, played, side, turn, player, *chances, assessment, mistake, luck, free, late, ends, sequel)


def _hidden(judged: Judged, before: Chances, side: str, name: str) -> str:
    own = judged.assessment.best_chance
    if min(abs(point[side] - own) for point in (before, _point(judged, side))) < _HINDSIGHT:
        return ""
    return f"The graph knows what was hidden from {name}, to whom the chance looked like {own:.0%}."


def _unforeseen(before: float, foreseen: float, kept: float) -> str:
    if foreseen - kept < _HINDSIGHT:
        return ""
    points = counted(max(1, round(100 * (before - foreseen))), "point")
    return f"The graph also sees what follows. Beforehand, the action seemed to cost {points}."


def _actor(match: Match, line: Sequence[Position], at: int) -> str:
    acts = at + 1 < len(line) and not match.out_of_time(line[at + 1])
    return line[at + 1].action.actor if acts else str(line[at].state.mover)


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
