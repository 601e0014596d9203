"""The picture on the home screen."""

from random import Random

from game.ui import emblems, theme
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen, arc
from game.ui.scene import Scene
from game.ui.theme import Colour, mix

_COLOURS = (theme.BLUE, theme.RED, theme.PURPLE)
_TILE, _FACE = 180, theme.fixed(0x1A1E33)
_FIRST_COLUMNS = (2, 1, 0, 0, 1, 2)


@drawing(_TILE)
def _circuit(pen: Pen, first: Colour, second: Colour, mirrored: bool) -> None:
    """A tile with two lines, as thick as cardboard."""
    corners = (((_TILE, 0), 90), ((0, _TILE), 270)) if mirrored else (((0, 0), 0), ((_TILE, _TILE), 180))
    pen.box(pen.area, theme.fixed(0x07080F), radius=3)
    pen.box(Rect(1, 1, _TILE - 2, _TILE - 7), _FACE, theme.fixed(0x3A4166), 2, 12)
    for (corner, start), colour in zip(corners, (first, second), strict=True):
        for width, share in ((26, 0.12), (17, 0.3), (9, 1)):
            pen.line(
                arc(corner, _TILE / 2, start, start + 90), mix(_FACE, theme.bright(colour), share), width
            )


def draw_maze(scene: Scene) -> None:
    """A maze of tiles with a ragged edge, each of its curves in one colour, and a hacker at its heart."""
    rng = Random(4)
    mirrored = {(column, row): rng.random() < 0.5 for column in range(6) for row in range(6)}
    curve: dict[tuple[int, int], tuple[int, int]] = {}

    def root(node: tuple[int, int]) -> tuple[int, int]:
        return root(curve[node]) if node in curve else node

    ends = {}
    for (column, row), flipped in mirrored.items():
        x, y = 2 * column + 1, 2 * row + 1
        side = 1 if flipped else -1
        ends[column, row] = (x, y - 1), (x, y + 1)
        for one, other in (((x, y - 1), (x + side, y)), ((x, y + 1), (x - side, y))):
            if root(one) != root(other):
                curve[root(one)] = root(other)
    curves = list(dict.fromkeys(root(end) for pair in ends.values() for end in pair))
    for (column, row), flipped in mirrored.items():
        if column >= _FIRST_COLUMNS[row]:
            first, second = (_COLOURS[curves.index(root(end)) % 3] for end in ends[column, row])
            scene.draw(
                _circuit(first, second, flipped), Rect(840 + _TILE * column, _TILE * row, _TILE, _TILE)
            )
    scene.disc((1386, 552), 236, theme.fixed(0x07080F))
    scene.draw(emblems.hooded(theme.bright(theme.PURPLE)), Rect.around((1380, 540), 460))
