"""Writing for both ends of a tabletop."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.tables.table import Table
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_LEFT, _RIGHT = 1, 3


def is_two_sided(scene: Scene, table: Table[Any]) -> bool:
    return scene.settings.tabletop and table.facing() != 0


def both_sides(
    scene: Scene, depth: float, commands: Sequence[Command]
) -> Iterator[tuple[Rect, Sequence[Command]]]:
    """Draw once for each end, in a room that faces it. The second end's commands have keys of their own."""
    far = [each._replace(key=f"{each.key or each.label.lower()}:far", shortcuts=()) for each in commands]
    for x, turns, own in ((0, _LEFT, commands), (CANVAS.w - depth, _RIGHT, far)):
        with scene.within(Rect(x, 0, depth, CANVAS.h), quarter_turns=turns):
            yield Rect(0, 0, CANVAS.h, depth), own
