"""Compiles the co-op's quick games, and sets their table from a position of the engine."""

from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from Cython.Build import cythonize
from setuptools import Distribution, Extension

from engine.games.coop.ai.model import NUMBER, Node
from engine.games.coop.ai.translation import bits, node_of
from engine.games.coop.cards import ROLES
from engine.games.coop.rules import setup
from engine.games.coop.rules.clues import layers
from engine.games.coop.state import SEAT_INDEX, Setup, State


@cache
def compiled() -> Any:
    """The module games.pyx, which needs GCC or Clang."""
    # With fused multiplications, some processors would round otherwise than the engine does.
    flags = ["-O3", "-g0", "-march=native", "-ffp-contract=off"]
    source = Extension("coop_games", [str(Path(__file__).with_name("games.pyx"))], extra_compile_args=flags)
    with TemporaryDirectory() as folder:
        build = Distribution({"ext_modules": cythonize(source, build_dir=folder, quiet=True)})
        command = build.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        build.run_command("build_ext")
        spec = spec_from_file_location(source.name, command.get_ext_fullpath(source.name))
        assert spec
        assert spec.loader
        module = module_from_spec(spec)
        spec.loader.exec_module(module)
    return module


def deal(seed: int, seats: int, discoveries: int, private: bool) -> State:
    state: State = setup.starting_state(Setup(discoveries, not private, False), [None] * seats)
    rng = Random(seed)
    steps: list[Any] = [setup.ShufflingInfections(), setup.DealingRoles(), setup.Dealing()]
    for step in steps:
        state = step.effect(state, step.roll(state, rng))
    return state


def _padded(values: Any, length: int) -> list[int]:
    return [*values, *[0] * (length - len(values))]


def quick_node(node: Node) -> dict[str, Any]:
    digits = {"ones": [0] * 4, "twos": [0] * 4}
    for slot, count in enumerate(node.cubes):
        if count:
            digits["ones"][slot % 4] |= count % 2 << slot // 4
            digits["twos"][slot % 4] |= count // 2 << slot // 4
    same = ("hosts", "stored", "played", "shown", "patched", "left", "hopped")
    by_seat = {"places": _padded(node.places, 4), "hands": _padded(node.hands, 4)}
    return by_seat | digits | {part: getattr(node, part) for part in same}


def quick_table(state: State) -> dict[str, Any]:
    """The `Table` of model.pxi."""
    seat_of = {member.role: seat for seat, member in enumerate(state.team)}
    known, infections = layers(state.clues)[::-1], state.infection_deck[::-1]
    layer_of = {place: number for number, clue in enumerate(known, 1) for place in clue.places}
    return {
        "node": quick_node(node_of(state)),
        "seats": len(state.team),
        "mover": SEAT_INDEX[state.turn.seat],
        "outbreaks": state.outbreaks,
        "found": state.discoveries,
        "discoveries": state.setup.discoveries,
        "seat_of": [seat_of.get(role, -1) for role in ROLES],
        "piles": _padded(setup.pile_sizes(state), 6),
        "deck": _padded([NUMBER.get(card, -1) for card in reversed(state.deck)], 64),
        "deck_size": len(state.deck),
        "infections": _padded([NUMBER[place] for place in infections], 48),
        "infections_size": len(infections),
        "layers": _padded([layer_of.get(place, 0) for place in infections], 48),
        "last_layer": len(known),
        "turned": bits(state.infection_discards),
        "hardened": bits(state.hardened),
        "leanings": [[0.0] * 4] * 4,
        "private": not state.setup.open_hands,
        "holiday": state.holiday,
        "lost": state.ended_by not in (None, "patched"),
    }
