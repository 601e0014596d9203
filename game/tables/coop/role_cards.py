"""The seven roles, laid out over the map while the players choose."""

from engine.games.coop.cards import ROLES, named
from engine.games.coop.state import State
from game.tables.coop.art.marks import mark
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.art.pieces import pawn
from game.tables.coop.tooltips import POWERS, offer
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import card

_SPREAD = Rect(808, 136, 1080, 560)
"""It leaves the team's first data center in sight."""


def draw_role_cards(scene: Scene, view: TableView[State], picker: Picker) -> None:
    scene.shield("roles", _SPREAD, "The roles.")
    card(scene, _SPREAD)
    title, *places = _SPREAD.inset(16).grid(2, 4, 8)
    scene.text("Choose a role", (title.x + 16, title.y + 40), theme.HEADING, bold=True)
    scene.text("Each bends one rule.", (title.x + 16, title.y + 84), theme.BODY, theme.MUTED)
    owners = {member.role: view.names[member.seat] for member in view.state.team}
    for role, rect in zip(ROLES, places, strict=True):
        owner = owners.get(role)
        if offer(
            scene,
            picker,
            f"do:role {role}",
            rect,
            named(role),
            POWERS[role],
            owner and f"{owner} has chosen it",
        ):
            scene.box(rect, theme.RAISED, radius=12)
        token = Rect(rect.x + 16, rect.y + 16, 64, 64)
        scene.draw(mark(role, theme.FAINT) if owner else pawn(role, ""), token.inset(10 * bool(owner)))
        words = Rect(rect.x + 96, rect.y + 44, rect.w - 108, rect.h - 46)
        ink = theme.FAINT if owner else ROLE_INKS[role]
        scene.text(named(role), (words.x, rect.y + 26), theme.BODY, ink, bold=True)
        scene.paragraph(f"Chosen by {owner}." if owner else POWERS[role], words, theme.SMALL, theme.MUTED)
