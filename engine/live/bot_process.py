"""A running bot: a line goes in, and a line comes out. Threads mind its pipes, so no call waits on it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from time import monotonic
from typing import IO

from engine.core.words import printable, quoted
from engine.live import tether
from engine.live.bot import EXITED, FLOODED, SLOW, Bot, Fault

LONGEST_ANSWER = 4096
MOST_ERROR_BYTES = 16_000_000
"""From one question to the next."""
_KEPT_ERRORS = 1200
_SECONDS_TO_EXIT = 1.0
_SECONDS_FOR_LAST_WORDS = 0.25
"""Its pipes close as it ends, unless a process that got away holds them."""


class BotProcess:
    def __init__(self, bot: Bot, stirred: Event) -> None:
        """`stirred` is set whenever `answer` may have more to say. Raises OSError."""
        self.bot, self._stirred = bot, stirred
        self._process, self._kill = tether.start(bot.command)
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._lock, self._ending, self._ended = Lock(), Lock(), Event()
        self._output = self._errors = b""
        self._error_bytes = 0
        self._failure: Fault | None = None
        self._has_answered = False
        self.deadline: float | None = None
        """For the answer that it owes."""
        self._readers = [
            _started(self._read, self._process.stdout, self._take_output),
            _started(self._read, self._process.stderr, self._take_errors),
        ]
        _started(self._write, self._process.stdin)
        _started(self._watch)

    def ask(self, line: str) -> None:
        if self._output and self._has_answered:
            self.fail(Fault(FLOODED, f"it wrote another line after its answer: {_shown(self._output)}"))
        self._error_bytes, self.deadline = 0, monotonic() + self.bot.seconds
        self._questions.put(line.encode() + b"\n")

    def answer(self) -> str | Fault | None:
        """None until there is one, or until it has failed and its last words have been read."""
        ended = self._ended.is_set()  # First, so that an answer which came just before its end is not missed.
        with self._lock:
            line, is_whole, more = self._output.partition(b"\n")
            if more:
                words = f"it wrote more than one line for one answer: {_shown(line)}, then {_shown(more)}"
                self.fail(Fault(FLOODED, words))
            if is_whole and not self._failure:
                self._output, self.deadline, self._has_answered = b"", None, True
                return line.decode("utf-8-sig", errors="replace").strip()
        if ended:
            return (self._failure or self._exit())._replace(errors=self._last_errors())
        if self.deadline is not None and monotonic() >= self.deadline:
            unended = f", only {_shown(line)} with no line break" if line else ""
            unit = "second" if self.bot.seconds == 1 else "seconds"
            self.fail(Fault(SLOW, f"it gave no answer within {self.bot.seconds:g} {unit}{unended}"))
        return None

    def fail(self, fault: Fault) -> None:
        """End it now. `answer` then gives the first fault that was found."""
        if not self._failure:
            self._failure = fault
            _started(self._end)

    @property
    def failed(self) -> bool:
        return self._failure is not None

    def close(self) -> Thread:
        """Close its input, and end it unless it goes by itself. Python waits for this thread as it exits."""
        self._questions.put(b"")
        closing = Thread(target=self._see_out, daemon=False)
        closing.start()
        return closing

    def _see_out(self) -> None:
        self._ended.wait(_SECONDS_TO_EXIT)
        self._end()

    def _end(self) -> None:
        with self._ending:
            kill, self._kill = self._kill, lambda: None
            kill()
        self._process.wait()

    def _watch(self) -> None:
        self._process.wait()
        self._end()
        self._questions.put(b"")
        for reader in self._readers:
            reader.join(_SECONDS_FOR_LAST_WORDS)
        self._ended.set()
        self._stirred.set()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while question := self._questions.get():
                while question:
                    question = question[pipe.write(question) :]

    def _read(self, pipe: IO[bytes], take: Callable[[bytes], None]) -> None:
        with suppress(OSError), pipe:
            while chunk := pipe.read(1 << 16):
                take(chunk)

    def _take_output(self, chunk: bytes) -> None:
        with self._lock:
            self._output = (self._output + chunk)[: LONGEST_ANSWER + 1]
            if len(self._output) > LONGEST_ANSWER:
                words = f"it wrote more than {LONGEST_ANSWER:,} bytes for one answer: {_shown(self._output)}"
                self.fail(Fault(FLOODED, words))
        self._stirred.set()

    def _take_errors(self, chunk: bytes) -> None:
        self._errors = (self._errors + chunk)[-_KEPT_ERRORS:]
        self._error_bytes += len(chunk)
        if self._error_bytes > MOST_ERROR_BYTES:
            words = f"it wrote more than {MOST_ERROR_BYTES // 10**6} MB to its standard error for one answer"
            self.fail(Fault(FLOODED, words))

    def _exit(self) -> Fault:
        status = self._process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        return Fault(EXITED, f"it {how} before the game was over")

    def _last_errors(self) -> str:
        lines = self._errors.decode(errors="replace").expandtabs(4).rstrip().splitlines()
        if len(self._errors) == _KEPT_ERRORS and len(lines) > 1:
            del lines[0]  # Its start has been cut off.
        return "\n".join(printable(line.rstrip()) for line in lines)[-_KEPT_ERRORS:].strip("\n")


class RunningBots:
    """Those of one game. Its open save keeps them, so that they outlast a change of screen."""

    def __init__(self) -> None:
        self.by_seat: dict[str, BotProcess] = {}
        self.stirred = Event()
        self._closing: list[Thread] = []

    def start(self, seat: str, bot: Bot) -> None:
        """Unless it is running already. Raises OSError."""
        if seat not in self.by_seat:
            self.by_seat[seat] = BotProcess(bot, self.stirred)

    def keep_only(self, seated: Mapping[str, Bot]) -> None:
        for seat in [seat for seat, process in self.by_seat.items() if process.bot != seated.get(seat)]:
            self._closing.append(self.by_seat.pop(seat).close())

    def close(self, *, wait: bool = False) -> None:
        self.keep_only({})
        while wait and self._closing:
            self._closing.pop().join()


def _shown(output: bytes) -> str:
    return quoted(output.decode(errors="replace").strip())


def _started(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread
