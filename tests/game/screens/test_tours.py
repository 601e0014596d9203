import pytest

from benchmarks.screens.tours import TOURS, walk
from tests.game.legibility import faults

MOST_BUTTONS = {"viewer": 14, "review": 16, "library": 12, "tabletop": 12}


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_legible_and_calm(tour):
    for name, scene in walk(tour):
        assert faults(scene, may_be_cut=["/"]) == [], name
        assert not [button.key for button in scene.buttons if button.refusal], name
        if most := MOST_BUTTONS.get(name.split("-")[0]):
            assert len(scene.buttons) <= most, name
