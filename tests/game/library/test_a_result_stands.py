import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from engine import load, new_match, save
from engine.errors import SaveError
from engine.match.annotations import Note
from engine.match.journal import Flagged
from engine.storage import system
from game.library import open_save as open_saves
from game.library.giving_up import same_deal
from game.library.index import summaries
from game.library.open_save import OpenSave
from game.library.ownership import claim, delete, retitle
from game.library.paths import cache_folder, deleted_folder, saves_folder
from game.library.records.counting import Counted, lost_by_deleting, unfinished_rated
from game.library.records.ledger import Ledger, ledger_path, open_ledger
from game.library.records.players import Records
from game.library.summary import DEAL_BYTES
from game.library.trial_match import casual_copy
from tests.game.evenings import resigned

CASES = Path(__file__).parents[2] / "cases"
RATED = {"blue-name": "Ada", "red-seat": "level-3", "rated": "yes"}


def figures():
    found = summaries()
    games = [(g.id, g.finished, g.winners, g.scores, g.rated) for g in Counted(found).games]
    ada = Records(found).of("Ada", "attack")
    return games, ada.results, ada.rating


def rating():
    return figures()[2]


def put(case, name=None):
    if (CASES / case).is_dir():
        return shutil.copytree(CASES / case, saves_folder(), dirs_exist_ok=True)
    saves_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(CASES / case, saves_folder() / (name or case)))


def rated_game(seed=1):
    match = new_match("attack", {"first": "blue"}, seed=seed, tags=RATED)
    play_until(match, "red")
    return match


def play_until(match, seat):
    while match.to_move != seat:
        match.play(next(action for action in match.legal() if action != "resign"))


def lose(open_save, seat="blue"):
    with closing(open_save):
        play_until(open_save.saved, seat)
        open_save.saved.play("resign")
    return open_save.path


def _rename(path, rng):
    path.rename(_any_name(rng, path.suffix))


def _touch(path, rng):
    os.utime(path, (when := rng.randrange(2**31), when))


def _copy(path, rng):
    shutil.copyfile(path, _any_name(rng, path.suffix))


def _convert(path, rng):
    save(load(path), _any_name(rng, rng.choice([".txt", ".zday"])))


def _annotate(path, rng):
    with closing(OpenSave.resume(path)) as open_save:
        open_save.saved.annotate(open_save.saved.history.root, Note(comment=str(rng.random())))


def _promote(path, rng):
    match = load(path)
    with closing(
        OpenSave.start_copy(casual_copy(match), path) if match.rated else OpenSave.resume(path)
    ) as open_:
        start = rng.choice(open_.saved.ending.line()[:-1])
        open_.make_main(open_.saved.branch(start, "resign").number)


def _drop_the_cache(path, rng):
    shutil.rmtree(cache_folder())


def _any_name(rng, suffix):
    day = f"2026-03-{rng.choice([1, 14]):02}-{rng.randrange(24):02}00-attack-" * rng.randrange(2)
    return saves_folder() / f"{day}x{rng.getrandbits(40):x}{suffix}"


@pytest.mark.parametrize("seed", range(4))
def test_no_record_moves_whatever_is_done_to_the_saves(seed):
    put(["rated-saves", "series-saves"][seed % 2])
    put("finished-with-variations.txt")
    put("rated-loss-with-variation.zday", "my loss.zday")
    lose(OpenSave.start(rated_game()))
    lose(OpenSave.start(new_match("attack", seed=2, tags={"blue-name": "Ada", "red-name": "Bo"})), "red")
    before, rng = figures(), Random(seed)
    assert len(before[0]) == [10, 6][seed % 2]
    for _ in range(25):
        step = rng.choice([_rename, _touch, _copy, _convert, _annotate, _promote, _drop_the_cache])
        path = rng.choice(sorted(saves_folder().iterdir()))
        step(path, rng)
        assert figures() == before, (step.__name__, path.name)


def test_old_saves_keep_their_rating_and_are_only_read():
    put("rated-saves")
    paths = sorted(saves_folder().iterdir())
    written = [path.read_bytes() for path in paths]
    assert rating() == 1027
    assert [path.read_bytes() for path in paths] == written
    paths[0].rename(saves_folder() / "my best game.zday")
    shutil.rmtree(cache_folder())
    assert rating() == 1027


def test_an_upgrade_writes_the_place_into_the_log_and_an_old_copy_is_still_the_same_game():
    put("rated-saves")
    path, before = min(saves_folder().iterdir()), figures()
    shutil.copyfile(path, saves_folder() / "old copy.zday")
    retitle(path, "First")
    tags = load(path).tags
    assert (tags["id"], datetime.fromisoformat(tags["finished"])) == before[0][0][:2]
    ledger_path().unlink()
    shutil.rmtree(cache_folder())
    assert figures() == before


def test_a_new_game_has_its_own_id_and_finishes_in_one_write(monkeypatch):
    open_save = OpenSave.start(new_match("attack", seed=1))
    again = OpenSave.start(same_deal(open_save.saved))
    again.close()
    assert load(open_save.path).tags["id"] != load(again.path).tags["id"]
    seen = []
    monkeypatch.setattr(system, "sync", lambda _: seen.append(load(open_save.path)))
    lose(open_save, open_save.saved.to_move)
    assert {(bool(each.ending), "finished" in each.tags) for each in seen} - {(False, False)} == {
        (True, True)
    }


def test_a_clock_set_back_reorders_nothing(monkeypatch):
    lose(OpenSave.start(rated_game(1)), "red")
    monkeypatch.setattr(open_saves, "now", lambda: datetime(2001, 1, 1, tzinfo=UTC))
    lose(OpenSave.start(rated_game(2)), "blue")
    lose(OpenSave.start(rated_game(3)), "red")
    assert [game.winners for game in Counted(summaries()).games] == [("blue",), ("red",), ("blue",)]


@pytest.mark.parametrize("tagged", [True, False])
def test_a_stale_copy_is_not_offered_and_cannot_be_rated_again(tagged):
    match, stale = rated_game(), saves_folder() / "stale.zday"
    if tagged:
        open_save = OpenSave.start(match)
        shutil.copyfile(open_save.path, stale)
        lose(open_save)
    else:
        save(match, stale)
        play_until(match, "blue")
        match.play("resign")
        save(match, saves_folder() / "lost.zday")
    before = figures()
    assert Counted(summaries()).unfinished == unfinished_rated(summaries(), "Ada") == []
    open_save = OpenSave.resume(stale)
    assert "has its result" in open_save.notice
    lose(open_save, "red")
    assert figures() == before


def test_a_rated_game_that_was_left_is_owed_and_a_casual_copy_does_not_settle_it():
    OpenSave.start(new_match("attack", seed=2, tags=RATED)).close()
    with closing(OpenSave.start(rated_game())) as left:
        lose(OpenSave.start_copy(casual_copy(left.saved), left.path), "red")
    assert [game.path for game in unfinished_rated(summaries(), "ada")] == [left.path]
    assert unfinished_rated(summaries(), "Bo") == []


def test_a_game_in_which_the_person_never_acted_is_not_rated():
    match = new_match("attack", {"first": "blue"}, tags=RATED | {"clock": "1+0"})
    match.edit(Flagged("blue"))
    match.play("resign")
    save(match, saves_folder() / "away.zday")
    assert rating() is None


def test_an_imported_game_counts_once_it_is_claimed():
    with closing(OpenSave.resume(CASES / "imported-rated.txt")) as open_save:
        assert load(open_save.path).tags["imported"] == "yes"
    assert figures()[0] == []
    claim(open_save.path)
    assert figures()[1].won == 1 and rating()


def test_a_copy_of_ones_own_game_needs_no_claim(tmp_path):
    with closing(OpenSave.start(rated_game())) as open_save:
        sent = load(open_save.path)
    sent.play("resign")
    save(sent, tmp_path / "back.txt")
    OpenSave.resume(tmp_path / "back.txt").close()
    assert figures()[1].won == 1


@pytest.mark.parametrize("begun_here", [True, False])
def test_a_rated_game_recorded_elsewhere_counts_if_it_was_begun_here(tmp_path, begun_here):
    path = tmp_path / "elsewhere.zday"
    OpenSave.start(rated_game(), path).close() if begun_here else save(rated_game(), path)
    lose(OpenSave.resume(path))
    assert (len(summaries()), figures()[1].lost) == (1, begun_here)


def test_a_rated_result_stands_when_it_is_deleted_and_any_other_leaves():
    put("rated-saves")
    delete(max(saves_folder().iterdir()))
    shutil.rmtree(deleted_folder())
    shutil.rmtree(cache_folder())
    assert rating() == 1027
    casual = resigned(1, blue_name="Ada")
    found = summaries()
    assert [each.path for each in found if lost_by_deleting(found, each)] == [casual]
    shutil.copyfile(casual, saves_folder() / "copy.zday")
    found = summaries()
    assert not any(lost_by_deleting(found, each) for each in found)


def test_a_saves_folder_or_a_ledger_that_cannot_be_read_is_an_error():
    assert summaries() == []
    saves_folder().parent.mkdir(parents=True, exist_ok=True)
    saves_folder().write_text("")
    with pytest.raises(SaveError, match="saves: cannot be read: "):
        summaries()
    saves_folder().unlink()
    resigned(1)
    ledger_path().write_bytes(b"damaged " * 99)
    with pytest.raises(SaveError, match=r"ledger\.sqlite: cannot be used: file is not a database"):
        summaries()
    assert lose(OpenSave.start(rated_game())).exists()


@pytest.mark.parametrize("deleted", [False, True])
def test_a_text_of_a_winning_variation_does_not_replace_a_rated_loss(deleted):
    path = lose(OpenSave.start(rated_game()))
    before, studied = figures(), casual_copy(load(path))
    turn = next(each for each in studied.ending.line() if each.state.mover == "red")
    studied.make_main(studied.branch(turn, "resign").number)
    if deleted:
        delete(path)
    save(studied, saves_folder() / "a.txt", variations=False)
    assert load(saves_folder() / "a.txt").outcome.winners == ("blue",)
    assert figures() == before


def test_a_placing_that_is_cut_short_leaves_nothing_and_two_windows_agree(monkeypatch):
    put("rated-saves")
    add, added = Ledger.add_place, []

    def die_at_the_third(ledger, content, place):
        add(ledger, content, place)
        added.append(place.lines[0][:DEAL_BYTES])
        if len(added) == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Ledger, "add_place", die_at_the_third)
        summaries()
    with open_ledger() as ledger:
        assert ledger.places(added) == {}
    with ThreadPoolExecutor(2) as windows:
        one, other = windows.map(lambda _: figures(), range(2))
    assert one == other and rating() == 1027
