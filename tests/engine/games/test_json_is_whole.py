"""In every registered game, positions whose JSON is equal for a seat give equal choices and consequences.

Real games seldom hold two positions that differ in one field alone, so we make them: each field of a state,
found by walking it, is given the values that it has in other positions.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import zip_longest
from random import Random

import pytest

from engine import GAME_NAMES, find_game, load, new_match
from engine.core.values import Value, replaced
from engine.games.attack.board import Board
from engine.games.z3r0d4y.components import record
from game.library.paths import bundled
from tests.engine.games.test_conformance import random_game, setups

FOR_SCREENS = {"co-op": {"news"}, "z3r0d4y": {"news", "unread"}}
"""JSON may leave these out. That they change nothing is checked."""
DERIVED = {
    "attack": {"waiting.player", *(f"board.{name}" for name in Board._fields if name != "cells")},
    "co-op": {"search.phase"},
    "z3r0d4y": {"task.stack", "task.peekers"},
}
"""These follow from other fields, or are empty whenever anybody is to move, like `chance_due`."""
STRANGE = "strange"
"""For a field that has one value in all our games."""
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
    """For each field, at each of its paths: each value, with the positions that have it."""
    matches = [random_game(*setup) for setup in setups(name)]
    matches += map(load, sorted((bundled("replays") / name).glob("*.zday")))
    found = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for match in matches:
        line = match.history.main.line()
        for at, position in enumerate(line[:-1]):
            for path, field, value in fields(position.state, FOR_SCREENS.get(name, ())):
                found[field][path][value].append((line, at))
    return {
        field: paths for field, paths in found.items() if field not in {"chance_due", *DERIVED.get(name, ())}
    }


def json_for(game, state, seat):
    return game.describe(game.view(state, seat))


def future(game, state, seat, line):
    """The choices and the JSON as the real game's next events are taken."""
    for position in line:
        yield sorted(map(str, game.legal(state))), json_for(game, state, seat)
        for event in position.events:
            if reason := game.refusal(state, event):
                yield reason
                return
            state = game.apply(state, event)
    yield game.outcome(state) or json_for(game, state, seat)  # The end may show secrets.


def grafts(paths, rng):
    """Positions, each with another value for the field. A rare value is as likely as any."""
    varied = [(path, values) for path, values in paths.items() if len(values) > 1]
    for _ in range(TRIES):
        path, values = rng.choice(varied or list(paths.items()))
        had, new = rng.sample(list(values), 2) if varied else (*values, STRANGE)
        line, at = rng.choice(values[had])
        yield line[at].state, path, new, line[at + 1 : at + 1 + STEPS]


def differs(show, state, path, new):
    try:
        return show(grafted(state, path, new)) != show(state)
    except (LookupError, ValueError, TypeError):
        return True  # It was read, and makes no sense here: a cell of a larger city, say.


def is_omitted(game, field, tries):
    excused = field in FOR_SCREENS.get(game.name, ())
    if not excused and not any(differs(game.describe, state, path, new) for state, path, new, _ in tries):
        return True
    for state, path, new, line in tries:
        seat = state.mover
        seen, told = partial(game.view, player=seat), partial(json_for, game, seat=seat)
        if new is not STRANGE and differs(seen, state, path, new) and not differs(told, state, path, new):
            futures = (future(game, each, seat, line) for each in (state, grafted(state, path, new)))
            if any(one != other for one, other in zip_longest(*futures)):
                return True
    return False


def omissions(name, only=None):
    return {
        field
        for field, paths in samples(name).items()
        if only in (None, field) and is_omitted(find_game(name), field, list(grafts(paths, Random(field))))
    }


@pytest.mark.parametrize("name", GAME_NAMES)
def test_equal_json_gives_equal_choices_and_consequences(name):
    assert omissions(name) == set()


@pytest.mark.parametrize(
    ("name", "field", "key"),
    [
        ("attack", "turn.guarded", "this_turn"),
        ("attack", "pool_limit", "pool_limit"),
        ("co-op", "turn.hopped", "this_turn"),
        ("co-op", "turn.discoveries_due", "this_turn"),
        ("co-op", "setup.open_hands", "setup"),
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


@pytest.mark.parametrize(
    "line",
    ["round_limit = 9", "operations.tax = [1]", "viruses.eve = [1, 1]", 'tokens = ["econ", "econ", "util"]'],
)
def test_components_that_are_not_on_the_table_are_told(line):
    ours, own = (new_match("z3r0d4y", {"components": each}, seed=1) for each in ("ours", record(line)))
    assert ours.describe(player="hacker1") != own.describe(player="hacker1")
