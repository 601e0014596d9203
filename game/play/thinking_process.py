"""Thinking in another process, so that the window stays smooth and a search can be stopped at any moment."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from engine.errors import ZeroDayError


class Worker:
    """Runs one job at a time. Cancelling kills the process, so no stale answer can ever arrive."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self.busy = False

    def start(self, job: Callable[..., Any], *arguments: object) -> None:
        """The job answers with its result, or with each item if it is a generator."""
        self.cancel()
        if self._process is None:
            # A forked child would inherit the window, and the lock on the save.
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
            theirs.close()
        self.busy = True
        with suppress(OSError):  # `answers` reports a process that has died.
            self._pipe.send((job, arguments))

    def answers(self) -> list[Any]:
        """Those that have come since the last call. Never waits."""
        found: list[Any] = []
        try:
            while self.busy and self._pipe.poll():
                self.busy, *answer = self._pipe.recv()
                found += answer
        except (EOFError, OSError):
            self.close()
            raise ZeroDayError(
                "The computer player has stopped. Leave the game and continue it to try again."
            ) from None
        return found

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process, self.busy = None, False


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = pipe.recv()
            result = job(*arguments)
            if isinstance(result, Iterator):
                for item in result:
                    pipe.send((True, item))
                pipe.send((False,))
            else:
                pipe.send((False, result))
