"""Recorded games to set the window up with."""

from functools import cache

from engine import load
from engine.core.game import EVERYTHING
from engine.storage.text import read_text, write_text
from game.library.paths import bundled
from tests.game.tables import picking
from tests.game.tables.attack import moves as attack_moves
from tests.paths import CASES


def example(name, game="attack"):
    return bundled("replays") / game / f"{name}.zday"


def case(name):
    return load(CASES / f"{name}.txt")


def cut(name, actions=None, game="attack", **tags):
    """A new match: the example up to that many actions, which count from the end if negative."""
    return read_text(_text(name, actions, game, **tags))


@cache
def _text(name, actions, game, **tags):
    whole = load(example(name, game))
    # The record has every pass, so its players must be asked every time.
    asked = {f"{seat}-holds": "no" for seat in whole.players if game == "co-op"}
    whole.tags = (
        {"seed": whole.tags.get("seed", "1")} | asked | {k.replace("_", "-"): v for k, v in tags.items()}
    )
    return write_text(whole, whole.history.current.line()[-1 if actions is None else actions], EVERYTHING)


def actions(name, game="attack"):
    return [position.action.line for position in load(example(name, game)).history.current.line()[1:]]


def play(user, line, **how):
    """Make an action in whichever game is on the table."""
    (attack_moves if user.match.game.name == "attack" else picking).play(user, line, **how)


def first_position(name, game, holds):
    return next(p.depth for p in load(example(name, game)).history.current.line() if holds(p.state))


@cache
def each_verb(game):
    """The first action of each kind that the game's examples have, with the example and the number before."""
    found = {}
    for path in sorted((bundled("replays") / game).glob("*.zday")):
        for position in load(path).history.current.line()[1:]:
            found.setdefault(position.action.verb, (position.action, path.stem, position.depth - 1))
    return list(found.values())


def make_each_verb(user, game):
    """Make each of those at the table."""
    user.draws = False
    for action, name, depth in each_verb(game):
        user.app.start(cut(name, depth, game))
        user.frame()
        play(user, action.line)
        assert user.match.history.current.action == action
    return {action.verb for action, _, _ in each_verb(game)}
