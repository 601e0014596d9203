"""The machines drive the games: with a wrong destination on any rule, a recorded game stops replaying."""

from collections import defaultdict
from itertools import count

import pytest

from engine import GAME_NAMES, IllegalActionError, find_game, load
from engine.core.phases import PhaseMachine
from engine.core.rules import Rules
from game.library.paths import bundled
from tests.engine.games.playing import watch

MOST_STEPS = 100
PASSED_THROUGH = {
    "attack": set(),
    "co-op": {"discard", "discovery"},
    "z3r0d4y": {"start", "resolve", "scramble", "shell", "scan", "purge", "optimize"},
}
"""Phases that the game leaves at once when nothing is to be done in them, which may put it right again."""


def witnesses(game, monkeypatch):
    """For each rule, recorded events that took it: the state before, the event and the state after."""
    found = defaultdict(list)
    matches = [load(path) for path in sorted((bundled("replays") / game.name).glob("*.zday"))]
    with monkeypatch.context() as patch:
        taken = watch(game, patch)
        for match in matches:
            for position in match.history.positions:
                state = position.parent.state if position.parent else game.start(match.options)
                for event in position.events:
                    before, state = state, game.apply(state, event)
                    while taken:
                        found[id(taken.pop()[-1])].append((before, event, state))
    return found


def with_destination(game, machine, rule, dest):
    rules = [each._replace(dest=dest) if each is rule else each for each in machine.rules]
    wrong = PhaseMachine(machine.name, machine.field, machine.phases, rules)
    machines = tuple(wrong if each is machine else each for each in game.machines)
    return type("Wrong", (type(game),), {"machines": machines, "__init__": Rules.__init__})()


def is_noticed(game, before, event, after):
    steps = count()
    if reason := game.refusal(before, event):
        raise IllegalActionError(reason)
    try:
        state = game.run_on(game.take(before, event), until=lambda _: next(steps) == MOST_STEPS)
        return (game.snapshot(state), game.legal(state)) != (game.snapshot(after), game.legal(after))
    except Exception:  # A phase that makes no sense here can fail in any way.
        return True


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_wrong_destination_on_any_rule_is_noticed(name, monkeypatch):
    game = find_game(name)
    recorded, unnoticed = witnesses(game, monkeypatch), set()
    for machine in game.machines:
        for rule in machine.rules:
            assert recorded[id(rule)], f"no recorded game takes {rule.label()}"
            assert not is_noticed(game, *recorded[id(rule)][0])
            right = {rule.dest} if rule.dest else set(rule.sources) if len(rule.sources) == 1 else set()
            for dest in set(machine.phases) - right:
                wrong = with_destination(game, machine, rule, dest)
                if not any(is_noticed(wrong, *witness) for witness in recorded[id(rule)]):
                    unnoticed.add(str(dest))
    assert unnoticed == PASSED_THROUGH[name]
