from datetime import date

import pytest

from engine.errors import SaveError
from game.study.puzzle_progress import Attempt, Progress, Result, load_progress, progress_path, record

DAY = date(2030, 3, 1)


def test_the_streak_counts_only_first_tries_without_help():
    results = ["a solved", "b solved", "a solved", "a failed", "c hinted", "c solved", "d shown", "e solved"]
    progress, streaks = Progress(), []
    for puzzle, result in map(str.split, results):
        progress.add(Attempt(puzzle, Result(result), DAY))
        streaks.append(progress.streak)
    assert streaks == [1, 2, 2, 2, 0, 0, 0, 1]
    assert (progress.best_streak, progress.solved) == (2, set("abce"))


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    progress = Progress(Attempt("a", Result.SOLVED, DAY.replace(day=day)) for day in (1, 3, 4))
    assert [progress.days_running(DAY.replace(day=day)) for day in (4, 5, 6)] == [2, 2, 0]


def test_a_write_cut_short_anywhere_loses_no_other():
    record(Attempt("before", Result.SOLVED, DAY))
    kept = progress_path().stat().st_size
    record(Attempt("cut", Result.SOLVED, DAY))
    whole = progress_path().read_bytes()
    for size in range(kept, len(whole)):
        progress_path().write_bytes(whole[:size])
        record(Attempt("after", Result.SOLVED, DAY))
        assert load_progress().solved == {"before", "after"}


@pytest.mark.parametrize("junk", [b"\xff\0", b"[]", b'{"puzzle": "\xff"}', b'{"x":' + b"[" * 50000], ids=len)
def test_a_damaged_line_is_passed_over_and_kept(junk):
    progress_path().write_bytes(junk)
    record(Attempt("a", Result.SOLVED, DAY))
    assert load_progress().solved == {"a"}
    assert progress_path().read_bytes().startswith(junk)


def test_a_file_that_cannot_be_written_is_named():
    progress_path().mkdir()
    with pytest.raises(SaveError, match=r"puzzles\.jsonl: cannot be written"):
        record(Attempt("a", Result.SOLVED, DAY))
