"""Cards as they are drawn: in a hand, on a pile or on a sheet."""

from engine.games.coop.cards import HIDDEN, named
from engine.games.coop.world import COLOUR_OF, COLOURS
from game.tables.coop.art import faces, pieces
from game.tables.coop.art.palette import BLACK
from game.ui import theme
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour, mix

_LINE, _EMBLEM = 18, 18
_LEAST_PICTURE = 20
_EDGE = theme.pair(0xD9D6CC, 0x3A4050)


def by_colour(name: str) -> tuple[int, str]:
    return COLOURS.index(COLOUR_OF[name]) if name in COLOUR_OF else len(COLOURS) + (name == HIDDEN), name


def _lines(name: str, width: float) -> tuple[str, ...]:
    return wrapped(named(name), theme.SMALL, width - (_EMBLEM + 4 if name in COLOUR_OF else 10))


def band_height(name: str, width: float) -> float:
    """Of the part that bears the name, which is all that shows of a covered card."""
    return 12 + _LINE * len(_lines(name, width))


def draw_card(
    scene: Scene, name: str, rect: Rect, edge: Colour | None = None, *, covered: bool = False
) -> None:
    if name == HIDDEN:
        scene.draw(faces.back(False), rect)
        return
    band, ink = faces.band_colours(name)
    scene.box(rect, band, edge or mix(band, _EDGE, 0.6), width=4 if edge else 2, radius=9)
    top = band_height(name, rect.w)
    picture = Rect(rect.x + 6, rect.y + top, rect.w - 12, rect.h - top - 6)
    if not covered and picture.h >= _LEAST_PICTURE:
        scene.box(picture.inset(-1), BLACK, radius=2)
        scene.draw(faces.face(name), picture)
    if colour := COLOUR_OF.get(name):
        scene.draw(pieces.emblem(colour, ink), Rect.around((rect.x + 10.5, rect.y + 16), 12))
    for index, line in enumerate(_lines(name, rect.w)):
        at = (rect.x + (_EMBLEM if colour else rect.w / 2), rect.y + 16 + _LINE * index)
        scene.text(line, at, theme.SMALL, ink, align="left" if colour else "centre")
