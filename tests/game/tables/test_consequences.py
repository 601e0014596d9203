import pytest

from engine import load, new_match
from engine.ai.summary import ending
from engine.core.game import ONLOOKER
from game.library.paths import bundled
from game.tables.accounts import deed, news
from game.tables.table import table_class


@pytest.mark.parametrize(
    ("example", "depth", "sentences"),
    [
        ("attack/both-ghost", 1, []),
        ("attack/both-ghost", 2, ["Both hands are turned face up."]),
        ("attack/both-ghost", 8, ["Blue breaches the firewall."]),
        ("attack/both-ghost", 11, ["Blue's Ghost leaves the Exploit."]),
        ("attack/both-ghost", 62, ["Blue gets tile 7.", "The deck is empty."]),
        ("attack/both-ghost", 63, ["Blue has the final turn."]),
        ("co-op/win", 5, ["P2 draws San Francisco and Holiday Weekend."]),
        ("co-op/win", 6, ["Infection: Atlanta is shielded.", "Infection: Istanbul gets 1 black cube."]),
        ("co-op/win", 7, []),
        (
            "co-op/win",
            78,
            ["P3 draws Discovery and Buenos Aires.", "Zero Day Discovery! Chennai gets 3 black cubes."],
        ),
        (
            "co-op/win",
            141,
            ["Red is eradicated: it will never come back.", "All four vulnerabilities were patched."],
        ),
        ("z3r0d4y/advanced", 17, ["Hacker2 pays 1 credit."]),
        ("z3r0d4y/advanced", 46, ["Round 2 begins."]),
        ("z3r0d4y/advanced", 61, ["Hacker2 hacked with 4 keys for 2 info (protected)."]),
    ],
)
def test_an_onlooker_is_told_what_the_game_did_by_itself(example, depth, sentences):
    match = load(bundled("replays") / f"{example}.zday")
    before, after = (
        match.seen(each, ONLOOKER) for each in match.history.current.line()[depth - 1 : depth + 1]
    )
    names = {player: player.title() for player in match.players}
    assert table_class(match.game.name).news(before, after, names) == sentences


def test_a_resignation_is_told_once_and_by_name():
    match = new_match("attack", seed=1, tags={"red-name": "Grace"})
    match.play("red: resign")
    end = match.history.current
    assert (deed(match, end, ONLOOKER), news(match, end, ONLOOKER)) == ("Grace resigns", [])
    assert ending(match, end, []) == "Blue wins. Grace resigned."
