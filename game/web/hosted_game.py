"""One live game as its devices have it: a page for each seat that has come, and an answer for each input."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from math import inf
from pathlib import Path

from engine.core.game import ONLOOKER
from engine.core.words import printable, sentence
from engine.errors import ZeroDayError
from engine.live.attention import Attention
from engine.live.game import LiveGame
from game.library.open_save import OpenSave
from game.web.protocol import Answer, Input, Presence
from game.web.receipts import Receipts
from game.web.seat_page import SeatPage


class HostedGame:
    def __init__(
        self, live: LiveGame, open_save: OpenSave, receipts: Path, report: Callable[[Exception], None]
    ) -> None:
        self.live, self._open_save, self._report = live, open_save, report
        self.run = secrets.token_urlsafe(12)
        self._receipts = Receipts(receipts, live)
        self._pages: dict[str, SeatPage] = {}
        self._presence: Mapping[str, Presence] = {}
        self._missed: dict[str, list[str]] = {}
        """What each seat that has no page yet is still to be told."""

    @property
    def rest(self) -> float:
        return min((page.rest for page in self._pages.values()), default=inf)

    def has_page(self, seat: str) -> bool:
        return seat in self._pages

    def page(self, seat: str, now: float) -> SeatPage:
        """Brought up to date. It is kept while its device is away, with whatever was selected."""
        if seat not in self._pages:
            page = self._pages[seat] = SeatPage(self.live, self._open_save, seat)
            page.show_presence(self._presence)
            for words in self._missed.pop(seat, ()):
                page.tell(words)
        self._pages[seat].update(now)
        return self._pages[seat]

    def close_page(self, seat: str) -> None:
        if page := self._pages.pop(seat, None):
            page.close()

    def close(self) -> None:
        """The live game stays open."""
        self.live.unsubscribe(self._listener)
        for seat in list(self._pages):
            self.close_page(seat)

    def tell(self, words: str, even_if_away: Iterable[str] = ()) -> None:
        for page in self._pages.values():
            page.tell(words)
        for seat in set(even_if_away) - self._pages.keys():
            self._missed.setdefault(seat, []).append(words)

    def show_presence(self, presence: Mapping[str, Presence]) -> None:
        if presence != self._presence:
            self._presence = presence
            for page in self._pages.values():
                page.show_presence(presence)
        # Nobody loses on time before they have had the chance to sit down.
        to_come = presence.get(self.live.match.to_move or "") is Presence.INVITED
        self.live.attend(self._listener, Attention(away=to_come))

    def answer(self, seat: str, tab: str, sent: Input, now: float) -> Answer | None:
        """None for a late copy of an input whose answer the browser has had."""
        if seat == ONLOOKER:
            return Answer(sent.number, "refused", "A spectator cannot act.")
        answer = self._receipts.last_answer(seat, tab)
        if answer is None or sent.number > answer.number:
            self.live.tick(now)
            self._receipts.begin(seat, tab, sent.number)
            answer = self._take(seat, sent, now)
            self._receipts.finish(seat, tab, answer)
        return answer if answer.number == sent.number else None

    def _take(self, seat: str, sent: Input, now: float) -> Answer:
        if sent.revision is not None and (sent.run, sent.revision) != (self.run, self.live.revision):
            return Answer(sent.number, "stale", "The game had moved on, so nothing was done.")
        journal = self.live.match.journal
        entries = len(journal)
        try:
            self.page(seat, now).receive(sent.body)
        except ZeroDayError as error:
            return Answer(sent.number, "refused", sentence(printable(str(error))))
        except Exception as error:
            self.close_page(seat)
            self._report(error)
            if len(journal) == entries:
                return Answer(sent.number, "refused", "Something went wrong, so nothing was done.")
        if len(journal) != entries and (self._open_save.trouble or not self._open_save.path):
            return Answer(sent.number, "unsaved", "That was played, but the host cannot save the game.")
        return Answer(sent.number, "done")

    def _listener(self, _: object) -> None:
        """It is told nothing. The live game knows a client by its listener."""
