"""The seven roles, laid out while the players choose."""

from collections.abc import Sequence

from engine.games.coop.cards import ROLES, named
from engine.games.coop.state import State
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.art.pieces import pawn
from game.tables.coop.tooltips import POWERS, offer
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene


def draw_role_cards(scene: Scene, view: TableView[State], picker: Picker, places: Sequence[Rect]) -> None:
    owners = {member.role: view.names[member.seat] for member in view.state.team}
    for role, rect in zip(ROLES, places, strict=False):
        key, owner = f"do:role {role}", owners.get(role)
        hot = offer(scene, picker, key, rect, named(role), POWERS[role], owner and f"{owner} has chosen it")
        if not owner:
            scene.box(rect, theme.RAISED if hot else theme.SURFACE, ROLE_INKS[role] if hot else theme.OUTLINE)
        scene.draw(pawn(role, ""), Rect(rect.x + 12, rect.y + 10, 40, 40))
        scene.text(named(role), (rect.x + 60, rect.y + 30), theme.SMALL, ROLE_INKS[role], bold=True)
        words = Rect(rect.x + 14, rect.y + 58, rect.w - 24, rect.h - 62)
        scene.paragraph(f"Chosen by {owner}." if owner else POWERS[role], words, theme.SMALL, theme.MUTED)
