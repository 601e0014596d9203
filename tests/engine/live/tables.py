"""Live games for tests to sit at."""

from engine import new_match
from engine.games.coop.cards import EVENT_CARDS
from engine.live.game import LiveGame
from engine.live.intents import Act
from engine.live.worker import SameProcess


def live_game(name="attack", options=None, seed=1, **tags):
    tags = {key.replace("_", "-"): value for key, value in tags.items()}
    return LiveGame(new_match(name, options, seed=seed, tags=tags), SameProcess())


def act(live, action=None):
    """For the player to move. Returns who that was."""
    mover = live.match.to_move
    live.take(mover, Act(action or live.match.legal()[0]))
    return mover


def opened(**tags):
    """Zero-Day Attack, with red about to take the first turn."""
    live = live_game("attack", {"first": "red"}, **tags)
    act(live)
    act(live)
    return live


def dealt(events, players=2, **tags):
    """The first private deal of the co-op in which every hand has an Event, or none has."""
    tags = {f"p{number + 1}-holds": "no" for number in range(players)} | tags
    for seed in range(9999):
        match = new_match("co-op", {"difficulty": "standard", "seats": players}, seed=seed, tags=tags)
        if all(events != set(EVENT_CARDS).isdisjoint(each.hand) for each in match.state.team):
            return match
    raise AssertionError("no such deal")
