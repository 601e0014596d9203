import re
from functools import cache

import pytest

from engine import GAME_NAMES, load
from engine.core.game import EVERYTHING, ONLOOKER
from game.library.paths import bundled
from game.tables.table import table_class, table_for
from tests.paths import CASES

NAMES = {"p1": "Ann", "p2": "Bo"}
THIRD_PERSON = {"deny": "denies", "go": "goes"}


@cache
def examples(name):
    return [load(path) for path in sorted((bundled("replays") / name).glob("*.zday"))]


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_kind_of_event_has_both_wordings_masked_or_not(name):
    table, kinds = table_class(name), set()
    for match in examples(name):
        names = dict.fromkeys(match.players, "Ann")
        for position in match.history.positions:
            for seat in (EVERYTHING, ONLOOKER):
                before = match.seen(position.parent or position, seat)
                for event in match.seen_events(position, seat):
                    kinds.add(type(event))
                    instruction, account = table.wording(event, before, names)
                    do, does = (re.match("[a-z]+", words)[0] for words in (instruction, account))
                    assert does == THIRD_PERSON.get(do, do + "s")
                    for words in (instruction, account):
                        assert not re.search(r"[?{]|None|  | $|,\S|\b1 (credits|proxies)|\bp\d", words)
    assert kinds == {verb.kind for verb in table.game.verbs}


@pytest.mark.parametrize(
    ("name", "line", "instruction", "account"),
    [
        (
            "attack",
            "red: open 3 c2 90 return 10",
            "open with tile 3 on c2, and return tile 10",
            "opens with tile 3 on c2, and returns tile 10",
        ),
        ("attack", "red: draw", "draw a tile", "draws a tile"),
        ("co-op", "p1: ssh hong-kong", "make an SSH Jump to Hong Kong", "makes an SSH Jump to Hong Kong"),
        (
            "co-op",
            "p1: ssh hong-kong for p2",
            "move Bo's pawn to Hong Kong by SSH Jump",
            "moves Bo's pawn to Hong Kong by SSH Jump",
        ),
        (
            "co-op",
            "p2: vpn lima for p1",
            "play VPN, sending Ann's pawn to Lima",
            "plays VPN, sending Ann's pawn to Lima",
        ),
        ("co-op", "p1: take lima from p2", "take Lima from Bo", "takes Lima from Bo"),
        ("co-op", "p1: install", "install a Secure Host", "installs a Secure Host"),
        ("z3r0d4y", "admin: stack x on progress", "stack card X on Progress", "stacks card X on Progress"),
        ("z3r0d4y", "hacker1: jump central", "jump to the Central", "jumps to the Central"),
        ("z3r0d4y", "hacker1: take proxies", "take a proxy", "takes a proxy"),
        (
            "z3r0d4y",
            "hacker1: exchange 1 credits",
            "exchange 1 credit for 1 proxy",
            "exchanges 1 credit for 1 proxy",
        ),
    ],
)
def test_an_action_reads_as_an_instruction_and_as_an_account(name, line, instruction, account):
    match = examples(name)[0]
    action, state = match.game.parse(line), match.history.root.state
    assert table_class(name).wording(action, state, NAMES) == (instruction, account)


@pytest.mark.parametrize(
    ("name", "line", "account"),
    [
        ("attack", "red: open 3 c2 90 return 10", "opens with tile 3 on c2, and returns a tile"),
        ("co-op", "p1: order lima", "puts a card next in the Infection deck"),
        ("z3r0d4y", "admin: stack x on progress", "stacks a card on Progress"),
        ("z3r0d4y", "admin: protect +1", "spends a protection token"),
        ("z3r0d4y", "hacker1: key 4", "picks a key"),
    ],
)
def test_a_masked_action_is_told_without_its_secret(name, line, account):
    match = examples(name)[0]
    action = match.game.view_event(match.game.parse(line), ONLOOKER)
    assert table_class(name).account(action, match.seen(match.history.root, ONLOOKER), NAMES) == account


def test_a_verb_before_a_comma_is_told_rightly():
    match = load(CASES / "rest.txt")
    rested = match.history.current
    assert table_for(match, rested.parent, EVERYTHING).in_words(rested.action) == "rest, earning 2 credits"
    assert (
        table_class("z3r0d4y").account(rested.action, rested.parent.state, {}) == "rests, earning 2 credits"
    )
