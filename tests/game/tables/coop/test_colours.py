from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageCms

from game.tables.coop.art.palette import ROLE_INKS

LEAST_DISTANCE = 30
"""In CIELAB, where about 2 can just be told apart."""
TO_LAB = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


def lab(shade):
    lightness, a, b = ImageCms.applyTransform(Image.new("RGB", (1, 1), shade), TO_LAB).getpixel((0, 0))
    return lightness / 2.55, a, b


@pytest.mark.parametrize("light", [False, True])
def test_every_two_roles_differ_in_colour(light):
    shades = {role: lab(ink.shade(light)) for role, ink in ROLE_INKS.items() if role}
    alike = [pair for pair in combinations(shades, 2) if dist(*map(shades.get, pair)) < LEAST_DISTANCE]
    assert alike == []
