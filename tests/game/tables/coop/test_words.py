"""What the log says of actions, and of what the game then does."""

from math import inf

from engine import load
from engine.core.game import ONLOOKER
from engine.games.coop.game import GAME
from engine.games.coop.world import PLACES
from game.study.action_list import entries
from game.study.replay_cursor import ReplayCursor
from game.tables.coop.layout import label_rect, target_rect
from game.tables.coop.table import CoopTable
from tests.engine.games.coop.setups import table
from tests.game.games import example

NAMES = {"p1": "Bot", "p2": "Ada", "p3": "Cy"}


def log(name, viewer=ONLOOKER):
    match = load(example(name, "co-op"))
    replay = ReplayCursor(match, match.history.current)
    return [" ".join(entry.lines) for entry in entries(replay, viewer, inf, study=False)]


def test_an_account_says_who_was_moved_to_whom_and_at_what_cost():
    state = table("@atlanta", "@lima", "@chicago")
    told = [
        CoopTable.account(GAME.parse(f"p1: {line}"), state, NAMES)
        for line in ("join chicago for p2", "join lima", "reverse paris for p2", "install")
    ]
    assert told == [
        "moves Ada's pawn to join Cy in Chicago",
        "joins Ada in Lima",
        "moves Ada's pawn to Paris by Reverse Connection, spending Lima",
        "installs a Secure Host in Atlanta",
    ]


def test_a_losing_chain_says_that_it_loses():
    lines = log("lost-to-outbreaks")
    assert lines[-2].endswith("it is the 8th, and the game is lost.")
    assert sum(line.startswith("Outbreak in ") for line in lines) == 8


def test_the_log_leaves_out_passes_but_not_what_follows_them():
    lines = log("win")
    assert not any("no Event" in line for line in lines)
    assert "Infection: Istanbul gets 1 black cube." in lines


def test_what_a_lesson_lights_holds_the_whole_name_and_no_other_place():
    for place in PLACES:
        lit = target_rect(place)
        assert lit.union(label_rect(place)) == lit
        assert [other for other in PLACES if lit.holds(target_rect(other).centre)] == [place]
