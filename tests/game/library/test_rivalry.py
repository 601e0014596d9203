"""Two people's standing, their series, and their names."""

import json
import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from engine import new_match
from game.cli.stats import stats
from game.library.index import summaries
from game.library.open_save import OpenSave
from game.library.paths import home, saves_folder
from game.library.recent_setups import last_setup, recent_setups, remember
from game.library.records.players import Records, Tally, known_names, rating_of
from game.library.records.renames import Rename, keep, load_renames, undo
from game.library.records.rivalry import rivalries
from game.library.series import next_game
from game.library.setup import Setup, reseat
from tests.game.evenings import resigned, series


def record(name):
    return Records(summaries()).of(name, "attack")


def test_the_rating_between_two_moves_by_the_surprise_whichever_side_they_take():
    resigned(1, "red", blue_name="Ada", red_name="Bo")
    resigned(2, "blue", blue_name="Bo", red_name="Ada")
    resigned(3, "blue", blue_name="Ada", red_name="Cy")
    resigned(4, "blue", blue_name="Ada", red_name="Bo")
    ada, bo = rivalries(record("Ada"))["Bo"], rivalries(record("Bo"))["Ada"]
    assert [rating for _, rating in ada.ratings] == [1016, 1031, 1012]
    assert (ada.games, bo.games, bo.rating) == (Tally(2, 1), Tally(1, 2), 988)
    assert (ada.gain(ada.ratings[-1][0].summary.id), ada.gain("another")) == (-19, None)


def test_stats_counts_the_series_that_are_over():
    series("Ada", "Bo", "red", "red")
    series("Bo", "Ada", "red", "blue", "red")
    series("Ada", "Cy", "red", "red")
    series("Ada", "Bo", "red")
    ada = json.loads(CliRunner().invoke(stats, ["--json"]).stdout)["players"]["Ada"]["attack"]
    assert ada["series"] == {"played": 3, "won": 2, "lost": 1, "drawn": 0}
    assert ada["rivals"]["Bo"]["series"] == {"played": 2, "won": 1, "lost": 1, "drawn": 0}
    assert "Against Bo: games 4–2, series 1–1, rating" in CliRunner().invoke(stats).stdout


@pytest.mark.parametrize(
    ("game", "seats", "won"), [("z3r0d4y", 2, {"Ada": 1}), ("z3r0d4y", 3, {}), ("co-op", 2, {})]
)
def test_a_bots_forfeit_is_a_result_only_for_its_one_rival(game, seats, won):
    bot, *people = new_match(game, {"seats": seats}).players
    names = {f"{seat}-name": name for seat, name in zip(people, ("Ada", "Bo"), strict=False)}
    match = new_match(game, {"seats": seats}, seed=1, tags={f"{bot}-seat": "bot Mine", **names})
    with closing(OpenSave.start(match)):
        match.forfeit(bot, "slow")
    results = {name: games[game].results for name, games in Records(summaries()).players.items()}
    assert results == {name: Tally(count) for name, count in won.items()}


@pytest.mark.parametrize(("has_acted", "games", "whole_series"), [(False, 3, 1), (True, 2, 0)])
def test_no_win_is_credited_over_a_level_that_took_over_from_a_bot(has_acted, games, whole_series):
    tags = {"blue-seat": "bot Mine", "red-name": "Ada", "series": "5"}
    match = Setup("attack", {"first": "blue"}, tags).deal(seed=1)
    with closing(OpenSave.start(match)):
        if has_acted:
            match.play(match.legal()[0])
        reseat(match, "blue", "level-8")
        match.play("blue: resign")
    for _ in range(2):
        with closing(OpenSave.start(match := next_game(match))):
            match.play("blue: resign")
    ada = record("Ada")
    assert (ada.breakdowns["by_level"], ada.series) == ({"level-8": Tally(games)}, Tally(whole_series))


def test_a_merge_joins_records_ratings_names_and_set_ups_and_can_be_undone():
    resigned(1, blue_name="Ada", red_seat="easy", rated="yes", loser="blue")
    resigned(2, blue_name="Adda", red_seat="easy", rated="yes", loser="blue")
    remember(Setup("attack", {}, {"blue-name": "adda", "red-seat": "easy", "rated": "yes"}))
    saves = {path: path.read_bytes() for path in saves_folder().iterdir()}
    apart = rating_of(summaries(), "Ada")
    keep(Rename("Adda", "Ada"))
    assert (record("Ada").rated_games, known_names(summaries())) == (2, ["Ada"])
    assert rating_of(summaries(), "Adda") == rating_of(summaries(), "Ada") < apart
    assert last_setup().given_name("blue") == "Ada"
    undo(load_renames().last_for("Ada"))
    assert (rating_of(summaries(), "Ada"), known_names(summaries())) == (apart, ["Adda", "Ada"])
    assert saves == {path: path.read_bytes() for path in saves_folder().iterdir()}


def test_a_name_can_be_changed_back_and_a_torn_line_loses_no_other():
    resigned(1, blue_name="Ada", red_name="Cy")
    keep(Rename("Ada", "Bea"))
    resigned(2, blue_name="Bea", red_name="Cy")
    with (home() / "renames.jsonl").open("ab") as file:
        file.write(b'\n{"old": "Cy", "ne')
    keep(Rename("Bea", "Ada"))
    assert (sorted(Records(summaries()).players), record("Ada").results) == (["Ada", "Cy"], Tally(2))


def test_each_different_set_up_is_remembered_once_and_only_the_last_few():
    for name in ("A", "B", "C", "D", "E", "F", "f"):
        remember(Setup("attack", Setup.usual("attack").options, {"blue-name": name}))
    (kept,) = (path for path in (home() / "setups").iterdir() if b'"f"' in path.read_bytes())
    shutil.copy(kept, home() / "setups" / "attack.json")
    names = [setup.given_name("blue") for setup in recent_setups()]
    assert (len(names), names.count("f"), "F" in names) == (5, 1, False)
