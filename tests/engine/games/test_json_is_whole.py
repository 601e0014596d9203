"""In every registered game, positions whose JSON is equal for a seat give equal choices and consequences.

Real games seldom hold two positions that differ in one field alone, so we make them: each field of a state,
found by walking it, is given the values that it has in other positions.
"""

from collections import defaultdict
from functools import cache
from itertools import zip_longest
from random import Random

import pytest

from engine import GAME_NAMES, find_game, load
from engine.core.values import Value, replaced
from engine.games.attack.board import Board
from game.library.paths import bundled
from tests.engine.games.test_conformance import random_game, setups

FOR_SCREENS = {"co-op": {"news"}, "z3r0d4y": {"news", "unread"}}
"""JSON may leave these out. That they change nothing is checked."""
DERIVED = {
    "attack": {"waiting.player", *(f"board.{name}" for name in Board._fields if name != "cells")},
    "co-op": {"search.phase"},
}
"""These follow from other fields, so no position differs in one of them alone."""
TRIES, STEPS = 30, 12


def fields(value, whole, path=(), name=""):
    """The path, name and value of each. The items of a tuple of records share their fields' names."""
    inner = value.__struct_fields__ if isinstance(value, Value) else getattr(value, "_fields", ())
    if inner and name not in whole:
        for field in inner:
            yield from fields(getattr(value, field), whole, (*path, field), f"{name}.{field}".lstrip("."))
        return
    yield path, name, value
    if name not in whole and isinstance(value, tuple) and value and is_record(value[0]):
        for index, item in enumerate(value):
            yield from fields(item, whole, (*path, index), f"{name}[]")


def is_record(value):
    return isinstance(value, Value) or hasattr(value, "_fields")


def grafted(value, path, new):
    if not path:
        return new
    step, *rest = path
    if isinstance(step, int):
        return replaced(value, step, grafted(value[step], rest, new))
    change = {step: grafted(getattr(value, step), rest, new)}
    return value.replace(**change) if isinstance(value, Value) else value._replace(**change)


@cache
def samples(name):
    """For each field, at each of its paths where it varies: each value, with the positions that have it."""
    matches = [random_game(*setup) for setup in setups(name)]
    matches += map(load, sorted((bundled("replays") / name).glob("*.zday")))
    found = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for match in matches:
        line = match.history.main.line()
        for at, position in enumerate(line[:-1]):
            for path, field, value in fields(position.state, FOR_SCREENS.get(name, ())):
                found[field][path][value].append((line, at))
    return {
        field: [(path, values) for path, values in paths.items() if len(values) > 1]
        for field, paths in found.items()
        if field not in DERIVED.get(name, ())
    }


def told(game, state, seat):
    return game.describe(game.view(state, seat))


def future(game, state, seat, line):
    """The choices and the JSON as the real game's next events are taken."""
    for position in line:
        yield sorted(map(str, game.legal(state))), told(game, state, seat)
        for event in position.events:
            if reason := game.refusal(state, event):
                yield reason
                return
            state = game.apply(state, event)
    yield game.outcome(state) or told(game, state, seat)  # The end may show secrets.


def near_misses(game, paths, rng):
    """Pairs of states that the mover can tell apart by one field. A rare value is as likely as any."""
    for _ in range(TRIES if paths else 0):
        path, values = rng.choice(paths)
        had, new = rng.sample(list(values), 2)
        line, at = rng.choice(values[had])
        state = line[at].state
        other, seat = grafted(state, path, new), state.mover
        try:
            if game.view(other, seat) == game.view(state, seat):
                continue
            noticed = told(game, other, seat) != told(game, state, seat)
        except (LookupError, ValueError, TypeError):
            continue  # The value makes no sense here, such as a cell of a larger city.
        yield noticed, state, other, line[at + 1 : at + 1 + STEPS]


def omissions(name, only=None):
    game, missing = find_game(name), set()
    for field, paths in samples(name).items():
        if only not in (None, field):
            continue
        pairs = list(near_misses(game, paths, Random(field)))
        if pairs and not any(noticed for noticed, *_ in pairs) and field not in FOR_SCREENS.get(name, ()):
            missing.add(field)
        for noticed, state, other, line in pairs:
            futures = (future(game, each, state.mover, line) for each in (state, other))
            if not noticed and field not in missing and any(a != b for a, b in zip_longest(*futures)):
                missing.add(field)
    return missing


@pytest.mark.parametrize("name", GAME_NAMES)
def test_equal_json_gives_equal_choices_and_consequences(name):
    assert omissions(name) == set()


@pytest.mark.parametrize(
    ("name", "field", "key"),
    [
        ("attack", "turn.guarded", "this_turn"),
        ("attack", "pool_limit", "pool_limit"),
        ("co-op", "turn.hopped", "this_turn"),
        ("z3r0d4y", "hack.spare", "hack"),
        ("z3r0d4y", "task.lifted", "lifted"),
    ],
)
def test_a_field_that_is_dropped_is_named(name, field, key, monkeypatch):
    game = find_game(name)
    describe = game.describe
    monkeypatch.setattr(type(game), "describe", staticmethod(lambda state: describe(state) | {key: None}))
    assert omissions(name, field) == {field}


def test_a_field_that_the_rules_read_cannot_be_excused(monkeypatch):
    game, describe = find_game("attack"), find_game("attack").describe
    monkeypatch.setattr(type(game), "describe", staticmethod(lambda s: describe(s) | {"this_turn": None}))
    monkeypatch.setitem(FOR_SCREENS, "attack", {"turn.quiet"})
    assert omissions("attack", "turn.quiet") == {"turn.quiet"}
