"""The pictures on the home screen."""

from collections import Counter
from random import Random

from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen, arc
from game.ui.scene import Scene
from game.ui.theme import Colour, mix

_COLOURS = (theme.BLUE, theme.RED, theme.PURPLE)
_TILE, _FACE = 180, theme.fixed(0x141926)
_FIRST_COLUMNS = (2, 1, 0, 0, 1, 2)
_LIT = 3
"""Of the maze's curves, so many of the longest glow."""


@drawing(100)
def mark(pen: Pen) -> None:
    """A zero, with a trace run through it."""
    pen.box(pen.area.inset(2), _FACE, radius=22)
    pen.box(Rect(31, 20, 38, 60), None, theme.bright(theme.PURPLE), 7, 19)
    ends = [(22, 78), (78, 22)]
    pen.line(ends, _FACE, 13)
    pen.line(ends, theme.bright(theme.BLUE), 5)
    for end in ends:
        pen.disc(end, 7, _FACE, theme.bright(theme.BLUE), 4)


@drawing(_TILE)
def _circuit(pen: Pen, lines: tuple[tuple[Colour, bool], ...], mirrored: bool) -> None:
    """A tile with two lines, each of which may be lit."""
    corners = (((_TILE, 0), 90), ((0, _TILE), 270)) if mirrored else (((0, 0), 0), ((_TILE, _TILE), 180))
    pen.box(pen.area.inset(1), _FACE, radius=10)
    for (corner, start), (colour, lit) in zip(corners, lines, strict=True):
        for width, share in ((28, 0.08), (18, 0.25), (9, 1)) if lit else ((6, 0.22),):
            ink = mix(_FACE, theme.bright(colour), share)
            pen.line(arc(corner, _TILE / 2, start, start + 90), ink, width)


def draw_maze(scene: Scene) -> None:
    """A maze of tiles with a ragged edge and each of its curves in one colour."""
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
    shown = [(column, row) for column, row in mirrored if column >= _FIRST_COLUMNS[row]]
    ranked = [curve for curve, _ in Counter(root(end) for cell in shown for end in ends[cell]).most_common()]
    for column, row in shown:
        ranks = (ranked.index(root(end)) for end in ends[column, row])
        tile = _circuit(tuple((_COLOURS[rank % 3], rank < _LIT) for rank in ranks), mirrored[column, row])
        scene.draw(tile, Rect(840 + _TILE * column, _TILE * row, _TILE, _TILE))
