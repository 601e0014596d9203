"""A game's box, as the screens that offer the games show it."""

from engine.core.game import AnyGame
from engine.core.options import SEATS_KEY
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.theme import Colour

_ICON = 28


def draw_lid(scene: Scene, game: AnyGame, corner: Point, width: float, edge: Colour = theme.OUTLINE) -> Rect:
    rect = Rect(*corner, width, width * 9 / 16)
    scene.box(rect.inset(-2), None, edge, radius=4)
    scene.draw(table_class(game.name).cover, rect)
    return rect


def draw_facts(scene: Scene, game: AnyGame, room: Rect) -> None:
    """For how many, and for how long."""
    counts = [count for option in game.options if option.key == SEATS_KEY for count in option.choices]
    number = f"{counts[0]} to {counts[-1]}" if counts else str(len(game.seats))
    facts = {"people": f"{number} players", "clock": table_class(game.name).length}
    for (sign, words), row in zip(facts.items(), room.rows(2, 0), strict=True):
        y = row.centre[1]
        scene.draw(icon(sign, theme.MUTED), Rect.around((row.x + _ICON / 2, y), _ICON))
        scene.text(words, (row.x + _ICON + 10, y), theme.SMALL, theme.MUTED, width=row.w - _ICON - 10)
