"""A game's graph, step by step. A mistake's figures are made here with the graph's, so the two agree."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from engine.ai.analysis import LEAST_LOSS, Assessment, is_as_good
from engine.ai.brain import Advice, find_brain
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
    has_choice: bool = True


class Step(NamedTuple):
    """One action. A mistake takes the graph from `before` to `chosen`, and luck or play on to `after`."""

    at: int
    played: Event
    side: str
    turn: Hashable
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
    answer: Advice | None = None
    """If it ends a turn, the first hint of the next."""


def steps_of(
    match: Match, line: Sequence[Position], judged: Sequence[Judged]
) -> tuple[list[Chances], list[Step]]:
    """A point for each position that is judged or final, and the steps between them."""
    game, brain = match.game, find_brain(match.game.name)
    points = [_point(each, brain.side_of(_actor(match, line, at))) for at, each in enumerate(judged)]
    if len(points) == len(line) - 1 and (outcome := game.outcome(line[-1].state)):
        points.append(_rounded(brain.final_chances(match.players, outcome)))
    steps, spoiled, turn = list[Step](), set[Hashable](), 0
    for at in range(len(points) - 1):
        step = _step(match, line, at, judged[at], points[at], points[at + 1])
        # A game's own mark of a turn may come round again, as it does where that is the mover.
        turn += at > 0 and game.turn(line[at].state) != game.turn(line[at - 1].state)
        ends = at + 1 < len(judged) and game.turn(line[at + 1].state) != game.turn(line[at].state)
        step = step._replace(turn=turn, answer=judged[at + 1].assessment.best if ends else None)
        if step.mistake:
            spoiled.add((step.turn, step.side))
        # The judge looked through the whole turn, so the rest of it cannot win back what a mistake lost.
        rebounds = (step.turn, step.side) in spoiled and step.after[step.side] > step.chosen[step.side]
        if (step.mistake or rebounds) and not step.luck and line[at + 1].state.mover:
            points[at + 1] = step.chosen
        steps.append(step._replace(after=points[at + 1]))
    return points, steps


def _step(
    match: Match, line: Sequence[Position], at: int, judged: Judged, before: Chances, after: Chances
) -> Step:
    game, brain, assessment = match.game, find_brain(match.game.name), judged.assessment
    here, there, played = line[at].state, line[at + 1].state, line[at + 1].action
    side, resigns = brain.side_of(played.actor), played == game.resignation(here, played.actor)
    luck = "" if resigns else brain.luck(here, there, match.name) or ""
    chosen, mistake = before, None
    if not is_as_good(assessment):
        # The graph may stand elsewhere than the player's view did, so the action keeps its share of that.
        kept = round(_open(before[side] * assessment.played_chance / assessment.best_chance), 2)
        kept = kept if there.mover or luck else after[side]
        if round(before[side] - kept, 2) >= LEAST_LOSS:
            chosen = _rounded(with_chance(before, side, kept))
            hindsight = _hindsight(judged, side, match.name(played.actor))
            mistake = Mistake(
                at, played, assessment.best, before[side], kept, assessment.why, luck, hindsight
            )
    late = bool(match.out_of_time(line[at + 1]))
    free = not late and (judged.has_choice or resigns or played.actor != here.mover)
    turn, mover = game.turn(here), str(here.mover)
    player = mover if brain.side_of(mover) == side else played.actor
    return Step(at, played, side, turn, player, before, chosen, after, assessment, mistake, luck, free, late)


def _hindsight(judged: Judged, side: str, name: str) -> str:
    if abs(judged.whole[side] - judged.seen[side]) < _HINDSIGHT:
        return ""
    own = judged.assessment.best_chance
    return f"The graph knows what was hidden from {name}, to whom the chance looked like {own:.0%}."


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
