"""The seven roles, laid out over the map while the players choose."""

from engine.games.coop.cards import ROLES, named
from engine.games.coop.state import State
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.layout import MAP
from game.tables.coop.panels import draw_portrait
from game.tables.coop.tooltips import POWERS
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import card, piece_frame

_SPREAD = Rect.around(MAP.centre, 1080, 700)


def draw_role_cards(scene: Scene, view: TableView[State], picker: Picker) -> None:
    scene.shield("roles", _SPREAD, "The roles.")
    card(scene, _SPREAD, theme.ACCENT)
    *places, last = _SPREAD.inset(14).grid(2, 4, 10)
    owners = {member.role: view.names[member.seat] for member in view.state.team}
    for role, rect in zip(ROLES, places, strict=True):
        key, owner = f"do:role {role}", owners.get(role)
        hot = picker.piece(scene, key, rect, f"{named(role)}.", owner and f"{owner} has chosen it")
        piece_frame(scene, rect, theme.OUTLINE, lit=key in picker.next, hot=hot)
        draw_portrait(scene, role, rect.inset(8)._replace(w=128))
        words = Rect(rect.x + 150, rect.y + 50, rect.w - 160, rect.h - 56)
        scene.text(named(role), (words.x, rect.y + 28), theme.BODY + 2, ROLE_INKS[role], bold=True)
        if owner:
            scene.paragraph(f"Chosen by {owner}.", words, theme.SMALL + 2, theme.MUTED)
        else:
            scene.paragraph(POWERS[role], words, theme.SMALL + 2)
    scene.paragraph("Each role bends one rule.", last, theme.LARGE, theme.MUTED, align="centre", middle=True)
