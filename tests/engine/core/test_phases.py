from enum import StrEnum, auto

import pytest
from transitions import MachineError

from engine.core.phases import PhaseMachine, Rule
from engine.core.values import Value


class Door(StrEnum):
    SHUT = auto()
    OPEN = auto()
    BROKEN = auto()


class Frame(Value):
    door: Door = Door.SHUT


class House(Value):
    frame: Frame = Frame()
    force: int = 0
    locked: bool = False
    alarms: int = 0


def hard(house):
    return house.force > 5


def unlocked(house):
    return not house.locked


DOOR = PhaseMachine(
    "door",
    "frame.door",
    Door,
    [
        Rule("push", [Door.SHUT], Door.BROKEN, when=hard, then=lambda house: house.replace(alarms=1)),
        Rule("push pull", [Door.SHUT], Door.OPEN, when=unlocked),
        Rule("knock", [Door.SHUT, Door.OPEN]),
    ],
)


def test_a_phase_admits_the_triggers_of_its_rules():
    assert DOOR.admitted == {Door.SHUT: {"push", "pull", "knock"}, Door.OPEN: {"knock"}, Door.BROKEN: set()}


def test_the_first_rule_that_fits_wins_and_brings_its_consequence():
    assert DOOR.fire(House(force=9), "push") == House(Frame(Door.BROKEN), force=9, alarms=1)
    assert DOOR.fire(House(), "push") == House(Frame(Door.OPEN))


def test_a_rule_with_no_destination_stays_put():
    assert DOOR.fire(House(Frame(Door.OPEN)), "knock") == House(Frame(Door.OPEN))


def test_a_trigger_that_no_rule_takes_is_an_error():
    with pytest.raises(ValueError, match="no rule of the door machine lets push leave shut"):
        DOOR.fire(House(locked=True), "push")
    with pytest.raises(MachineError):
        DOOR.fire(House(Frame(Door.BROKEN)), "knock")


def test_a_fact_is_a_function_so_a_mere_name_is_an_error():
    machine = PhaseMachine(
        "door", "frame.door", Door, [Rule("push", [Door.SHUT], Door.OPEN, when="unlokced")]
    )
    with pytest.raises(TypeError):
        machine.fire(House(), "push")


def test_the_diagram_shows_each_change_with_its_condition():
    assert [line.strip() for line in DOOR.mermaid().splitlines()[2:]] == [
        "[*] --> shut",
        "shut --> broken: push [hard]",
        "shut --> open: push, pull [unlocked]",
    ]
