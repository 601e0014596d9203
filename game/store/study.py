"""Trying other lines in a finished game, without moving its result or its saved position."""

from engine.match.match import Match
from engine.storage.log import LogWriter, read_log


def is_finished(match: Match) -> bool:
    return match.history.main.state.mover is None


def copy_of(match: Match) -> Match:
    return read_log(bytes(LogWriter(match).data()))


def study(saved: Match, number: int) -> Match:
    """A match to play on from that position. Each new action joins `saved` as a variation."""
    trial = copy_of(saved)
    history, result = trial.history, trial.history.main
    history.go_to(number)

    def keep() -> None:
        # A line may run into the end of the main line, from where undo would take the result back.
        history.main = result
        new = history.current
        if new.parent is None or new.number < len(saved.history.positions):
            return
        # There and back in one write, so that the log rests where it did whenever the process ends.
        write, saved.on_change = saved.on_change, None
        resting = saved.history.current
        saved.go_to(new.parent.number)
        saved.add(
            list(zip(new.events, (state for _, state in trial.journal[-len(new.events) :]), strict=True))
        )
        saved.go_to(resting.number)
        saved.on_change = write
        if write:
            write()

    trial.on_change = keep
    return trial
