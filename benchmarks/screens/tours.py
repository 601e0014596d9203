from collections.abc import Iterator
from contextlib import closing

from benchmarks.screens import attack, coop, devices, library, playing, study, welcome, z3r0d4y
from benchmarks.screens.visitor import Tour, Visitor
from game.ui.scene import Scene

TOURS: dict[str, Tour] = {
    "welcome": welcome.tour,
    "playing": playing.tour,
    "devices": devices.tour,
    "attack": attack.tour,
    "co-op": coop.tour,
    "z3r0d4y": z3r0d4y.tour,
    "study": study.tour,
    "library": library.tour,
}


def walk(tour: str) -> Iterator[tuple[str, Scene]]:
    """Each screen by name, at rest. Games are saved in the home folder, which should be an empty one."""
    visitor = Visitor()
    with closing(visitor.app):
        for name in TOURS[tour](visitor):
            visitor.rest()
            yield name, visitor.app.scene
