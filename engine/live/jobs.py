"""Doing many pieces of work on several cores."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from math import inf
from time import monotonic
from typing import TypeVar

from engine.errors import ZeroDayError
from engine.live.worker import JobError, Worker

MOST_JOBS = 60
"""Windows can wait for few more pipes than this."""
_BATCH_SECONDS, _LARGEST_BATCH = 0.2, 16
"""Quick items are handed out in batches, or a job would spend much of its time waiting for the next."""

T = TypeVar("T")
R = TypeVar("R")


def as_finished(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Each item's result, as it comes. Closing this ends every process at once, as no pool of Python's does.

    One job is done in this process. For more, the work, its items and its results must survive pickling.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    waiting, start, done = iter(items), monotonic(), 0
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker())) for _ in range(jobs)]
        finished: list[R | ZeroDayError] = []
        while True:
            done += len(finished)
            seconds_each = (monotonic() - start) * jobs / done if done else inf
            size = min(1 + int(_BATCH_SECONDS / seconds_each), _LARGEST_BATCH)
            # Before the results are handed over, so that no core waits for what is done with them.
            for worker in workers:
                if not worker.busy and (batch := list(islice(waiting, size))):
                    worker.start(_attempt, work, batch)
            for result in finished:
                if isinstance(result, ZeroDayError):
                    raise result
                yield result
            if not (busy := [each for each in workers if each.busy]):
                return
            Worker.wait_for_any(busy)
            try:
                finished = [result for worker in busy for result in worker.answers()]
            except JobError as error:
                if error.place:
                    raise
                raise ZeroDayError(str(error)) from None  # It was killed, which is no bug to trace.


def _attempt(work: Callable[[T], R], batch: list[T]) -> Iterator[R | ZeroDayError]:
    try:
        yield from map(work, batch)
    except ZeroDayError as error:
        yield error
