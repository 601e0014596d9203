"""Messages are dropped, repeated and delayed, and the host is killed. Nothing is lost, or done twice."""

import ctypes
import sys
import time
from collections import Counter
from random import Random

import pytest

from engine import load
from tests.web.sockets import Browser

FAULTS = ["none", "lost", "answer lost", "repeated", "old one arrives", "made on an old view"] * 5 + [
    "kill"
] * 3


def restart(game):
    links = game.seats
    game.kill()
    game.start()
    if game.seats != links and sys.platform == "win32" and hasattr(ctypes.cdll.ntdll, "wine_get_version"):
        pytest.skip("Wine has kept the killed host's port open, as it sometimes does under load")
    assert game.seats == links


def played(match):
    return [position.action.line for position in match.history.current.line()[1:]]


def test_the_log_holds_exactly_the_acknowledged_actions(host):
    rng, game = Random(25), host("attack", "--seed", 25)
    browsers = {seat: Browser(link).join() for seat, link in game.seats.items()}
    acknowledged, sent, outcomes = load(game.save), {seat: [] for seat in browsers}, Counter()
    for fault in ["none"] * 4 + rng.sample(FAULTS, len(FAULTS)):
        seat = acknowledged.to_move
        browser, earlier = browsers[seat], sent[seat]
        # An answer comes after the newest view.
        assert browser.outcome(browser.input("nonsense", revision=None)) == "refused"
        # A second draw is often legal, so the rules alone would not stop a repeat.
        legal = [action for action in acknowledged.legal() if action != "resign"]
        action = "draw" if "draw" in legal and rng.random() < 0.3 else rng.choice(legal)
        message = browser.input(action)
        if fault == "made on an old view":
            message["revision"] -= 1
        elif fault == "old one arrives":
            browser.say(rng.choice(earlier))
        elif fault == "repeated":
            message["revision"] = None  # Then only its number tells a repeat.
            browser.say(message)
            browser.say(message)
        elif fault in ("lost", "answer lost"):
            if fault == "answer lost":
                browser.say(message)
            browser.socket.close_socket()
            browser.join()
        elif fault == "kill":
            browser.say(message)
            time.sleep(rng.choice([0, 0.001, 0.003, 0.02]))
            restart(game)
            for each in browsers.values():
                each.join()
        earlier.append(message)
        outcome = browser.outcome(message)
        outcomes[fault, outcome] += 1
        if outcome == "done":
            acknowledged.play(action)
        assert played(load(game.save)) == played(acknowledged), fault
    game.kill()
    assert played(load(game.save)) == played(acknowledged)
    assert {each for each in outcomes if each[1] != "done"} - {("kill", "stale")} == {
        ("made on an old view", "stale")
    }
    assert outcomes["made on an old view", "done"] == 0
