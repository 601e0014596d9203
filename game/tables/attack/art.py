"""Tiles and tokens. They are printed pieces, and look the same in both themes."""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from engine.games.attack.state import PlayerPhase
from engine.games.attack.tiles import BLUE, HIDDEN, PURPLE, RED, segments
from game.tables.attack.layout import TILE, segment_points, segment_room
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect, between
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, faded, fixed, mix

LINES: dict[str, Colour] = {BLUE: theme.BLUE, RED: theme.RED, PURPLE: theme.PURPLE}
"""For the table and its panels."""
INKS: dict[str, Colour] = LINES | {RED: theme.RED_TEXT}
NEON: dict[str, Colour] = {name: Colour(colour.dark, colour.dark) for name, colour in LINES.items()}
"""For what is on a tile."""
PALE: dict[str, Colour] = {name: Colour(colour.dark, colour.dark) for name, colour in INKS.items()}
"""For text on a tile."""

FACE, PRINT = fixed(0x1C2333), fixed(0xA6AEC2)
BLACK, WHITE, GOLD = fixed(0x06070B), fixed(0xFFFFFF), fixed(0xFFC857)
LINE_WIDTH = 8
TOKEN = 62
CHEVRON = 34
MOST_MAGNIFIED = 1.3
"""How much larger a token or a mark can be on a small board, and still hide no line."""

_ETCHING, _PAD = fixed(0x2C364C), fixed(0x4A5672)
_GAP = 0.075
_NORTH_SOUTH, _EAST_WEST = (0, 2), (1, 3)


def _turned(points: list[Point], quarter_turns: int) -> list[Point]:
    for _ in range(quarter_turns % 4):
        points = [(TILE - y, x) for x, y in points]
    return points


def _slab(pen: Pen, face: Colour) -> None:
    pen.box(pen.area.inset(2), face, mix(face, WHITE, 0.12), 1.5, 12)


def _trace(pen: Pen, points: list[Point], colour: Colour, face: Colour) -> None:
    for index in range(len(points) - 1):
        pen.line(points[index : index + 2], colour, 1.8, round_ends=True)
    pen.disc(points[-1], 3.6, face, colour, 1.8)


def _etch(pen: Pen, tile: int) -> None:
    """No line enters a corner, so each has a small part on it. The last is left for a label."""
    for corner in range(3):
        if (tile + corner) % 3 == 0:
            for at in (26, 34, 42):
                pen.line(_turned([(at, 17), (at, 51)], corner), _ETCHING, 2.5)
                pen.line(_turned([(17, at), (51, at)], corner), _ETCHING, 2.5)
            chip = _turned([(22, 22), (46, 22), (46, 46), (22, 46)], corner)
            pen.polygon(chip, FACE, _ETCHING, 1.5)
            continue
        traces: list[list[Point]] = [[(12, 24), (38, 24), (48, 34), (62, 34)], [(12, 34), (30, 34), (42, 46)]]
        traces.append([(12, 44), (20, 44), (27, 51), (27, 64)])
        for points in traces:
            mirrored = [(y, x) for x, y in points] if (tile + corner) % 3 == 1 else points
            _trace(pen, _turned(mirrored, corner), _ETCHING, FACE)


def _back(pen: Pen) -> None:
    face, ink = fixed(0x2A1F4A), fixed(0x5E4699)
    _slab(pen, face)
    for side in range(4):
        _trace(pen, _turned([(100, 62), (100, 24)], side), ink, face)
        for way in (-1, 1):
            for pin, bend, reach in ((12, 46, 30), (24, 54, 62)):
                run = [(pin, 62), (pin, bend), (pin + 18, bend - 18), (reach, bend - 18)]
                _trace(pen, _turned([(100 + way * x, y) for x, y in run], side), ink, face)
    pen.box(Rect(62, 62, 76, 76), mix(face, BLACK, 0.6), NEON[PURPLE], 3, 10)
    pen.box(Rect(85, 76, 30, 48), None, NEON[PURPLE], 6, 15)
    pen.line([(83, 124), (117, 76)], NEON[PURPLE], 4, round_ends=True)


class Wire(NamedTuple):
    """A segment, as it is printed."""

    colour: str
    sides: tuple[int, int]
    bridged: bool
    """Whether another crosses it, so that it has a gap."""

    def runs(self, origin: Point = (0, 0)) -> list[list[Point]]:
        points = segment_points(self.sides, (-origin[0], -origin[1]))
        if not self.bridged:
            return [points]
        return [[end, between(end, other, 0.5 - _GAP)] for end, other in (points, points[::-1])]


@cache
def wires(tile: int, degrees: int) -> list[Wire]:
    """The widest first, which would hide the others where they run together."""
    lines = sorted(segments(tile, degrees), key=lambda line: (RED, PURPLE, BLUE).index(line.colour))
    crossed = any(sides == _NORTH_SOUTH for _, sides in lines)
    return [Wire(colour, sides, crossed and sides == _EAST_WEST) for colour, sides in lines]


def _stroke(
    pen: Pen, points: list[Point], colour: str, patterned: bool, width: float, lit: bool = False
) -> None:
    """Purple is a double line, since many eyes cannot tell it from blue. With patterns, red is dashed."""
    ink = NEON[colour] if lit else mix(NEON[colour], FACE, 0.1)
    if colour == PURPLE:
        pen.line(points, mix(ink, WHITE, 0.3 * lit), width * 1.5 + 3 * lit)
        pen.line(points, mix(FACE, BLACK, 0.4), width * 0.6)
    elif colour == RED and patterned:
        pen.dashes(points, PALE[RED], width * 1.75, 4.5 * width, 0.75)
    else:
        pen.line(points, ink, width + 3 * (lit and not patterned))
        if lit:
            pen.line(points, mix(ink, WHITE, 0.45), 4)


@drawing(TILE)
def tile_face(pen: Pen, tile: int, degrees: int, patterned: bool, line_width: float = LINE_WIDTH) -> None:
    if tile == HIDDEN:
        _back(pen)
        return
    _slab(pen, FACE)
    _etch(pen, tile)
    for side in range(4):
        pen.line(_turned([(86, 4), (114, 4)], side), _PAD, 4, round_ends=True)
    runs = [(wire.colour, points) for wire in wires(tile, degrees) for points in wire.runs()]
    for colour, points in runs:
        _stroke(pen, points, colour, patterned, line_width)


# These two fill a `segment_room`. All tiles share them, so that lighting a path seldom paints anything.
@drawing()
def wire_glow(pen: Pen, colour: str, sides: tuple[int, int], strength: float) -> None:
    x, y, _, _ = segment_room(sides)
    pen.line(segment_points(sides, (-x, -y)), faded(NEON[colour], 0.5 * strength), 17)
    pen.glow(NEON[colour], 11)


@drawing()
def wire_line(pen: Pen, wire: Wire, patterned: bool, lit: bool) -> None:
    for points in wire.runs(segment_room(wire.sides)[:2]):
        _stroke(pen, points, wire.colour, patterned, LINE_WIDTH, lit)


@drawing(CHEVRON)
def chevron(pen: Pen, heading: int, colour: Colour) -> None:
    c, s, middle = cos(radians(heading)), sin(radians(heading)), CHEVRON / 2
    outline = ((11, 0), (-8, 12), (-3, 0), (-8, -12))
    pen.polygon([(middle + x * c - y * s, middle + x * s + y * c) for x, y in outline], colour, BLACK, 2)


@drawing(TILE)
def brackets(pen: Pen, colour: Colour) -> None:
    for corner in range(4):
        bend = [(7, 44), *arc((17, 17), 10, 180, 270, 6), (44, 7)]
        pen.line(_turned(bend, corner), colour, 5, round_ends=True)


@drawing(TOKEN)
def token(pen: Pen, player: str, phase: PlayerPhase, patterned: bool) -> None:
    """With patterns, Blue's tokens are round and Red's are diamonds."""
    colour, (x, y) = (PALE if patterned else NEON)[player], pen.area.centre

    def shape(radius: float, fill: Colour | None, edge: Colour | None = None) -> None:
        if patterned and player == RED:
            pen.polygon(regular((x, y), radius * 1.1, 4), fill, edge, 2.5)
        else:
            pen.disc((x, y), radius, fill, edge, 3)

    def crosshair(ink: Colour, reach: float, width: float) -> None:
        for dx, dy in ((reach, 0), (0, reach)):
            pen.line([(x - dx, y - dy), (x + dx, y + dy)], ink, width)

    shape(27, BLACK)
    shape(25, BLACK, colour if phase is PlayerPhase.EXPLOIT else mix(colour, WHITE, 0.8))
    if phase is PlayerPhase.EXPLOIT:
        crosshair(mix(BLACK, colour, 0.6), 22, 1.5)
        shape(13, None, colour)
    elif phase is PlayerPhase.ATTACK:
        shape(20, colour)
        shape(13, None, BLACK)
        crosshair(BLACK, 20, 2.5)
        pen.disc((x, y), 4, WHITE)
    else:
        for radius, opacity in ((20, 0.32), (14, 0.62), (9, 1)):
            shape(radius, mix(BLACK, colour, opacity))
        shape(4, mix(colour, WHITE, 0.7))
