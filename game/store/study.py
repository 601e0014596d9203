"""Playing on from the middle of a finished game, without moving its result or its saved position."""

from copy import deepcopy

from engine.match.journal import Restored
from engine.match.match import Match


def is_finished(match: Match) -> bool:
    return match.history.main.state.mover is None


def has_variations(match: Match) -> bool:
    history = match.history
    main = history.main.line()
    return sum(len(history.children(position)) for position in main) >= len(main)


def copy_of(match: Match) -> Match:
    return deepcopy(match)


def study(saved: Match, number: int) -> Match:
    """A match to play on from that position. Each new action joins `saved` as a variation."""
    trial = copy_of(saved)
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
