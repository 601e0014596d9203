import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from tempfile import TemporaryDirectory

from PIL.Image import Image

from benchmarks.screens import attack, bots, coop, devices, library, playing, study, welcome, z3r0d4y
from benchmarks.screens.visitor import Tour, Visitor
from game.ui.geometry import CANVAS
from game.ui.painter import Painter
from game.ui.scene import Scene

TOURS: dict[str, Tour] = {
    "welcome": welcome.tour,
    "playing": playing.tour,
    "devices": devices.tour,
    "bots": bots.tour,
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


def pictures(
    tours: Iterable[str], *, light: bool = False
) -> Iterator[tuple[str, Scene, Callable[[], Image]]]:
    """Each screen, and what paints it at full size. Every tour has a home folder of its own."""
    painter = Painter((int(CANVAS.w), int(CANVAS.h)), light=light)
    for tour in tours:
        with TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
            for name, scene in walk(tour):
                stamps = [*scene.stamps, *(mover.stamp for mover in scene.movers)]
                yield name, scene, partial(painter.paint, stamps)
