"""The choices that turn on what is hidden: which card, which key, and whether to bluff."""

from collections.abc import Sequence
from itertools import combinations
from math import log2
from random import Random

from engine.ai.brain import Advice
from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, CREDENTIALS
from engine.games.z3r0d4y.deduction import CARDS, SETS, Belief, belief, odds
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hacks import key_range, matches
from engine.games.z3r0d4y.state import State

_CURIOSITY = 0.3
"""The info that one bit about the credentials is worth, while much is left to win."""
_BLUFF_SHARE = 0.2


def suspicion(seen: State) -> dict[str, float]:
    """How likely the Hackers think each card is, as far as the Admin can tell."""
    chances = [odds(belief(seen, hacker.seat)) for hacker in seen.hackers]
    return {card: sum(each[card] for each in chances) / len(chances) for card in CARDS}


def least_likely(cards: Sequence[str], chances: dict[str, float], rng: Random) -> str:
    return min(cards, key=lambda card: (round(chances[card], 6), rng.random()))


def next_credential(seen: State, rng: Random) -> Advice:
    choices = [action for action in GAME.legal(seen) if isinstance(action, events.Pick)]
    # With an even number of rounds to go, X must wait in the pile in order to end up a credential.
    wanted = [pick for pick in choices if (pick.card == CARD_X) == bool(seen.task.left % 2)] or choices
    pick = rng.choice(wanted)
    return Advice(
        pick,
        "No key matches X, so a hack can pay less."
        if pick.card == CARD_X
        else "A pick by lot is the hardest to guess.",
    )


def next_key(seen: State, curious: bool, rng: Random) -> Advice:
    seat, hand, actions = seen.turn.seat, seen.active.hand, GAME.legal(seen)
    if spends := [action for action in actions if isinstance(action, events.Spend)]:
        return Advice(spends[0], "Trudy gives this hack one more key.")
    shares, missing = belief(seen, seat), key_range(seen)[1] - len(seen.draft)
    chances = {key: 1 - odds(shares)[key] if seen.hack.target else odds(shares)[key] for key in hand}
    if not missing:
        return Advice(events.Send(seat), "The hack can take no more keys.")
    ranked = sorted(
        (key for key in hand if key not in seen.draft),
        key=lambda key: (-round(chances[key], 6), rng.random()),
    )
    keys = ranked[:missing]
    if curious and not seen.hack.target and seen.target_score - seen.active.score > CREDENTIALS:
        keys = list(
            max(
                combinations(ranked[: missing + 3], missing),
                key=lambda more: round(
                    sum(map(chances.__getitem__, more)) + _CURIOSITY * _bits(shares, {*more, *seen.draft}), 6
                ),
            )
        )
    where = "is not a credential" if seen.hack.target else "is a credential"
    return Advice(events.Key(seat, keys[0]), f"The chance that {keys[0]} {where} is {chances[keys[0]]:.0%}.")


def _bits(shares: Belief, keys: set[str]) -> float:
    outcomes = [0.0] * (CREDENTIALS + 1)
    for share, cards in zip(shares, SETS, strict=True):
        if share:
            outcomes[len(cards & keys)] += share
    return -sum(share * log2(share) for share in outcomes if share)


def protection(seen: State, cunning: bool, rng: Random) -> Advice:
    hacker, found = seen.active, matches(seen)
    short = seen.target_score - hacker.score - found

    def change(by: str, why: str) -> Advice:
        return Advice(events.Protect(ADMIN, by), why)

    allow: Event = events.Allow(ADMIN)
    if short == 0:
        return change("-1", "One info fewer stops this Hacker from winning.")
    leading = hacker.score + found >= max(each.score for each in seen.hackers) - 1
    if short < 0:
        return Advice(allow, "Even one info fewer would not stop this Hacker from winning.")
    if cunning and (not leading or (seen.protection == 1 and short > CREDENTIALS)):
        return Advice(allow, "It keeps your protection for a more dangerous hack.")
    if not found and cunning and seen.protection > 2:
        return change("0", "No key matches, and a token hides that: the Hacker will suspect one.")
    if not found:
        return Advice(allow, "No key matches, so there is nothing to take away.")
    if cunning and short > CREDENTIALS and rng.random() < _BLUFF_SHARE:
        return change("0", "A bluff: the Hacker will think that one more key matched.")
    return change("-1", f"It saves one info, and hides that {counted(found, 'key')} matched.")
