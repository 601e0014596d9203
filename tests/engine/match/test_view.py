"""A seat's view is plain data, and holds no trace of what the seat may not know."""

import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from engine import GAME_NAMES, load, new_match
from engine.ai.advice import advise
from engine.core.game import EVERYTHING
from engine.match.view import movers_view, seat_view
from engine.storage.text import read_text, write_text
from game.library.paths import bundled
from tests.paths import CASES


def through_a_pipe(view):
    ours, theirs = multiprocessing.Pipe()
    # Read meanwhile, since Windows' pipe holds less than a view.
    with ThreadPoolExecutor() as reader, theirs, ours:
        received = reader.submit(theirs.recv_bytes)
        ours.send(view)
        return received.result()


def sent_to(seat, text):
    match = read_text(text)
    return through_a_pipe(seat_view(match, match.history.current, seat, recall=3))


def swapped(text, *pairs):
    """With these words in each other's places, in the lines that start so."""
    lines = [line.split() for line in text.splitlines()]
    for start, one, other in pairs:
        for words in lines:
            if " ".join(words).startswith(start):
                words[:] = [{one: other, other: one}.get(word, word) for word in words]
    return "\n".join(map(" ".join, lines))


ATTACK = """game: attack
first: red
seed: 1
deck: 12 20 24 18 22 14 6 10 11 25 1 21 17 9 23 4 19 3 2 7 5 16 15 8
red: open 12 c2 0 return 20
deck: 16 2 17 15 4 7 5 23 1 9 3 21 19 8 20
"""


def coop():
    match = new_match("co-op", {"difficulty": "standard", "roles": "sysadmin,software-developer"}, seed=3)
    match.play(next(action for action in match.legal() if action.startswith("direct")))
    state = match.state
    theirs = state.member("p2").hand[0]
    deck, infections = [card for card in state.deck if card != "discovery"], state.infection_deck
    other = swapped(
        write_text(match, viewer=EVERYTHING), ("deck", deck[0], deck[1]), ("infections", *infections[:2])
    )
    # The card that replaces it must not change who starts.
    for card in deck[2:]:
        changed = swapped(other, ("deck", theirs, card), ("seed", "3", "4"))
        if read_text(changed.rpartition("\n")[0]).to_move == match.to_move:
            return write_text(match, viewer=EVERYTHING), changed, "p1", "p2"
    raise AssertionError("no card will do")


def attack():
    return (
        ATTACK,
        swapped(ATTACK, ("", "20", "8"), ("deck: 16", "2", "17"), ("seed", "1", "2")),
        "blue",
        "red",
    )


def credentials():
    text = (CASES / "unsent-keys.txt").read_text()
    return text, swapped(text, ("admin: pick", "0", "8")), "hacker1", "admin"


def unsent_keys():
    text = (CASES / "unsent-keys.txt").read_text()
    return text, swapped(text, ("hacker1: key", "7", "2")), "admin", "hacker1"


@pytest.mark.parametrize("case", [attack, coop, credentials, unsent_keys])
def test_games_that_differ_only_in_secrets_send_a_seat_the_same_bytes(case):
    one, other, outsider, insider = case()
    assert sent_to(outsider, one) == sent_to(outsider, other)
    assert sent_to(insider, one) != sent_to(insider, other)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_view_survives_the_pipe_and_is_enough_to_play_from(name):
    match = new_match(name, seed=987654321)
    for _ in range(12):
        view = movers_view(match)
        sent = through_a_pipe(view)
        assert pickle.loads(sent) == view
        assert b"987654321" not in sent
        assert b"engine.match.match" not in sent
        assert sorted(map(str, view.legal)) == match.legal()
        match.play(advise(pickle.loads(sent), "easy").action)
    assert [past.action.actor for past in view.past] == [
        position.action.actor for position in match.history.current.line()[1:-1]
    ]


def test_a_view_counts_turns_and_recalls_earlier_states():
    match = load(bundled("replays") / "attack" / "rulebook-endgame.zday")
    view = seat_view(match, match.position(5), EVERYTHING, recall=2)
    assert ([past.turn for past in view.past], view.turn) == ([0, 1, 2, 2, 3], 3)
    assert view.earlier == (match.position(4).state, match.position(3).state)
    assert seat_view(match, match.position(0), EVERYTHING, recall=2).earlier == ()
