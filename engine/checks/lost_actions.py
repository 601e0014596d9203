"""Working out a list of legal actions from its count and checksum, given a list that is much like it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import chain, combinations, islice, product
from math import comb, prod

from engine.checks.playthrough import checksum
from engine.core.game import AnyGame

_MOST_WORK = 3_000_000
"""Actions summed in one search: about a second. A false match then has odds of under 1 in 10,000."""
_MOST_TRIES = 100_000
_MOST_OF_A_KIND = 5_000

Change = tuple[Collection[str], Collection[str]]
"""The actions to take out, and those to put in."""


def recover(game: AnyGame, now: list[str], seen: set[str], count: int, wanted: str) -> list[str] | None:
    """The list with that count and checksum, if a simple change gives it. `seen` are likely actions."""
    likely = seen - set(now)
    possible = {*seen, *_spelled_out(game), *_neighbours(now, seen)} - set(now)
    gap = count - len(now)
    changes: Iterator[Change]
    if gap < 0:
        changes = ((out, ()) for out in _choices([now], -gap))
    elif gap > 0:
        changes = (((), back) for back in _choices([likely, possible], gap))
    else:
        changes = (((out,), (back,)) for back in chain(sorted(likely), sorted(possible)) for out in now)
    for out, back in islice(changes, min(_MOST_TRIES, _MOST_WORK // (count + 1))):
        if checksum(guess := sorted({*now, *back}.difference(out))) == wanted:
            return guess
    return None


def _choices(sources: list[Collection[str]], size: int) -> Iterator[tuple[str, ...]]:
    """A fault tends to strike actions that are alike, so small families of them are tried first."""
    families: dict[object, list[str]] = defaultdict(list)
    for index, source in enumerate(sources):
        for action in sorted(source):
            verb, *words = action.split()
            for likeness in ((), verb, *((verb, *each) for each in enumerate(words)), (verb, *words[:-1])):
                families[index, likeness].append(action)
    for family in sorted(families.values(), key=lambda family: comb(len(family), size)):
        yield from combinations(family, size)


def _neighbours(actions: list[str], seen: set[str]) -> Iterator[str]:
    """The actions with one word changed for another that its verb has been seen with there."""
    known: dict[tuple[str, int], set[str]] = defaultdict(set)
    for words in map(str.split, seen):
        for at, word in enumerate(words):
            known[words[0], at].add(word)
    for words in map(str.split, actions):
        for at in range(1, len(words)):
            yield from (" ".join([*words[:at], other, *words[at + 1 :]]) for other in known[words[0], at])


def _spelled_out(game: AnyGame) -> Iterator[str]:
    """Every action that notation can write, of the kinds that have few enough."""
    for kind in (verb.kind for verb in game.verbs):
        if kind.chance or any(part.many for part in kind.parts):
            continue
        fields = [[*game.vocabulary[part.field].values, *[None] * part.optional] for part in kind.parts]
        if prod(map(len, fields)) <= _MOST_OF_A_KIND:
            yield from (str(kind(game.seats[0], *values)) for values in product(*fields))
