import shutil
from contextlib import closing

import pytest

from engine.core.game import EVERYTHING
from engine.match.annotations import Note
from engine.storage.reading import load
from engine.storage.text import write_text
from game.library import index
from game.library.index import summaries
from game.library.open_save import OpenSave
from game.library.paths import cache_folder, saves_folder
from game.library.series import later_game, next_game, standing
from game.library.setup import Setup
from game.library.waiting import waiting_games
from tests.game.evenings import series
from tests.game.games import cut
from tests.paths import CASES


def first_game(length="3", **tags):
    return Setup("attack", {"first": "red"}, {"series": length, **tags}).deal(seed=5)


def finish(match, loser, path=None):
    open_save = OpenSave.start(match, path)
    match.play(f"{loser}: resign")
    open_save.close()
    return open_save.path


def waiting():
    return [each.summary.path for each in waiting_games(summaries())]


def test_the_score_is_a_fold_in_which_a_copy_counts_once_and_a_deleted_game_not_at_all():
    one = first_game("5")
    path = finish(one, "red")
    shutil.copy(path, path.with_name("copy.zday"))
    path.with_name("copy.txt").write_text(write_text(one, viewer=EVERYTHING), encoding="utf-16")
    finish(first_game("5"), "blue")
    two = next_game(one)
    assert standing(two)[:4] == (5, 2, {"blue": 1, "red": 0}, 0)
    path.unlink()
    path.with_name("copy.zday").unlink()
    assert standing(two).wins["blue"] == 1
    path.with_name("copy.txt").unlink()
    assert standing(two).wins["blue"] == 0


def test_only_the_series_own_files_are_replayed(monkeypatch):
    one = first_game()
    path = finish(one, "red")
    finish(first_game(), "red")
    (cache_folder() / "saves.index").unlink()
    loaded = []
    monkeypatch.setattr(index, "load", lambda file, **how: loaded.append(file) or load(file, **how))
    standing(next_game(one))
    assert loaded == [path]


@pytest.mark.parametrize(("deals", "same"), [("paired", [True, False]), ("fresh", [False, False])])
def test_starters_alternate_and_paired_games_share_a_deal(deals, same):
    one = first_game(**{"series-deals": deals})
    games = [one, two := next_game(one), next_game(two)]
    assert [game.to_move for game in games] == ["red", "blue", "red"]
    tiles = [(game.state.active.pool, game.state.deck) for game in games]
    assert [tiles[0] == tiles[1], tiles[1] == tiles[2]] == same


@pytest.mark.parametrize(
    ("number", "wins", "over"), [(2, (2, 0), True), (2, (1, 0), False), (2, (1, 1), False), (3, (1, 1), True)]
)
def test_a_series_ends_when_it_is_decided_or_its_games_are_used_up(number, wins, over):
    wins = dict(zip(("blue", "red"), wins, strict=True))
    score = standing(first_game())._replace(number=number, wins=wins, games={number: None})
    assert score.over == over


def test_a_series_waits_between_games_until_it_is_over():
    one = first_game()
    path = finish(one, "red")
    assert waiting() == [path]
    second = finish(next_game(one), "red")
    assert later_game(one) == second
    assert waiting() == []


def test_a_series_waits_whatever_else_is_unfinished_and_at_its_furthest_game():
    two = next_game(series("Ada", "Bo", "red"))
    OpenSave.start(cut("thieves", 3)).close()
    assert sorted(each.between_games for each in waiting_games(summaries())) == [False, True]
    with closing(OpenSave.start(two)) as open_save:
        assert (len(waiting()), open_save.path in waiting()) == (2, True)


def test_neither_a_stale_copy_nor_a_damaged_log_waits():
    match = cut("thieves", 9)
    with closing(OpenSave.start(match)) as open_save:
        shutil.copy(open_save.path, stale := saves_folder() / "conflicted copy.zday")
        assert len(waiting()) == 1
        match.play("resign")
    assert waiting() == []
    open_save.path.unlink()
    assert waiting() == [stale]
    spoilt = bytearray(stale.read_bytes())
    spoilt[-60] ^= 1
    stale.write_bytes(spoilt)
    assert waiting() == []


def test_no_comment_on_a_game_or_its_conflicted_copy_moves_the_score():
    shutil.copytree(CASES / "series-saves", saves_folder())
    *copies, second = sorted(saves_folder().iterdir())
    before = standing(load(second)).wins
    for path in copies * 2:
        with closing(OpenSave.resume(path)) as open_save:
            open_save.saved.annotate(open_save.saved.history.main, Note(comment=str(path.stat().st_size)))
        assert standing(load(second)).wins == before


@pytest.mark.parametrize("tags", [{}, {"series": "3"}, {"series": "3", "series_id": "x", "series_game": "4"}])
def test_tags_that_make_no_series_give_no_standing(tags):
    assert standing(cut("thieves", 3, **tags)) is None


def test_only_the_players_and_the_terms_carry_over_to_another_game():
    terms = {"blue-name": "Ada", "red-seat": "easy", "red-name": "Bit", "clock": "5+3", "hints": "off"}
    of_one_game = {"result": "Ada wins", "site": "Kitchen", "title": "Opener", "date": "1999-01-01"}
    one = first_game(**terms, **of_one_game)
    for following in (next_game(one), Setup.like(one).deal()):
        assert following.tags.items() >= {**terms, "series": "3"}.items()
        assert not following.tags.items() & of_one_game.items()


@pytest.mark.parametrize(
    ("seed", "deals", "possible"),
    [(None, "fresh", [2, 2]), (None, "paired", [1, 2]), (0, "fresh", [1, 1]), (0, "paired", [1, 1])],
)
def test_the_next_deal_is_foreseeable_only_if_it_is_paired_or_a_seed_was_given(seed, deals, possible):
    game = Setup("attack", {}, {"series": "3", "series-deals": deals}).deal(seed=seed)
    for count in possible:
        saved = load(finish(game, "red"))
        game, again = next_game(saved), next_game(saved)
        assert len({game.tags["seed"], again.tags["seed"]}) == count


def test_a_given_seed_does_not_fix_the_series_after_its_own():
    one = Setup.like(first_game()).deal()
    assert next_game(one).tags["seed"] != next_game(one).tags["seed"]


def test_a_given_seed_fixes_the_series_through_a_text_too(tmp_path):
    one, path = first_game(), tmp_path / "one.txt"
    path.write_text(write_text(one, viewer=EVERYTHING))
    assert not load(path).warnings
    assert next_game(load(path)).tags["seed"] == next_game(one).tags["seed"]
