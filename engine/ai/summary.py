"""The story in a game's steps: accuracy, the turns that decided it, the best finds and the large falls."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import exp

from engine.ai.analysis import is_as_good
from engine.ai.brain import MOST_WORDS, find_brain
from engine.ai.graph import Step
from engine.ai.story import Cause, Fall, Find, Swing
from engine.ai.win_chance import FORCED
from engine.core.words import counted, listed
from engine.match.history import Position
from engine.match.match import Match

LARGE_FALL = 0.15
_DECIDING_TURNS = 3
_LEAST_SWING = 0.04
_POOR_TURN = 0.15
"""The loss at which a turn's accuracy is down to 37."""
_LEAST_WEIGHT = 0.1


def _turns(steps: Sequence[Step]) -> list[list[Step]]:
    return [list(turn) for _, turn in groupby(steps, lambda step: (step.turn, step.side))]


def accuracy(steps: Sequence[Step], seat: str) -> int:
    """The mean over the seat's turns. One in which nothing was at stake any more counts for little."""
    total = weights = 0.0
    for turn in _turns([step for step in steps if step.free and step.played.actor == seat]):
        loss, chance = sum(step.assessment.loss for step in turn), turn[0].assessment.best_chance
        weight = max(_LEAST_WEIGHT, 4 * chance * (1 - chance), min(1, 4 * loss))
        total, weights = total + weight * exp(-loss / _POOR_TURN), weights + weight
    return round(100 * total / weights) if weights else 100


def best_find(steps: Sequence[Step], seat: str) -> Find | None:
    """Of the actions that lost nothing, the one that was furthest ahead of any other."""
    sound = [
        step
        for step in steps
        if step.free and step.played.actor == seat and is_as_good(step.assessment) and step.assessment.margin
    ]
    best = max(sound, key=lambda step: step.assessment.margin - step.assessment.loss, default=None)
    return best and Find(best.at, best.played, best.assessment.why.words)


def deciding_turns(match: Match, steps: Sequence[Step]) -> list[Swing]:
    """Those that moved the graph furthest towards where it ends."""
    if not steps:
        return []
    last, swings = steps[-1].after, []
    leader = max(last, key=last.__getitem__)
    # A lone side that is losing is behind the game itself.
    towards = -1 if len(last) == 1 and last[leader] < max(steps[0].before[leader], 1 - FORCED) else 1
    for turn in _turns(steps):
        if (size := towards * (turn[-1].after[leader] - turn[0].before[leader])) >= _LEAST_SWING:
            at, cause, why = _explained(match, turn, leader, towards)
            player, side = turn[0].player, turn[0].side
            # Among three sides or more, a turn may settle it between two of the others.
            side = side if abs(_drop(turn, side)) >= size / 2 else leader
            swings.append(
                (size, Swing(at, player, side, turn[0].before[side], turn[-1].after[side], cause, why))
            )
    return sorted(swing for _, swing in sorted(swings, reverse=True)[:_DECIDING_TURNS])


def large_falls(match: Match, steps: Sequence[Step]) -> list[Fall]:
    """Each action that is a large fall by itself, or else the turn, if it is one as a whole."""
    found = []
    for turn in _turns(steps):
        for side in turn[0].before:
            sudden = [[step] for step in turn if _drop([step], side) >= LARGE_FALL]
            for part in sudden or [turn] * (_drop(turn, side) >= LARGE_FALL):
                at, cause, why = _explained(match, part, side, -1)
                found.append(Fall(at, side, _drop(part, side), cause, why))
    return sorted(found)


def _drop(steps: Sequence[Step], side: str) -> float:
    return round(steps[0].before[side] - steps[-1].after[side], 2)


def _explained(match: Match, steps: Sequence[Step], side: str, towards: int) -> tuple[int, Cause, str]:
    """What did most to move this side's chance up, if `towards` is 1, or down, if it is -1."""
    parts: list[tuple[float, int, Cause, str]] = []
    for step in steps:
        if step.mistake:
            parts.append((step.chosen[side] - step.before[side], step.at, "mistake", step.mistake.why.words))
        parts.append((step.after[side] - step.chosen[side], step.at, *_rest(match, step)))
    causes = {cause: sum(towards * part[0] for part in parts if part[2] == cause) for _, _, cause, _ in parts}
    chief = max(causes, key=causes.__getitem__)
    return max((part for part in parts if part[2] == chief), key=lambda part: towards * part[0])[1:]


def _rest(match: Match, step: Step) -> tuple[Cause, str]:
    name = match.name(step.played.actor)
    if step.timed_out:
        return "mistake", f"{name} ran out of time."
    if step.luck:
        return "luck", step.luck
    return "play", next(words for words in _by_play(match, step) if len(words.split()) <= MOST_WORDS)


def _by_play(match: Match, step: Step) -> Iterator[str]:
    """Where the graph moves with no mistake and no luck, the judge has seen what lay too far ahead."""
    sound, sequel = is_as_good(step.assessment), step.sequel
    rises = sound and step.after[step.side] > step.chosen[step.side]
    # An action that is put into another's turn, such as protection, speaks for itself.
    foreseen = sequel and (
        step.ends_turn or (sequel.outlook and sequel.best.action.actor == step.played.actor)
    )
    if rises and not foreseen:
        yield step.assessment.why.words
    if sequel:
        mover = sequel.best.action.actor
        side, name = find_brain(match.game.name).side_of(mover), match.name(mover)
        if sequel.outlook:
            can = "can" if step.after[side] > step.chosen[side] else "can do no better than"
            yield f"The graph now sees further: {name} {can} {sequel.outlook}."
        yield f"The graph now sees further. The hint for {name} is: {sequel.best.why}"
    yield "The graph now sees further than it could before this action."


def ending(match: Match, end: Position, steps: Sequence[Step]) -> str:
    game = match.game
    if not (outcome := match.outcome_at(end)):
        return ""
    if forfeit := match.forfeit_story(end):
        return f"{game.verdict(outcome, match.name)}. {forfeit}"
    if end.action.verb == "resign":
        how = f"{match.name(end.action.actor)} {'ran out of time' if match.out_of_time(end) else 'resigned'}."
    else:
        how = game.endings[outcome.ended_by]
    told = f"{game.verdict(outcome, match.name)}. {how}"
    if not game.cooperative or not steps or outcome.winners:
        return told
    account = find_brain(game.name).account([position.state for position in end.line()])
    return " ".join(filter(None, (told, account, _how_lost(steps))))


def _how_lost(steps: Sequence[Step]) -> str:
    """A team has no rival to credit, so the way down from its best moment is shared out."""
    side = steps[0].side
    peak = max(reversed(steps), key=lambda step: step.before[side])
    since = steps[peak.at :]
    mistakes = round(100 * sum(step.mistake.loss for step in since if step.mistake))
    luck = round(100 * sum(step.chosen[side] - step.after[side] for step in since if step.luck))
    rest = round(100 * _drop(since, side)) - mistakes - luck
    shares = {"mistakes": mistakes, "the cards": luck, "the rest of the play": rest}
    told = [
        f"{cause} {'cost' if points > 0 else 'gave back'} {counted(abs(points), 'point')}"
        for cause, points in shares.items()
        if points
    ]
    return (
        f"The team's chance was highest, at {peak.before[side]:.0%}, before action {peak.at + 1}. "
        f"From there, {listed(told, 'and')}."
    )
