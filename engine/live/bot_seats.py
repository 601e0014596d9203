"""The bots at a table. Each is a client that is sent its seat's view, and nothing else."""

import json
from collections.abc import Callable, Collection
from time import monotonic

from engine.core.events import Event
from engine.core.words import printable, quoted
from engine.errors import UnreadableError
from engine.live.bot import EXITED, ILLEGAL, MISSING, NONSENSE, Bot, Fault, bot_flag, bot_named
from engine.live.bot_process import RunningBots
from engine.live.views import LiveView
from engine.match.match import Match
from engine.match.steps import read_action
from engine.match.tags import bot_in

PROTOCOL = 1
_LONGEST_WAIT, _SHORTEST_WAIT = 0.25, 0.005
"""On Windows, Ctrl+C does not end a wait."""


class BotSeats:
    """A bot's fault is looked for only when it has to act, so that a game always ends in the same place."""

    def __init__(
        self, match: Match, bots: Collection[Bot], running: RunningBots, view: Callable[[str], LiveView]
    ) -> None:
        self._match, self._running, self._view = match, running, view
        self._names = {seat: name for seat in match.players if (name := bot_in(match.seat(seat)))}
        self._bots = {seat: bot for seat, name in self._names.items() if (bot := bot_named(name, bots))}
        self._faults = {
            seat: Fault(MISSING, f"it needs {bot_flag(name)} on the command line")
            for seat, name in self._names.items()
            if seat not in self._bots
        }
        self._asked: str | None = None
        """The seat whose next answer is to the position on the table, and not to one that was taken back."""

    def __contains__(self, seat: object) -> bool:
        return seat in self._names

    @property
    def fault(self) -> Fault | None:
        """Of the player to move."""
        return self._faults.get(self._match.to_move or "")

    def follow(self) -> None:
        """Call this whenever a question that has been asked no longer stands."""
        self._asked = None
        if self._match.to_move is None:
            self._running.close()
            return
        self._running.keep_only(self._bots)
        for seat, bot in self._bots.items():
            if seat not in self._faults:
                try:
                    self._running.start(seat, bot)
                except OSError as error:
                    self._faults[seat] = Fault(EXITED, f"it could not be started: {error.strerror}")

    def action(self, seat: str, declined: Collection[Event]) -> Event | None:
        """Asks the player to move if that is still to do, and gives its legal action once it has one."""
        if (process := self._running.by_seat.get(seat)) is None:
            return None
        self._running.stirred.clear()
        if process.deadline is None and not process.failed:
            process.ask(self._question(seat, declined))
            self._asked = seat
        answer = process.answer()
        if isinstance(answer, Fault):
            self._faults[seat] = answer
            del self._running.by_seat[seat]
        elif answer is not None and self._asked == seat:
            judged = self._judge(seat, answer, declined)
            if not isinstance(judged, Fault):
                return judged
            process.fail(judged)
        return None

    def wait(self) -> None:
        """Until the bot that has been asked may have answered or run out of time."""
        process = self._running.by_seat.get(self._match.to_move or "")
        if process and (process.deadline or process.failed):
            left = (process.deadline or 0) - monotonic()
            self._running.stirred.wait(min(max(left, _SHORTEST_WAIT), _LONGEST_WAIT))

    def restart(self, seat: str) -> None:
        if seat in self._bots:
            self._faults.pop(seat, None)

    def _question(self, seat: str, declined: Collection[Event]) -> str:
        view, seconds = self._view(seat), self._bots[seat].seconds
        if view.clocks:
            seconds = min(seconds, view.clocks[self._match.players.index(seat)] / 1000)
        refused = {str(action) for action in declined if action.actor == seat}
        question = {
            "protocol": PROTOCOL,
            "game": view.game,
            "seat": seat,
            "seconds": int(seconds) if seconds == int(seconds) else seconds,
            "position": view.position
            | {"legal": [each for each in view.position["legal"] if each not in refused]},
            "history": view.history,
        }
        return json.dumps(question)

    def _judge(self, seat: str, answer: str, declined: Collection[Event]) -> Event | Fault:
        game = self._match.game
        try:
            action = read_action(game, answer, seat)
        except UnreadableError as error:
            return Fault(NONSENSE, f"it answered {quoted(answer)}: {_brief(error)}")
        if action.actor != seat:
            reason: str | None = f"it plays {seat}"
        elif action in declined:
            reason = "that has been declined"
        else:
            reason = game.refusal(self._match.state, action)
        return Fault(ILLEGAL, f"it answered {quoted(answer)}, but {_brief(reason)}") if reason else action


def _brief(reason: object) -> str:
    """So that a cause always fits its record."""
    return printable(str(reason))[:300]
