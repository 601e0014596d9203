"""What a Hacker's private history says about the credentials. The notebook and the computer both use it."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple

from engine.games.z3r0d4y.cards import CARD_X, CREDENTIALS, HIDDEN, KEYS
from engine.games.z3r0d4y.state import Note, Phase, State

CARDS = (*KEYS, CARD_X)
Belief = tuple[float, ...]
"""A share for each of `SETS`. It is 0 only for those that the history rules out."""

SETS = tuple(frozenset(cards) for cards in combinations(CARDS, CREDENTIALS))
_CHANGES = {-1: 0.6, 0: 0.28, 1: 0.12}
"""A guess at what an Admin does with protection."""
_FIRST = tuple(float(CARD_X not in cards) / comb(len(KEYS), CREDENTIALS) for cards in SETS)
_HOLDING = {card: [index for index, cards in enumerate(SETS) if card in cards] for card in CARDS}


def belief(state: State, seat: str) -> Belief:
    """From the notes that this Hacker can read, as far as the given view shows them."""
    return _after(_telling(state, seat), seat, state.setup.advanced)


def _telling(state: State, seat: str) -> tuple[Note, ...]:
    return tuple(note for note in state.notes if note.seat == seat or note.kind in ("hack", "scramble"))


@lru_cache(maxsize=512)
def _after(notes: tuple[Note, ...], seat: str, advanced: bool) -> Belief:
    if not notes:
        return _FIRST
    shares, note = _after(notes[:-1], seat, advanced), notes[-1]
    if note.kind == "scramble":
        for _ in range(note.amount):
            shares = _scrambled(shares, advanced)
        return shares
    weights = [
        share and share * _likelihood(note, cards, seat, advanced)
        for share, cards in zip(shares, SETS, strict=True)
    ]
    total = sum(weights)
    return tuple(weight / total for weight in weights)


@cache
def _successors(advanced: bool) -> list[list[int]]:
    usable = [(index, cards) for index, cards in enumerate(SETS) if advanced or CARD_X not in cards]
    return [[index for index, cards in usable if cards.isdisjoint(old)] for old in SETS]


def _scrambled(shares: Belief, advanced: bool) -> Belief:
    after = [0.0] * len(SETS)
    for share, successors in zip(shares, _successors(advanced), strict=True):
        if share:
            part = share / len(successors)
            for index in successors:
                after[index] += part
    return tuple(after)


def _likelihood(note: Note, credentials: frozenset[str], seat: str, advanced: bool) -> float:
    own = note.seat == seat and HIDDEN not in note.cards
    if note.kind != "hack":
        return float(not own or credentials.isdisjoint(note.cards))
    # Of another Hacker's keys, only their number and the hand that they came from are known.
    among = note.cards if own else note.hand
    unused = len(KEYS) + advanced - CREDENTIALS
    hits = _hits(
        len(among),
        len(credentials.intersection(among)),
        len(note.cards),
        note.target and (unused, note.stacked),
    )
    changes = _CHANGES if note.protected else {0: 1.0}
    chance = sum(weight * hits.get(note.amount - change, 0) for change, weight in changes.items())
    return chance if own else float(chance > 0)


@cache
def _hits(among: int, credentials: int, keys: int, pile: tuple[int, int] | None) -> dict[int, float]:
    """The chance of each number of matches. `pile` counts the unused cards, and the stacked ones."""
    found = _drawn(among, credentials, keys)
    if not pile:
        return found
    unused, stacked = pile
    chances: dict[int, float] = {}
    for right, chance in found.items():
        for count, share in (
            _drawn(unused, keys - right, unused - stacked).items() if keys - right <= unused else ()
        ):
            chances[count] = chances.get(count, 0) + chance * share
    return chances


def _drawn(total: int, marked: int, draws: int) -> dict[int, float]:
    counts = range(max(0, draws - total + marked), min(marked, draws) + 1)
    return {k: comb(marked, k) * comb(total - marked, draws - k) / comb(total, draws) for k in counts}


@lru_cache(maxsize=512)
def odds(shares: Belief) -> dict[str, float]:
    """Each card's chance of being a credential."""
    return {card: sum(map(shares.__getitem__, indices)) for card, indices in _HOLDING.items()}


def possible(shares: Belief) -> Sequence[frozenset[str]]:
    """The likeliest first."""
    return [SETS[index] for index in sorted(range(len(SETS)), key=lambda i: -shares[i]) if shares[index]]


class Guesser:
    """Draws the credentials by this Hacker's belief, and then those that each Scramble took away."""

    def __init__(self, seen: State, seat: str) -> None:
        notes, self._advanced = _telling(seen, seat), seen.setup.advanced
        if seen.phase is Phase.SCRAMBLE:  # Its note counts the changes that are still to come.
            notes = (*notes[:-1], notes[-1]._replace(amount=notes[-1].amount - seen.task.left))
        self._totals = list(accumulate(_after(notes, seat, self._advanced)))
        self._scrambles = [
            [_before_change(notes[:at], change, seat, self._advanced) for change in range(note.amount)][::-1]
            for at, note in enumerate(notes)
            if note.kind == "scramble"
        ][::-1]

    def guess(self, rng: Random) -> list[frozenset[str]]:
        """The oldest first."""
        random, neighbours = rng.random, _successors(self._advanced)
        index = bisect(self._totals, random() * self._totals[-1])
        found = [SETS[index]]
        for changes in self._scrambles:
            for shares, most in changes:
                among = neighbours[index]
                while shares[index := among[int(random() * len(among))]] <= random() * most:
                    pass
            found.append(SETS[index])
        return found[::-1]


@lru_cache(maxsize=512)
def _before_change(notes: tuple[Note, ...], change: int, seat: str, advanced: bool) -> tuple[Belief, float]:
    """The belief after these notes and so many of a Scramble's changes, and its largest share."""
    shares = _after((*notes, Note("scramble", 0, seat, amount=change)), seat, advanced)
    return shares, max(shares)


def guess_hack(
    note: Note, credentials: frozenset[str], advanced: bool, rng: Random
) -> tuple[tuple[str, ...], int]:
    """Keys and matches that could have brought a hack's payout."""
    among, count = note.hand if HIDDEN in note.cards else note.cards, len(note.cards)
    pile = (len(KEYS) + advanced - CREDENTIALS, note.stacked) if note.target else None
    right = len(credentials.intersection(among))
    ways, totals = _ways(len(among), right, count, pile, note.amount, note.protected)
    hits, matches = ways[bisect(totals, rng.random() * totals[-1])]
    return guess_cards(among, count, rng, credentials, hits), matches


def guess_cards(
    among: tuple[str, ...], count: int, rng: Random, marked: frozenset[str] = frozenset(), hits: int = 0
) -> tuple[str, ...]:
    """So many cards, of which `hits` are marked."""
    choices, random = _choices(among, count), rng.random
    while len(marked.intersection(cards := choices[int(random() * len(choices))])) != hits:
        pass
    return cards


@cache
def _choices(among: tuple[str, ...], count: int) -> list[tuple[str, ...]]:
    return list(combinations(among, count))


@cache
def _ways(
    among: int, credentials: int, keys: int, pile: tuple[int, int] | None, payout: int, protected: bool
) -> tuple[list[tuple[int, int]], list[float]]:
    """How many of the keys can have been credentials, with how many matches, and the running chances."""
    chances = {
        (right, payout - change): chance * weight * share
        for right, chance in _drawn(among, credentials, keys).items()
        for change, weight in (_CHANGES if protected else {0: 1.0}).items()
        if (share := _hits(keys, right, keys, pile).get(payout - change))
    }
    return list(chances), list(accumulate(chances.values()))


def clues(state: State, seat: str) -> list[Note]:
    """This Hacker's own hacks and peeks at the present credentials, the oldest first."""
    since = max((index + 1 for index, note in enumerate(state.notes) if note.kind == "scramble"), default=0)
    return [note for note in state.notes[since:] if note.seat == seat]


class Closeness(NamedTuple):
    sets: int
    """How many sets of credentials are still possible."""
    proven: frozenset[str]
    """The cards that are in all of them."""
    promise: float
    """The matches to expect of the four likeliest keys."""
    unknown_cards: int
    """How many cards Victor has shown the Hacker and not the viewer. They can only leave fewer sets."""


def closeness(state: State, seat: str) -> Closeness:
    """How far this Hacker could have got, as far as the given view shows their notes."""
    shares = belief(state, seat)
    sets, chances = possible(shares), sorted(odds(shares)[key] for key in KEYS)
    unknown = sum(note.cards.count(HIDDEN) for note in clues(state, seat) if note.kind == "victor")
    return Closeness(len(sets), frozenset.intersection(*sets), sum(chances[-CREDENTIALS:]), unknown)
