"""The window never waits for the thinking process, however large the job and however slow its start."""

import os
import time

import pytest

from engine.live import worker as thinking_process
from engine.live.worker import JobError, Worker

MORE_THAN_A_PIPE_HOLDS = bytes(5_000_000)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def all_answers(worker):
    found = []
    while worker.busy:
        found += worker.answers()
        time.sleep(0.01)
    return found


def test_a_large_job_is_done_by_a_new_process_and_by_a_waiting_one(worker):
    for _ in range(2):
        worker.start(len, MORE_THAN_A_PIPE_HOLDS)
        assert all_answers(worker) == [5_000_000]


def test_a_job_that_is_cancelled_before_it_is_sent_never_answers(worker):
    worker.start(len, "first")
    worker.cancel()
    assert worker.answers() == []
    worker.start(len, "second")
    assert all_answers(worker) == [6]


class Unpickled:
    """As the process's target, it makes that call while the process starts."""

    def __init__(self, *call):
        self.call = call

    def __reduce__(self):
        return self.call[0], self.call[1:]


def test_a_process_that_is_slow_to_start_holds_nobody_up(worker, monkeypatch):
    monkeypatch.setattr(thinking_process, "_serve", Unpickled(time.sleep, 60))
    worker.start(len, MORE_THAN_A_PIPE_HOLDS)
    assert (worker.answers(), worker.busy) == ([], True)


def test_a_process_that_dies_while_it_starts_is_reported(worker, monkeypatch):
    monkeypatch.setattr(thinking_process, "_serve", Unpickled(os._exit, 3))
    worker.start(len, MORE_THAN_A_PIPE_HOLDS)
    with pytest.raises(JobError, match="process died"):
        all_answers(worker)
