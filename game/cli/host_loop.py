"""What the window does for a hosted game, done in a terminal: it takes the turns and tells who has come."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

import click

from engine.core.game import ONLOOKER
from engine.core.words import listed, plain, printable
from engine.errors import SaveError, ZeroDayError
from engine.live.bot import Bot
from engine.live.game import LiveGame
from engine.live.worker import Worker
from engine.match.match import Match
from engine.storage import system
from engine.storage.writing import LOG_SUFFIX, free_name
from game.cli.output import can_print, complain, warn
from game.library.open_save import OpenSave, file_stem
from game.library.paths import saves_folder
from game.library.series import later_game, next_game, standing
from game.shell.crash_reports import filed, report_files
from game.shell.crash_site import crash_in
from game.web.addresses import Listen, is_loopback
from game.web.hosting import Hosting
from game.web.protocol import Presence

SECONDS_BETWEEN_GAMES = 15
_SECONDS_BEFORE_ADVICE = 45
_LONGEST_SLEEP = 1
"""On Windows, Ctrl+C does not end a wait."""
_SHORTEST_SLEEP = 0.002
_NEWS = {Presence.HERE: "has joined", Presence.DROPPED: "has lost the connection"}
_ADVICE = (
    "No device has reached this machine yet. Is it on the same network, and not a guests' one or a VPN? "
    "Does this machine's firewall let Zero Day in? --listen chooses another address."
)


class HostLoop:
    def __init__(
        self, match: Match, listen: Listen | None, name: str | None, as_json: bool, bots: Sequence[Bot] = ()
    ) -> None:
        """It listens at once, so that a port in use is found before any file is made."""
        self._as_json, self._worker, self._bots = as_json, Worker(), bots
        self._typed: SimpleQueue[str] = SimpleQueue()
        """Lines from the terminal. An empty one only wakes the loop."""
        self._stopped = False
        self._reported: set[str] = set()
        self._advice_at = monotonic() + _SECONDS_BEFORE_ADVICE
        self.hosting = Hosting(match, self._wake, listen, name=name, report=self._report)
        if not listen and is_loopback(self.hosting.listening.address):
            warn(["only a browser on this machine can join, since it is on no local network"])
        self._cleanup = ExitStack()

    def run(self, open_save: OpenSave) -> None:
        self.sit_down(open_save)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._stop)
        try:
            self._invite(*self.live.match.people, ONLOOKER)
            self._say(f"The game is saved in {self.open_save.path}. Traffic is not encrypted.")
            self._say("To take a seat back and get a new link, type the seat's name. Ctrl+C stops.")
            Thread(target=self._read_terminal, daemon=True).start()
            while not self._stopped:
                self.step(monotonic())
                self._sleep()
        except (ZeroDayError, OSError):
            raise
        except Exception as error:
            self._report(error)
            raise ZeroDayError(f"{self.open_save.path}: the game has stopped; host it to go on") from None

    def close(self) -> None:
        self.hosting.close()
        self._cleanup.close()
        self._worker.close()

    def step(self, now: float) -> None:
        hosting, before = self.hosting, self.hosting.presence
        self.live.tick(now)
        self._forfeit_if_failed()
        hosting.update(now)
        self._keep_saved()
        for seat, presence in hosting.presence.items():
            if presence != before.get(seat) and presence in _NEWS:
                self._say(f"{self.live.match.name(seat)} {_NEWS[presence]}.")
        if now >= self._advice_at:
            self._advice_at = inf
            if not hosting.reached:
                self._say(_ADVICE)
        self._follow_series(now)

    def _forfeit_if_failed(self) -> None:
        """Nobody is here to try a bot again."""
        if fault := self.live.bots.fault:
            self.live.forfeit_if_failed()
            match = self.live.match
            story = match.forfeit_story(match.history.current)
            for line in (f"{story} {fault.advice}".rstrip(), *fault.errors.splitlines()):
                self._say(line)

    def _sleep(self) -> None:
        rest = min(self.live.rest, self.hosting.rest, _LONGEST_SLEEP)
        with suppress(Empty):
            line = self._typed.get(timeout=max(rest, _SHORTEST_SLEEP))
            while not line:
                line = self._typed.get_nowait()
            self._take_back(plain(line))

    def sit_down(self, open_save: OpenSave) -> None:
        self.hosting.detach()
        self._cleanup.close()
        self.open_save, self.live = open_save, LiveGame(open_save.saved, self._worker, open_save, self._bots)
        self._cleanup.callback(self.live.close)
        self._next_game_at: float | None = None
        self._saved_up_to = len(open_save.saved.journal)
        self.hosting.attach(self.live, open_save)  # First, so that a seat that was taken back loses its link.
        for seat in self.live.match.people:
            self.live.move_seat(seat, True)

    def _follow_series(self, now: float) -> None:
        match = self.live.match
        if not match.finished:
            self._next_game_at = None
        elif self._next_game_at is None:
            goes_on = (score := standing(match)) and not score.over
            self._next_game_at = now + SECONDS_BETWEEN_GAMES if goes_on else inf
            self._say("The game is over.")
            if goes_on:
                self.hosting.tell(f"The next game of the series starts in {SECONDS_BETWEEN_GAMES} seconds.")
        elif now >= self._next_game_at:
            path = later_game(match)
            following = OpenSave.resume(path) if path else OpenSave.start(next_game(match))
            self.sit_down(following)
            self._invite(*(seat for seat in following.saved.people if seat not in self.hosting.presence))
            self._say(f"The series goes on in {following.path}.")

    def _keep_saved(self) -> None:
        """Nobody is here to choose another place for a game whose file has failed."""
        open_save = self.open_save
        changes, self._saved_up_to = self._saved_up_to, len(open_save.saved.journal)
        if changes != self._saved_up_to and (trouble := open_save.trouble):
            warn([f"{open_save.path}: the game is not being saved: {trouble}"])
            with suppress(SaveError):
                open_save.save_as(free_name(saves_folder() / (file_stem(open_save.saved) + LOG_SUFFIX)))
                self._invite()
                self._say(f"It is saved in {open_save.path} from now on.")

    def _take_back(self, seat: str) -> None:
        if seat in self.live.match.people:
            self.hosting.take_back(seat)
            self._invite(seat)
        else:
            self._say(f"To take a seat back, type {listed(self.live.match.people or ['nothing'])}.")

    def _invite(self, *seats: str) -> None:
        """As JSON, every line has all the links and the save, as they now stand."""
        match, invitation = self.live.match, self.hosting.invitation
        if self._as_json:
            line = {
                "seats": {seat: invitation(seat).link for seat in match.people},
                "watch": invitation(ONLOOKER).link,
                "save": self.open_save.path and str(self.open_save.path.absolute()),
                "short": {seat: invitation(seat).short for seat in (*match.people, ONLOOKER)},
            }
            click.echo(json.dumps(line))
            return
        for seat in seats:
            link, short, code = invitation(seat)
            self._say("Spectators" if seat == ONLOOKER else f"{match.name(seat)} ({seat})")
            click.echo("\n".join([link, f"or type {short}", *drawn(code), ""]))

    def _say(self, words: str) -> None:
        with suppress(OSError):  # The game does not depend on anybody's reading this.
            click.echo(printable(words), err=self._as_json)

    def _report(self, error: Exception) -> None:
        crash = crash_in(error, self.live.match, self.live.match.history.current)
        if crash.public_headline not in self._reported:
            self._reported.add(crash.public_headline)
            complain(filed(crash.public_headline, report_files(crash)))

    def _wake(self) -> None:
        self._typed.put("")

    def _stop(self, *_: object) -> None:
        self._stopped = True
        self._wake()

    def _read_terminal(self) -> None:
        system.fail_to_read_in_background()
        # Not through sys.stdin, whose lock Python wants as it exits.
        with suppress(OSError, AttributeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as terminal:
            for line in terminal:
                self._typed.put(line.decode(errors="replace").strip())


def drawn(modules: Sequence[Sequence[bool]]) -> Iterator[str]:
    """Black on white, whatever the terminal's colours. Blocks put two rows on a line."""
    if can_print("▀▄█"):
        pairs = zip(modules[::2], [*modules[1::2], modules[-1]], strict=False)
        lines = ("".join(" ▀▄█"[top + 2 * low] for top, low in zip(*pair, strict=True)) for pair in pairs)
    else:
        lines = ("".join("##" if dark else "  " for dark in row) for row in modules)
    return (click.style(line, fg=16, bg=231) for line in lines)
