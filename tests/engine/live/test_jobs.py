"""Work on several cores."""

import multiprocessing
import os
import time

import pytest

from engine import ZeroDayError, find_game
from engine.live.jobs import as_finished


def test_a_slow_item_holds_up_no_other_and_closing_ends_it():
    before = multiprocessing.active_children()
    results = as_finished(time.sleep, [600, 0, 0], 2)
    assert (next(results), next(results)) == (None, None)
    results.close()
    assert set(multiprocessing.active_children()) <= set(before)


@pytest.mark.parametrize(
    ("work", "item", "words"), [(find_game, "chess", "'chess'"), (os._exit, 3, "process died")]
)
def test_a_refusal_or_a_death_is_an_error_in_words(work, item, words):
    with pytest.raises(ZeroDayError, match=words):
        list(as_finished(work, [item], 2))


def test_quick_items_are_each_done_once():
    assert sorted(as_finished(abs, range(500), 2)) == list(range(500))
