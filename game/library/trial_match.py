"""Playing on from the middle of a finished game, without moving its result or its saved position."""

from copy import deepcopy
from uuid import uuid4

from engine.match.journal import Restored
from engine.match.match import Match
from engine.match.tags import FREE, ID


def casual_copy(match: Match) -> Match:
    """A copy with free undo and hints, which counts for no rating and no series."""
    copy = deepcopy(match)
    # Under the same id, its result would come first and take the place of the one that is at stake.
    at_stake = not match.ending and (match.rated or "series-id" in match.tags)
    for tags in (copy.tags, copy.first_tags):
        for key in [key for key in tags if key.partition("-")[0] == "series"]:
            del tags[key]
    if at_stake:
        copy.set_tag(ID, uuid4().hex)
    for key, usual in (("rated", "no"), ("hints", "on"), ("undo", FREE)):
        if copy.tags.get(key, usual) != usual:
            copy.set_tag(key, usual)
    return copy


def study(saved: Match, number: int) -> Match:
    """A match to play on from that position. Each new action joins `saved` as a variation."""
    trial = deepcopy(saved)
    history, result = trial.history, trial.history.main
    history.go_to(number)

    def keep() -> None:
        # A line may run into the end of the main line, from where undo would take the result back.
        history.main = result
        new = history.current
        if new.parent is None:
            return
        if new.number < len(saved.history.positions):
            if saved.history.positions[new.number] in saved.history.removed:
                saved.edit(Restored(new.number))
            return
        states = (state for _, state in trial.journal[-len(new.events) :])
        saved.add(list(zip(new.events, states, strict=True)), saved.history.positions[new.parent.number])

    trial.on_change = keep
    return trial
