"""Logs that are cut short, changed, or at odds with the rules."""

import shutil
from bisect import bisect_right
from contextlib import closing, suppress

import pytest

from engine import UnreadableError, load
from engine.storage.frames import DamagedError, TornError, values
from engine.storage.limits import MOST_RECORDS
from engine.storage.log import LogWriter
from engine.storage.reading import read_game
from engine.storage.recorder import Recorder
from tests.engine.storage.logs import DATA, ENDS, HEADER, RECORDS, sealed, step
from tests.paths import CASES
from tests.promises.released import RELEASED

JOURNAL = read_game(DATA).journal


def journal_before(offset):
    """The whole records before the offset, less an action that has lost its shuffle."""
    count = bisect_right(ENDS, offset) - 1
    return JOURNAL[: count - (count < len(RECORDS) and RECORDS[count][1] == "chance")]


def changed(offset, mask):
    return DATA[:offset] + bytes([DATA[offset] ^ mask]) + DATA[offset + 1 :]


def test_every_cut_inside_the_header_is_a_clear_error():
    for size in range(1, ENDS[0]):
        with pytest.raises(UnreadableError, match="cut off inside its header"):
            read_game(DATA[:size])


def test_every_later_cut_opens_at_the_last_whole_event():
    for size in range(ENDS[0], len(DATA) + 1):
        match = read_game(DATA[:size])
        read = journal_before(size)
        assert match.journal[: len(read)] == read
        assert len(match.journal) == len(read) + bool(match.ending)
        assert match.flaw is None
        if size in ENDS:
            assert match.torn is None
        else:
            assert match.torn.startswith(f"the log is cut off inside event {bisect_right(ENDS, size)};")


@pytest.mark.parametrize("mask", [*(1 << bit for bit in range(8)), 0xFF])
def test_a_changed_byte_is_noticed_at_every_offset(mask):
    for offset in range(ENDS[0]):
        with pytest.raises(UnreadableError):
            read_game(changed(offset, mask))
    for offset in range(ENDS[0], len(DATA)):
        match = read_game(changed(offset, mask))
        assert f" event {bisect_right(ENDS, offset)};" in match.flaw
        assert match.journal == journal_before(offset)


def test_in_every_kind_of_record_a_changed_bit_is_damage_and_a_cut_is_not():
    data = bytes(LogWriter(load(RELEASED / "games" / "attack-studied.zday")).data())
    for offset in range(data.index(b"\xa5check") + 12, len(data)):
        with suppress(TornError):
            list(values(data[:offset]))
        for bit in range(8):
            with pytest.raises(DamagedError):
                list(values(data[:offset] + bytes([data[offset] ^ 1 << bit]) + data[offset + 1 :]))


def test_a_changed_length_is_damage_even_in_a_log_that_is_also_cut_off():
    data = DATA.replace(b"\xadred: steal 25", b"\xdb\0\0\xff\0 steal 25")
    assert read_game(data[:-3]).flaw.startswith("the log is damaged at event 6;")


def test_a_record_that_is_lost_or_doubled_is_noticed():
    for data in (DATA[: ENDS[5]] + DATA[ENDS[6] :], DATA[: ENDS[5]] + DATA[ENDS[4] :]):
        assert read_game(data).flaw.startswith("the log is damaged at event 6;")


@pytest.mark.parametrize("filler", [b"\0", b"\xff", b" "])
def test_a_long_run_of_filler_is_damage_and_not_too_many_records(filler):
    match = read_game(DATA + filler * 2 * MOST_RECORDS)
    assert match.flaw.startswith(f"the log is damaged at event {len(RECORDS) + 1};")
    assert match.journal == JOURNAL


@pytest.mark.parametrize(
    ("index", "value", "message"),
    [
        (2, "red: steal 1", "('red: steal 1'): tile 1 is not in blue's pool"),
        (3, b"12345678", "('red: steal 25'): it leads to another position than the one recorded"),
    ],
)
def test_the_first_event_that_the_rules_dispute_is_named(index, value, message):
    records = [list(record) for record in RECORDS]
    records[5][index] = records[7][index] = value
    assert read_game(sealed(HEADER, records)).flaw == (
        f"the rules disagree with event 6 {message}; the game is good up to 3 actions"
    )


@pytest.mark.parametrize("deal", [[], ["deck: 1 2"], ["red: dance"], HEADER["deal"] * 2])
def test_a_deal_that_the_rules_dispute_is_named(deal):
    with pytest.raises(UnreadableError, match="the rules disagree with the deal in the log's header"):
        read_game(sealed(HEADER | {"deal": deal}))


FLAWED = {
    "torn": DATA[: ENDS[6] + 9],
    "torn in a shuffle": DATA[: ENDS[1] + 9],
    "damaged": changed(ENDS[6] + 9, 1),
    "written by another program": sealed({"format": "zeroday", "writer": "x", **HEADER}, RECORDS[:6]),
}


@pytest.mark.parametrize("name", FLAWED)
def test_play_goes_on_in_a_repaired_copy_and_the_original_is_kept(name, tmp_path):
    path = tmp_path / "game.zday"
    for aside in ("game.damaged", "game-2.damaged"):
        path.write_bytes(FLAWED[name])
        good = load(path, partial=True).journal
        with closing(Recorder.resume(path, partial=name == "damaged")) as recorder:
            assert (load(path).flaw, load(path).journal) == (None, good)
            step(recorder.match)
        assert recorder.kept_aside == tmp_path / aside
        assert recorder.kept_aside.read_bytes() == FLAWED[name]
        assert (load(path).flaw, load(path).journal) == (None, recorder.match.journal)


@pytest.mark.parametrize("name", ["disputed.zday", "one-bit.zday"])
@pytest.mark.parametrize("read", [load, Recorder.resume])
def test_the_good_part_is_given_only_to_those_who_ask(name, read, tmp_path):
    path = shutil.copyfile(CASES / name, tmp_path / name)
    with pytest.raises(UnreadableError) as refusal:
        read(path)
    assert str(refusal.value) == load(path, partial=True).flaw
    assert list(tmp_path.glob("*.damaged")) == []
    assert path.read_bytes() == (CASES / name).read_bytes()


def test_a_log_cut_between_an_action_and_its_shuffle_is_just_a_shorter_game(tmp_path):
    path = tmp_path / "game.zday"
    path.write_bytes(DATA[: ENDS[1]])
    with closing(Recorder.resume(path)) as recorder:
        step(recorder.match)
    assert (recorder.kept_aside, recorder.trouble) == (None, None)
    assert (load(path).flaw, load(path).history.current.depth) == (None, 1)
