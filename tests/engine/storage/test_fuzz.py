"""Whatever the readers are given, they return a game that can be saved again or raise ZeroDayError."""

from functools import cache
from random import Random

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import GAME_NAMES, ZeroDayError, new_match
from engine.core.game import EVERYTHING
from engine.match.tags import LONGEST_TEXT, name_tag
from engine.storage.log import LogWriter
from engine.storage.reading import read_game
from engine.storage.text import write_text
from tests.engine.storage.logs import sealed

quick = settings(max_examples=150, derandomize=True, database=None, deadline=None)
each_game = pytest.mark.parametrize("name", GAME_NAMES)

KINDS = st.sampled_from(["act", "chance", "undo", "redo", "goto", "main", "tag"])
SCALARS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**64 - 1),
    st.integers(0, 9),
    st.floats(),
    st.text(max_size=8),
    st.binary(max_size=8),
    st.just(msgpack.ExtType(1, b"x")),
    st.sampled_from(["title", "seed", "undo", "fair"]),
)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=5), SCALARS, max_size=2)


@cache
def sample(name):
    """A short game as a log and as text."""
    match, rng = new_match(name, seed=1), Random(1)
    while match.to_move and match.history.current.depth < 8:
        match.play(rng.choice(match.legal()))
    match.undo()
    match.redo()
    return bytes(LogWriter(match).data()), write_text(match, viewer=EVERYTHING)


def assert_read_or_refused(data):
    try:
        match = read_game(data)
    except ZeroDayError as error:
        assert not set(str(error)) & set("\n\r\x1b\0")
        assert 0 < len(str(error)) < 400
    else:
        again = read_game(bytes(LogWriter(match).data()))
        assert (again.flaw, again.state, again.tags) == (None, match.state, match.tags)
        assert read_game(write_text(match, viewer=EVERYTHING).encode()).describe() == match.describe()


@quick
@given(st.sampled_from([b"", b"\xff\xfe", b"game:", b"\x89\xa6format\xa7zeroday"]), st.binary())
def test_any_bytes(start, rest):
    assert_read_or_refused(start + rest)


@each_game
@quick
@given(st.booleans(), st.integers(0, 999), st.integers(0, 9), st.binary(max_size=9))
def test_a_file_with_bytes_spliced_in(name, as_text, at, dropped, added):
    data = sample(name)[1].encode() if as_text else sample(name)[0]
    at %= len(data)
    assert_read_or_refused(data[:at] + added + data[at + dropped :])


@each_game
@quick
@given(st.data())
def test_text_with_wrong_words(name, data):
    lines = [line.split() for line in sample(name)[1].splitlines()]
    known = st.sampled_from([word for line in lines for word in line] + ["?", '"', "²", "٣", "-1", "\n"])
    line = lines[data.draw(st.integers(0, len(lines) - 1))]
    at = data.draw(st.integers(0, len(line)))
    line[at : at + 1] = data.draw(st.lists(known | st.text(max_size=4), max_size=2))
    assert_read_or_refused("\n".join(map(" ".join, lines)).encode())


def parts(name):
    unpacker = msgpack.Unpacker()
    unpacker.feed(sample(name)[0])
    return list(unpacker)


@each_game
@quick
@given(st.data())
def test_a_wrong_header_with_right_checksums(name, data):
    header, *records = parts(name)
    part = data.draw(st.sampled_from([header, header["options"], header["tags"]]))
    part[data.draw(st.sampled_from([*part, "undo"]))] = data.draw(VALUES)
    assert_read_or_refused(sealed(header, records))


@each_game
@quick
@given(st.data())
def test_a_wrong_record_with_right_checksums(name, data):
    header, *records = parts(name)
    lines = st.sampled_from([record[2] for record in records])
    record = records[data.draw(st.integers(0, len(records) - 1))]
    record[1:3] = data.draw(KINDS), data.draw(lines | VALUES)
    if data.draw(st.booleans()):
        at = data.draw(st.integers(0, 3))
        record[at : at + 1] = data.draw(st.lists(VALUES, max_size=2))
    assert_read_or_refused(sealed(header, records))


@each_game
@quick
@given(st.text(st.characters(codec="utf-8") | st.sampled_from('#"\\: \n\r\x85\u2028'), max_size=LONGEST_TEXT))
def test_any_name_comes_back_to_the_letter(name, text):
    match = new_match(name, seed=1)
    match.set_tag(name_tag(match.players[0]), text)
    for data in (write_text(match, viewer=EVERYTHING).encode(), bytes(LogWriter(match).data())):
        assert read_game(data).tags == match.tags
