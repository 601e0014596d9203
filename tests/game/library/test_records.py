import shutil

from engine import load, new_match, save
from engine.match.annotations import Note
from engine.match.journal import Flagged
from game.library.index import placed, summaries
from game.library.ownership import retitle
from game.library.paths import deleted_folder, saves_folder
from game.library.records.players import Records, Tally, known_names, rating_change, rating_of
from game.library.records.rating import first_rating, ladder, nearest_level, rung
from game.library.saves import move
from game.library.summary import summarise
from tests.game.evenings import finished, resigned


def record(name="Ada", game="attack"):
    return Records(summaries()).of(name, game)


def test_results_streaks_and_head_to_head_whatever_the_spelling():
    for number, (loser, name) in enumerate([("red", "ada l"), ("red", "ADAL"), ("blue", " Ada  L ")]):
        resigned(number, loser, blue_name=name, red_name="Bo")
    ada = record("adal")
    assert (ada.results, ada.streak, ada.longest_winning_streak) == (Tally(2, 1), 1, 2)
    assert record("Bo").breakdowns["head_to_head"] == {"Ada L": Tally(1, 2)}
    save(new_match("attack", tags={"blue-name": "Cy", "date": "2026-03-15"}), saves_folder() / "new.zday")
    assert known_names(summaries()) == ["Cy", "Ada L", "Bo"]


def test_copies_count_once_and_deleted_games_not_at_all():
    path = resigned(1, blue_name="Ada", red_name="Bo")
    shutil.copy(path, saves_folder() / "copy.zday")
    retitle(saves_folder() / "copy.zday", "Again")
    save(load(path), saves_folder() / "text.txt")
    bare = load(path)
    del bare.tags["date"], bare.tags["red-name"]
    save(bare, saves_folder() / "bare.txt")
    studied = load(path)
    studied.make_main(studied.branch(studied.history.root, "blue: resign").number)
    save(studied, saves_folder() / "2026-04-01-0900-attack.zday")
    move(resigned(2, blue_name="Ada"), deleted_folder())
    assert (record().results, record("Bo").results) == (Tally(won=1), Tally(lost=1))


def test_the_same_play_on_another_day_or_by_other_people_is_another_game():
    finished("attack", "a", blue_name="Ada", red_name="Bo", date="2026-01-01")
    finished("attack", "b", blue_name="Ada", red_name="Bo", date="2026-01-02")
    finished("attack", "c", blue_name="Bo", red_name="Ada", date="2026-01-02")
    assert record().results.played == 3


def test_computers_unnamed_seats_and_games_against_oneself_make_no_record():
    resigned(1, blue_name="Ada", red_name="ada")
    resigned(2, red_name="Ada", red_seat="easy")
    found = Records(summaries())
    assert (found.players, found.unnamed_games) == ({}, 1)


def test_a_team_game_counts_once_with_each_role():
    match = finished("co-op", "a", p1_name="Ada", p2_name="Ada")
    ada = record(game="co-op")
    assert ada.results == (Tally(won=1) if match.outcome.winners else Tally(lost=1))
    assert len(ada.breakdowns["by_role"]) == 2
    assert ada.breakdowns["by_difficulty"] == {match.options["difficulty"]: ada.results}


def test_a_loss_on_time_counts():
    match = new_match("attack", {"first": "blue"}, tags={"blue-name": "Ada", "clock": "1+0"})
    match.edit(Flagged("blue"))
    match.play("resign")
    save(match, saves_folder() / "late.zday")
    assert (summaries()[0].ended_by, record().results) == ("time", Tally(lost=1))


def test_the_rating_moves_less_and_less_and_only_in_rated_games():
    level = rung("attack", "easy")
    paths = [resigned(n, blue_name="Ada", red_seat=("easy", level)[n % 2], rated="yes") for n in range(3)]
    unrated = resigned(3, "blue", blue_name="Ada", red_seat="easy")
    *changes, none = (
        rating_change(summaries(), "ada", placed(summarise(load(p), "", p.name)).id)
        for p in [*paths, unrated]
    )
    gains = [after - before for before, after in changes]
    assert (changes[0], none) == ((first_rating(), first_rating() + 80), None)
    assert gains[0] > gains[1] > gains[2] > 0
    assert (rating_of(summaries(), "Ada"), rating_of(summaries(), "Bo")) == (changes[2][1], first_rating())
    assert record().breakdowns["by_level"] == {level: Tally(3, 1)}
    assert [nearest_level(figure + 1) for figure in ladder().values()] == list(ladder())


def test_annotating_or_copying_a_save_keeps_the_order_of_play():
    first = resigned(1, blue_name="Ada")
    resigned(2, "blue", blue_name="Ada")
    match = load(first)
    match.annotate(match.history.main, Note(comment="Too soon"))
    first.unlink()
    save(match, first)
    shutil.copy(first, saves_folder() / "2026-03-14-2300-attack.zday")
    assert [played.result for played in record().history] == ["won", "lost"]
