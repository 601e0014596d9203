"""What a seat is sent does not depend on what it may not know, whatever it presses or types."""

from random import Random

import pytest

from engine import ZeroDayError, new_match
from engine.core.game import ONLOOKER
from engine.live import intents
from engine.live.selfplay import play_out
from game.web.feed import Feed
from tests.engine.live.test_whole_games import rebuilt, twins
from tests.web.pages import Pages, buttons

LONGEST, LOOKS = 90, 5
"""How many actions of a game are played, and after how many of them its pages are looked at."""


def sent(match, seat, probes):
    """Every message, pictures and refusals included, to a phone and to a wide screen."""
    actions = [position.action for position in match.history.main.line()[1:]]
    match.make_main(0)
    pages, rng, messages = Pages(match), Random(1), []
    page, feeds = pages[seat], [Feed({"wide": wide, "scale": 0.25}) for wide in (False, True)]
    page.commit = messages.append  # So that the two games stay on their courses.

    def give(gesture):
        try:
            page.receive(gesture)
        except ZeroDayError as error:
            messages.append(str(error))

    for number, action in enumerate(actions):
        pages.live.take(action.actor, intents.Act(action.line))
        if number % -(-len(actions) // LOOKS):
            continue
        for feed in feeds:
            for _ in range(1 if seat == ONLOOKER else 3):
                messages += feed.encode(snapshot := page.snapshot(feed.wide))
                keys = [
                    key for key in buttons(snapshot) if not key.startswith(("undo", "redo", "hint", "menu"))
                ]
                give({"press": rng.choice(keys or ["close"]), "wide": feed.wide})
            give({"press": "close"})
        for probe in probes:
            give({"type": probe})
    return messages


def guesses(*matches):
    """Actions that somebody could take at some time, if they could see everything."""
    states = [position.state for match in matches for position in match.history.main.line()[::3]]
    lines = {
        each.line.partition(": ")[2]
        for state in states
        if state.mover
        for each in matches[0].game.legal(state)
    }
    return Random(1).sample(sorted(lines), min(len(lines), 150))


@pytest.mark.parametrize(
    ("name", "options"),
    [("attack", {}), ("co-op", {"seats": "3", "difficulty": "standard"}), ("z3r0d4y", {"seats": "3"})],
)
def test_games_that_differ_only_in_secrets_give_a_page_equal_bytes(name, options):
    whole = play_out(name, options, ["random"] * int(options.get("seats", 2)), 5)
    match = rebuilt(whole, [position.events for position in whole.history.main.line()[:LONGEST]])
    for seat in (ONLOOKER, *match.players[:2]):
        ours, theirs = twins(match, seat)
        probes = guesses(ours, theirs)
        messages = sent(ours, seat, probes)
        assert any(isinstance(message, bytes) for message in messages)
        assert messages == sent(theirs, seat, probes)


def test_the_comparison_notices_one_secret_card():
    def pictures(card, seat):
        (match := new_match("z3r0d4y", seed=1)).play(f"pick {card}")
        return [each for each in sent(match, seat, []) if isinstance(each, bytes)]

    assert pictures(3, "hacker1") == pictures(4, "hacker1")
    assert pictures(3, "admin") != pictures(4, "admin")
