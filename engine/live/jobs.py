"""Doing many pieces of work on several cores."""

from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from typing import TypeVar

from engine.errors import ZeroDayError
from engine.live.worker import JobError, Worker

MOST_JOBS = 60
"""Windows can wait for few more pipes than this."""

T = TypeVar("T")
R = TypeVar("R")


def as_finished(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Each item's result, as it comes. Closing this ends every process at once, as no pool of Python's does.

    One job is done in this process. For more, the work, its items and its results must survive pickling.
    """
    if jobs == 1:
        yield from map(work, items)
        return
    waiting = iter(items)
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker())) for _ in range(jobs)]
        finished: list[R | ZeroDayError] = []
        while True:
            # Before the results are handed over, so that no core waits for what is done with them.
            for worker, item in zip([each for each in workers if not each.busy], waiting, strict=False):
                worker.start(_attempt, work, item)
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


def _attempt(work: Callable[[T], R], item: T) -> R | ZeroDayError:
    try:
        return work(item)
    except ZeroDayError as error:
        return error
