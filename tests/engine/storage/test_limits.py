"""Files past the limits, and small ones that claim to be huge."""

import tracemalloc

import pytest

from benchmarks.saves import OVER_LIMIT, undo_log
from engine import UnreadableError
from engine.storage.limits import LONGEST_RECORD, MOST_RECORDS
from engine.storage.reading import read_game
from tests.engine.storage.test_typed_text import CLEAN

MESSAGES = {
    "a file over 16 MiB": "the file is larger than 16 MiB",
    "a text of over 200,000 lines": "the file has more than 200,000 lines",
    "16 MB of CR line ends": "the file has more than 200,000 lines",
    "a line of 16 MB": "line 2: it is longer than 65,536 characters",
    "a line of 16 MB in no encoding": "line 2: it is longer than 65,536 characters",
    "a long line after 199,000 others": "line 199002: it is longer than 65,536 characters",
    "a record that claims 4 billion items": "the log is damaged at event",
    "a record that claims a 4 GB string": "the log is damaged at event",
    "a record nested 100,000 deep": "the log is damaged at event",
    "a record of 15 million nested maps": "the log is damaged at event",
    "a header of 15 million nested maps": "the log's header is damaged",
}


def complaint(data):
    try:
        return read_game(data).flaw
    except UnreadableError as error:
        return str(error)


@pytest.mark.parametrize("kind", MESSAGES)
def test_each_is_refused_by_name_in_bounded_memory(kind):
    data = OVER_LIMIT[kind]()
    tracemalloc.start()
    try:
        assert complaint(data).startswith(MESSAGES[kind])
        assert tracemalloc.get_traced_memory()[1] < 180e6
    finally:
        tracemalloc.stop()


def test_a_log_may_have_just_as_many_records_as_the_limit(monkeypatch):
    data = undo_log(5000)  # Long enough to be read in several pieces.
    count = len(read_game(data).journal)
    assert count > 5000
    monkeypatch.setattr("engine.storage.frames.MOST_RECORDS", count)
    assert complaint(data) is None
    monkeypatch.setattr("engine.storage.frames.MOST_RECORDS", count - 1)
    assert complaint(data) == "the log has more than 200,000 records, which is the limit"


def test_a_text_may_have_just_as_many_and_as_long_lines_as_the_limit():
    text = "#".rjust(LONGEST_RECORD) + "\n" * (MOST_RECORDS - CLEAN.count("\n")) + CLEAN
    assert complaint(text.encode()) is None
    assert "more than 200,000 lines" in complaint(f"{text}#".encode())
    assert "line 1: it is longer" in complaint(f"#{text}".encode())
