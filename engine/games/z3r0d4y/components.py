"""The reconstructed values: read from a player's TOML, checked, and recorded in each game as JSON."""

import json
import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError
from engine.games.z3r0d4y.cards import OPERATIONS, SEATS, SPOTS, TOKEN_TYPES, VIRUSES, Price, outer_districts
from engine.games.z3r0d4y.city import Axial, Layout, distance

OURS = Path(__file__).with_name("components.toml")
BALANCED = OURS.with_name("balanced.toml")
_FIELDS = ("round_limit", "tokens", "initiative", "operations", "viruses", "layouts")
_FACE = re.compile(r"(gain|pay) ?([1-9])|(pointer|admin.?only|score|none)")
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_LARGEST, _LONGEST_STACK, _FURTHEST, _MOST_ROUNDS = 20, 7, 3, 99
_MOST_ADMIN_ONLY = len(SPOTS) - len(SEATS) - 1
"""With more, a Hacker could be left with no spot to move to."""


class Face(NamedTuple):
    effect: str
    credits: int = 0

    def __str__(self) -> str:
        return f"{self.effect} {self.credits}" if self.credits else self.effect


@dataclass(frozen=True)
class Components:
    recorded: str
    round_limit: int = field(compare=False)
    tokens: tuple[str, ...] = field(compare=False)
    initiative: tuple[tuple[Face, ...], ...] = field(compare=False)
    tables: dict[str, tuple[int, ...]] = field(compare=False)
    prices: dict[str, Price] = field(compare=False)
    layouts: dict[int, Layout] = field(compare=False)


@lru_cache(maxsize=16)
def record(text: str) -> str:
    """A components file as one line with every value."""
    return _checked(_filled(_toml(text))).recorded


@lru_cache(maxsize=16)
def from_record(line: str) -> Components:
    try:
        values = json.loads(_as_typed(line))
    except (ValueError, RecursionError):
        raise UnreadableError(
            f"components must be 'ours', 'balanced' or the values that a saved game holds, not {quoted(line)}"
        ) from None
    return _checked(_filled(values) if isinstance(values, dict) else values)


def _filled(given: dict[str, Any]) -> dict[str, Any]:
    """The values that it leaves out are ours."""
    values = _toml(OURS.read_text(encoding="utf-8"))
    for name, value in given.items():
        both_tables = isinstance(value, dict) and isinstance(values.get(name), dict)
        values[name] = values[name] | value if both_tables else value
    return values


def _as_typed(text: str) -> str:
    return "\n".join(map(plain, text.translate(_STRAIGHT_QUOTES).splitlines()))


def _toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_as_typed(text))
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"this is not a components file in TOML: {str(error)[:120]}") from None


def _checked(values: Any) -> Components:
    values = _table(values, "", _FIELDS)
    limit = _whole(values["round_limit"], "round_limit", 1, _MOST_ROUNDS)
    tokens = tuple(_items(values["tokens"], "tokens", 3))
    if any(token not in TOKEN_TYPES for token in tokens):
        raise _bad("tokens", f"each must be {listed(TOKEN_TYPES)}")
    initiative = _initiative(values["initiative"])
    tables = {
        name: _numbers(table, f"operations.{name}", 1, _LONGEST_STACK)
        for name, table in _table(values["operations"], "operations.", OPERATIONS).items()
    }
    if unresolvable := [name for name, table in tables.items() if not table[-1]]:
        raise _bad(f"operations.{unresolvable[0]}", "its last N must be more than 0")
    prices = {
        name: Price(*_numbers(price, f"viruses.{name}", 2, 2))
        for name, price in _table(values["viruses"], "viruses.", VIRUSES).items()
    }
    layouts = {
        int(count): _layout(layout, int(count))
        for count, layout in _table(values["layouts"], "layouts.", ("2", "3", "4")).items()
    }
    values["initiative"] = [list(map(str, tile)) for tile in initiative]
    return Components(
        json.dumps(values, separators=(",", ":")), limit, tokens, initiative, tables, prices, layouts
    )


def _bad(name: str, fault: str) -> UnreadableError:
    return UnreadableError(f"the field {quoted(name)} is wrong: {fault}")


def _shown(value: Any) -> str:
    try:
        return quoted(str(value))
    except (ValueError, RecursionError):  # Python will not write out thousands of digits or brackets.
        return "something so large"


def _table(value: Any, prefix: str, names: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _bad(prefix.rstrip(".") or "components", f"it must be a table of {listed(names, 'and')}")
    for name in (*value, *names):
        if name not in names:
            raise UnreadableError(f"there is no field {quoted(prefix + name)}: use {listed(names)}")
        if name not in value:
            raise UnreadableError(f"the field {quoted(prefix + name)} is missing")
    return {name: value[name] for name in names}


def _items(value: Any, name: str, least: int, most: int = 0) -> list[Any]:
    if not isinstance(value, list) or not least <= len(value) <= max(least, most):
        raise _bad(name, f"it must be a list of {f'{least} to {most}' if most > least else least} items")
    return value


def _whole(value: Any, name: str, least: int, most: int) -> int:
    if isinstance(value, str) and value.isdecimal():
        raise _bad(name, f"write {quoted(value)} without quotes")
    if type(value) is not int or not least <= value <= most:
        raise _bad(name, f"{_shown(value)} is not a whole number from {least} to {most}")
    return value


def _numbers(value: Any, name: str, least: int, most: int) -> tuple[int, ...]:
    return tuple(_whole(item, name, 0, _LARGEST) for item in _items(value, name, least, most))


def _face(value: Any, name: str) -> Face:
    found = _FACE.fullmatch(value) if isinstance(value, str) else None
    if not found:
        raise _bad(name, f"{_shown(value)} is not gain or pay 1 to 9, pointer, admin only, score or none")
    return Face(found[1], int(found[2])) if found[1] else Face(re.sub("admin.?only", "admin-only", found[3]))


def _initiative(value: Any) -> tuple[tuple[Face, ...], ...]:
    tiles = []
    for number, sides in enumerate(_items(value, "initiative", len(SPOTS)), 1):
        name = f"initiative, tile {number}"
        tiles.append(tuple(_face(side, name) for side in _items(sides, name, 2)))
        if all(face.effect == "pay" for face in tiles[-1]):
            raise _bad(name, "with a payment on both sides, a player could be stuck on it for good")
    if sum(Face("admin-only") in tile for tile in tiles) > _MOST_ADMIN_ONLY:
        raise _bad("initiative", f"at most {_MOST_ADMIN_ONLY} tiles can have an Admin Only side")
    return tuple(tiles)


def _layout(value: Any, players: int) -> Layout:
    name, count = f"layouts.{players}", len(outer_districts(players))
    inner, jack_in = (
        [_place(place, f"{name}.{part}") for place in _items(places, f"{name}.{part}", 1, count)]
        for part, places in _table(value, f"{name}.", ("inner", "jack_in")).items()
    )
    if len(jack_in) <= outer_districts(players).count("void"):
        raise _bad(f"{name}.jack_in", "it needs two places, since nobody can jack in where the Void is dealt")
    unreached = {*inner, *jack_in} - {(0, 0)}
    if not len(unreached) == len(inner) + len(jack_in) == count:
        raise _bad(name, f"it must have {count} different places besides the Central's")
    reached = [(0, 0)]
    for place in reached:
        beside = {other for other in unreached if distance(place, other) == 1}
        reached += beside
        unreached -= beside
    if unreached:
        raise _bad(name, f"{list(min(unreached))} is cut off from the Central")
    return Layout(inner, jack_in)


def _place(value: Any, name: str) -> Axial:
    across, down = (_whole(item, name, -_FURTHEST, _FURTHEST) for item in _items(value, name, 2))
    return across, down
