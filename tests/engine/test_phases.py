from enum import StrEnum, auto

import pytest
from transitions import MachineError

from engine.core.phases import PhaseMachine, Rule


class Door(StrEnum):
    SHUT = auto()
    OPEN = auto()
    BROKEN = auto()


DOOR = PhaseMachine(
    "door",
    Door,
    [
        Rule("push", [Door.SHUT], Door.BROKEN, when="hard"),
        Rule("push", [Door.SHUT], Door.OPEN, when="unlocked"),
        Rule("knock", [Door.SHUT, Door.OPEN]),
    ],
)


def test_the_first_phase_is_the_initial_one():
    assert DOOR.initial is Door.SHUT


def test_a_phase_admits_the_triggers_of_its_rules():
    assert DOOR.admitted == {Door.SHUT: {"push", "knock"}, Door.OPEN: {"knock"}, Door.BROKEN: set()}


def test_the_first_rule_that_fits_wins():
    assert DOOR.after(Door.SHUT, "push", hard=True, unlocked=True) is Door.BROKEN
    assert DOOR.after(Door.SHUT, "push", unlocked=True) is Door.OPEN


def test_a_rule_with_no_destination_stays_put():
    assert DOOR.after(Door.OPEN, "knock") is Door.OPEN


def test_a_trigger_that_no_rule_takes_is_an_error():
    with pytest.raises(ValueError, match="no rule of the door machine lets push leave shut"):
        DOOR.after(Door.SHUT, "push")
    with pytest.raises(MachineError):
        DOOR.after(Door.BROKEN, "knock")


def test_the_diagram_shows_each_change_with_its_condition():
    assert [line.strip() for line in DOOR.mermaid().splitlines()[2:]] == [
        "[*] --> shut",
        "shut --> broken: push [hard]",
        "shut --> open: push [unlocked]",
    ]
