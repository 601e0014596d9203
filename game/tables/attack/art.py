"""Tiles, tokens and the firewall."""

from PIL import Image, ImageFilter

from engine.games.attack.state import PlayerPhase
from engine.games.attack.tiles import BLUE, HIDDEN, PURPLE, RED, segments
from game.tables.attack.layout import TILE, segment_points
from game.ui import theme
from game.ui.art import Art, Size, drawing, paint_box
from game.ui.geometry import Point, between
from game.ui.pen import Pen, regular
from game.ui.theme import Colour, faded, mix

LINES: dict[str, Colour] = {BLUE: theme.BLUE, RED: theme.RED, PURPLE: theme.PURPLE}
INKS: dict[str, Colour] = LINES | {RED: theme.RED_TEXT}
LINE_WIDTH = 8
GLOW_MARGIN = 30
TOKEN = 52
"""A token of about 40 px, and the dark rim that sets it off from the lines."""

_GAP = 0.065
_NORTH_SOUTH, _EAST_WEST = (0, 2), (1, 3)


def stroke(pen: Pen, points: list[Point], colour: str, patterned: bool, width: float = LINE_WIDTH) -> None:
    """With patterns, blue is solid, red is a double line, and purple is dashed."""
    if patterned and colour == PURPLE:
        pen.dashes(points, LINES[colour], width + 1, 2.5 * width, 0.5)
    elif patterned and colour == RED:
        pen.line(points, theme.RED_TEXT, width * 1.75)
        pen.line(points, theme.SURFACE, width * 0.75)
    else:
        pen.line(points, LINES[colour], width)


@drawing(TILE)
def tile_face(pen: Pen, tile: int, degrees: int, patterned: bool, line_width: float = LINE_WIDTH) -> None:
    pen.box(pen.area, theme.SURFACE, theme.OUTLINE, 2 if line_width == LINE_WIDTH else 5, 8)
    if tile == HIDDEN:
        for radius in (70, 50):
            pen.polygon(regular(pen.area.centre, radius, 4), None, theme.OUTLINE, 3)
        pen.text(pen.area.centre, "?", 44, theme.FAINT)
        return
    for step in range(40, TILE, 40):
        for ends in ([(step, 4), (step, TILE - 4)], [(4, step), (TILE - 4, step)]):
            pen.line(ends, mix(theme.SURFACE, theme.OUTLINE, 0.16), 1)
    lines = segments(tile, degrees)
    crossed = any(sides == _NORTH_SOUTH for _, sides in lines)
    # Red first: its double line is the widest, and would hide the others where they run together.
    for colour, sides in sorted(lines, key=lambda line: (RED, BLUE, PURPLE).index(line.colour)):
        points = segment_points(sides)
        if crossed and sides == _EAST_WEST:
            for end, other in (points, points[::-1]):
                stroke(pen, [end, between(end, other, 0.5 - _GAP)], colour, patterned, line_width)
        else:
            stroke(pen, points, colour, patterned, line_width)


@drawing(TILE + 2 * GLOW_MARGIN)
def lit_segment(pen: Pen, sides: tuple[int, int], glow: Colour, core: float, pattern: str | None) -> None:
    """A thin bright core, or where a colour is told by its pattern, that pattern again on a dark band."""
    points = segment_points(sides, (GLOW_MARGIN, GLOW_MARGIN))
    if pattern:
        pen.line(points, mix(glow, theme.STARK, 0.6), 26)
        pen.line(points, theme.SURFACE, 21)
        stroke(pen, points, pattern, True)
    else:
        pen.line(points, mix(glow, theme.STARK, 0.85), core, round_ends=True)


@drawing(TILE + 2 * GLOW_MARGIN)
def segment_glow(pen: Pen, sides: tuple[int, int], glow: Colour) -> None:
    pen.line(segment_points(sides, (GLOW_MARGIN, GLOW_MARGIN)), faded(glow, 0.3), 14)
    pen.glow(glow, 8)


@drawing(TOKEN)
def token(pen: Pen, player: str, phase: PlayerPhase, patterned: bool) -> None:
    """With patterns, Blue's tokens are round and Red's are diamonds."""
    colour, centre = (INKS if patterned else LINES)[player], pen.area.centre

    def shape(radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 2) -> None:
        if patterned and player == RED:
            pen.polygon(regular(centre, min(radius * 1.16, 25), 4), fill, outline, width)
        else:
            pen.disc(centre, radius, fill, outline, width)

    def crosshair(ink: Colour, reach: float, width: float) -> None:
        for dx, dy in ((reach, 0), (0, reach)):
            pen.line([(centre[0] - dx, centre[1] - dy), (centre[0] + dx, centre[1] + dy)], ink, width)

    if phase is PlayerPhase.EXPLOIT:
        shape(24, theme.BACKGROUND)
        crosshair(mix(theme.BACKGROUND, colour, 0.55), 26, 1.5)
        shape(21, None, colour, 3.5)
        shape(11, None, colour, 3)
        return
    shape(24, theme.BACKGROUND, theme.STARK)
    if phase is PlayerPhase.ATTACK:
        shape(19, colour)
        shape(11, None, theme.BACKGROUND, 2.5)
        crosshair(theme.BACKGROUND, 19, 2.5)
        pen.disc(centre, 4, theme.STARK)
    else:
        for radius, opacity in ((19, 0.3), (13.5, 0.6), (8, 1)):
            shape(radius, mix(theme.BACKGROUND, colour, opacity))


def _paint_firewall(size: Size, scale: float, light: bool, colour: Colour, width: float) -> Image.Image:
    """The halo is blurred small and enlarged, which is many times faster at this size."""
    margin = round(GLOW_MARGIN * scale - width * scale / 2)
    frame = Image.new("RGBA", size)
    inner = (max(1, size[0] - 2 * margin), max(1, size[1] - 2 * margin))
    frame.paste(paint_box(inner, scale, light, None, colour, width, 4), (margin, margin))
    blurred = frame.getchannel("A").reduce(4).filter(ImageFilter.GaussianBlur(2.6 * scale))
    glow = Image.new("RGBA", size, colour.shade(light)[:3])
    glow.putalpha(blurred.point(lambda alpha: min(255, 2 * alpha)).resize(size, Image.Resampling.BILINEAR))
    glow.alpha_composite(frame)
    return glow


def firewall(colour: Colour = theme.PURPLE, width: float = 4) -> Art:
    return Art(_paint_firewall, (colour, width))
