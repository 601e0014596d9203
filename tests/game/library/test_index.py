from time import sleep

import pytest

from engine import load, new_match, save
from game.library import index
from game.library.index import Index, summaries
from game.library.indexing import Indexing
from game.library.ownership import retitle
from game.library.paths import bundled, cache_folder, saves_folder
from game.library.saves import stamps
from game.library.summary import summarise
from tests.game.games import cut


@pytest.fixture
def read(monkeypatch):
    match = cut("thieves", 9, blue_name="Søren  Weiß", red_name="Zoë", date="2026-03-14", site="Café")
    save(match, saves_folder() / "a.zday")
    save(new_match("attack", seed=2), saves_folder() / "b.zday")
    summaries()
    names = []
    monkeypatch.setattr(index, "load", lambda path, **how: names.append(path.name) or load(path, **how))
    return names


def test_only_a_changed_save_is_read_again_and_a_deleted_one_is_gone(read):
    retitle(saves_folder() / "a.zday", "Final")
    assert {each.tags.get("title") for each in summaries()} == {"Final", None}
    (saves_folder() / "b.zday").unlink()
    assert (len(summaries()), read) == (1, ["a.zday"])


@pytest.mark.parametrize("old, new", [(b"2026", b"2027"), (b"index ", b"index 9"), (b"\n", b"")])
def test_a_cache_that_is_damaged_or_of_another_version_is_rebuilt(read, old, new):
    before, cache = summaries(), cache_folder() / "saves.index"
    cache.write_bytes(cache.read_bytes().replace(old, new))
    assert summaries() == summaries() == before
    assert sorted(read) == ["a.zday", "b.zday"]


@pytest.mark.parametrize("query", ["SORENWEISS", "zoe  søren", "cafe", "2026-03-14", '"zoe to move"'])
def test_search_ignores_case_accents_and_spacing(read, query):
    found = Index(saves_folder(), stamps(saves_folder())).search(query)
    assert [file.name for file in found] == ["a.zday"]


def test_a_copy_has_the_same_fingerprint_and_other_play_has_not():
    games = cut("thieves", 9), cut("thieves", 9, title="Copy"), cut("thieves", 10)
    first, copy, longer = (summarise(match).fingerprint for match in games)
    assert first == copy != longer


@pytest.mark.parametrize("game", ["attack", "co-op", "z3r0d4y"])
def test_every_game_comes_back_from_the_cache_with_its_outcome(game):
    games = map(load, sorted((bundled("replays") / game).glob("*.zday")))
    match = next(match for match in games if match.outcome)
    save(match, saves_folder() / "game.zday")
    [fresh], [cached] = summaries(), summaries()
    assert fresh == cached
    assert (cached.winners, cached.ended_by) == match.outcome
    assert all(seat.role for seat in cached.seats) == (game == "co-op")


def test_old_saves_that_are_read_in_the_background_are_placed_there_too(monkeypatch):
    for seed in range(3):
        save(new_match("attack", seed=seed), saves_folder() / f"{seed}.zday")
    monkeypatch.setattr(index, "place", lambda *_: pytest.fail("placed in the window's process"))
    indexing = Indexing(Index(saves_folder(), stamps(saves_folder())))
    while indexing.busy:
        indexing.update()
        sleep(0.01)
    assert [each.guess for each in indexing.index.summaries()] == [""] * 3


def test_a_result_that_the_rules_now_dispute_stands_as_it_was_recorded(monkeypatch):
    match = new_match("attack", {"first": "blue"}, seed=1, tags={"blue-name": "Ada"})
    match.play("resign")
    save(match, saves_folder() / "a.zday")
    outcome = match.game.outcome

    def reversed_outcome(_, state):
        return outcome(state) and outcome(state)._replace(winners=("blue",))

    monkeypatch.setattr(type(match.game), "outcome", reversed_outcome)
    [summary] = summaries()
    assert (summary.damaged, summary.winners) == (True, ("red",))
