"""Thinking in another process, so that the window stays smooth and a search can be stopped at any moment."""

import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread
from traceback import extract_tb, format_exception, format_exception_only
from typing import Any, NamedTuple

from engine.storage.system import ctrl_c_held, in_pythons_folder

_LONGEST_WAIT = 0.25
"""On Windows, neither Ctrl+C nor the death of a process that is starting ends a wait."""


class _Failure(NamedTuple):
    """In words, since not every exception can be sent to another process."""

    headline: str
    place: str = ""
    traceback: str = ""


class JobError(Exception):
    """A job raised an exception, or its process died."""

    def __init__(
        self, failure: _Failure, job: Callable[..., Any] | None, arguments: tuple[Any, ...], answered: int
    ) -> None:
        super().__init__(failure.headline)
        self.job, self.arguments, self.answered, self.place = job, arguments, answered, failure.place
        if failure.traceback:
            self.add_note(f"In the computer's process:\n{failure.traceback}")


class Worker:
    """Runs one job at a time. Cancelling kills the process, so no stale answer can ever arrive."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._unsent = b""
        """A job that waits for the process to start. Windows' pipe is too small to hold it meanwhile."""
        self._job: Callable[..., Any] | None = None
        self._arguments: tuple[object, ...] = ()
        self._answered = 0
        self.busy = False

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self, job: Callable[..., Any], *arguments: object) -> None:
        """The job answers with its result, or with each item if it is a generator."""
        self.cancel()
        packed = pickle.dumps((job, arguments))
        if self._process is None:
            # A forked child would inherit the window, and the lock on the save.
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            # A new process imports from the folder that it starts in. PYTHONSAFEPATH would not do, since
            # a program that pipx installed ignores it.
            with in_pythons_folder() as folder, ctrl_c_held():
                process = context.Process(target=_serve, args=(theirs, folder), daemon=True)
                process.start()
                self._process, self._unsent = process, packed
            theirs.close()
        else:
            with suppress(OSError):  # `answers` reports a process that has died.
                self._pipe.send_bytes(packed)
        self.busy, self._job, self._arguments, self._answered = True, job, arguments, 0

    def answers(self) -> list[Any]:
        """Those that have come since the last call. Never waits. Raises JobError if the job has failed."""
        found: list[Any] = []
        # On Windows, a process that dies while it starts leaves its end of the pipe open.
        dead = self._process is not None and not self._process.is_alive()
        try:
            if self._unsent and self._pipe.poll():
                self._pipe.recv()
                self._pipe.send_bytes(self._unsent)
                self._unsent = b""
            while self.busy and not self._unsent and self._pipe.poll():
                self.busy, *answer = self._pipe.recv()
                if answer and isinstance(answer[0], _Failure):
                    raise JobError(answer[0], self._job, self._arguments, self._answered)
                found += answer
                self._answered += len(answer)
            if self.busy and dead:
                raise EOFError
        except (EOFError, OSError):
            process = self._process
            self.close()
            death = _Failure(f"the computer's process died, with status {process and process.exitcode}")
            raise JobError(death, self._job, self._arguments, self._answered) from None
        return found

    @staticmethod
    def wait_for_any(workers: Iterable["Worker"]) -> None:
        """Until one of these busy workers may have `answers`."""
        wait([worker._pipe for worker in workers], _LONGEST_WAIT)

    def wrong_answer(self, words: str) -> JobError:
        """The error to raise for an answer that the last job should never have given."""
        return JobError(_Failure(words), self._job, self._arguments, 0)

    def cancel(self) -> None:
        if self.busy:
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process, self._unsent, self.busy = None, b"", False


class SameProcess(Worker):
    """Does each job at once, for when there is no window to keep smooth."""

    def start(self, job: Callable[..., Any], *arguments: object) -> None:
        self._job, self._arguments, self._found = job, arguments, [job(*arguments)]

    def answers(self) -> list[Any]:
        found, self._found = self._found, []
        return found


def _serve(pipe: Any, folder: str | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    if folder:
        with suppress(OSError):
            os.chdir(folder)  # A job may be given a relative path.
    with suppress(EOFError, OSError):
        pipe.send("listening")
        while True:
            job, arguments = pipe.recv()
            try:
                _answer(pipe, job(*arguments))
            except Exception as error:
                last, trace = extract_tb(error.__traceback__)[-1], "".join(format_exception(error))
                headline = format_exception_only(error)[0].strip()
                pipe.send((False, _Failure(headline, f"{last.filename}:{last.lineno}", trace)))


def _die_with_parent() -> None:
    """A parent that is killed cannot cancel its job."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer(pipe: Any, result: object) -> None:
    if isinstance(result, Iterator):
        for item in result:
            pipe.send((True, item))
        pipe.send((False,))
    else:
        pipe.send((False, result))
