"""Giving up a game whose rules have no resignation, and starting its deal again."""

from datetime import date
from random import SystemRandom

from engine.match.match import Match
from engine.match.tags import ATTEMPT, DEALT_AGAIN, GIVEN_UP, attempt_of
from game.library.setup import carried_over


def give_up(match: Match, *, dealt_again: bool = False) -> None:
    """To the rules it stays unfinished, so it has no result and its secrets are kept."""
    match.set_tag(GIVEN_UP, DEALT_AGAIN if dealt_again else "yes")


def take_up_again(match: Match) -> None:
    if match.given_up:
        match.set_tag(GIVEN_UP, "no")


def same_deal(match: Match) -> Match:
    """Only the deal is the same. Later shuffles, and the computer's secret choices, fall anew."""
    root, *later = match.shown.line()
    seed, attempt = SystemRandom().getrandbits(48), attempt_of(match.tags) + 1
    tags = {"date": date.today().isoformat(), **carried_over(match), ATTEMPT: str(attempt), "seed": str(seed)}
    again = Match(match.game, match.options, tags, root.events, root.state)
    for position in later:
        if match.game.is_dealt(again.state):
            break
        state, steps = again.state, []
        for event in position.events:
            state = match.game.apply(state, event)
            steps.append((event, state))
        again.add(steps)
    return again
