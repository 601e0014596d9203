"""How each seat's last input was answered, so that it gets the same answer however often it is sent.

A host can be killed between writing an action and answering. So where the game stood is noted first, and
the next host sees from the log whether it moved. A receipt that a power cut loses does no harm but to the
answer: the input is then refused as stale.
"""

from contextlib import suppress
from pathlib import Path

import msgspec

from engine.core.values import Value
from engine.live.game import LiveGame
from game.web.protocol import Answer

_LEAST_BYTES = 4096
"""The file is written over in one call and never cut short, so a kill cannot leave half of it."""


class _Receipt(Value):
    tab: str
    answer: Answer
    unless_still_at: str | None = None


class Receipts:
    def __init__(self, path: Path, live: LiveGame) -> None:
        self._path, self._live, self._size = path, live, _LEAST_BYTES
        found: dict[str, _Receipt] = {}
        with suppress(OSError, msgspec.DecodeError, UnicodeError):
            data = path.read_bytes()
            self._size = max(self._size, len(data))
            found = msgspec.json.decode(data, type=dict[str, _Receipt])
        self._last = {
            seat: receipt.replace(unless_still_at=None)
            for seat, receipt in found.items()
            if receipt.unless_still_at != self._place
        }
        self._write()

    def last_answer(self, seat: str, tab: str) -> Answer | None:
        receipt = self._last.get(seat)
        return receipt.answer if receipt and receipt.tab == tab else None

    def begin(self, seat: str, tab: str, number: int) -> None:
        self._last[seat] = _Receipt(tab, Answer(number, "done"), self._place)
        self._write()

    def finish(self, seat: str, tab: str, answer: Answer) -> None:
        self._last[seat] = _Receipt(tab, answer)
        self._write()

    @property
    def _place(self) -> str:
        history = self._live.match.history
        return f"{history.current.number} {self._live.position.number} {len(history.positions)}"

    def _write(self) -> None:
        data = msgspec.json.encode(self._last).ljust(self._size)
        self._size = len(data)
        with suppress(OSError):
            self._path.touch()
            with self._path.open("r+b", buffering=0) as file:
                file.write(data)
