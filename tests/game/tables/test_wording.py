import pytest

from engine import GAME_NAMES, load
from game.store.paths import bundled
from game.tables.table import table_for
from game.tables.wording import narrated


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_action_of_the_examples_can_be_put_into_words(name):
    for path in (bundled("replays") / name).glob("*.zday"):
        match = load(path)
        for position in match.history.positions[1:]:
            words = table_for(match, position.parent, None).in_words(position.action)
            assert words[0].islower()
            assert " " in words or words == "resign"


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("attack", "red: open 3 c2 90 return 10", "open with tile 3 on c2, and return tile 10"),
        ("co-op", "p1: ssh hong-kong for p2", "make an SSH Jump to Hong Kong for P2"),
        ("co-op", "p1: install", "install a Secure Host"),
        ("z3r0d4y", "admin: stack x on progress", "stack card X on Progress"),
        ("z3r0d4y", "hacker1: jump central", "jump to the Central"),
    ],
)
def test_an_action_reads_as_an_instruction(name, line, words):
    match = load(min((bundled("replays") / name).glob("*.zday")))
    assert table_for(match, match.history.root, None).in_words(match.game.parse(line)) == words


def test_an_instruction_can_be_told_of_somebody_else():
    assert list(map(narrated, ["jack out", "go on", "pass"])) == ["jacks out", "goes on", "passes"]
