"""The card that asks the others to look away."""

from typing import Any

from game.tables.table import Table
from game.ui import emblems, theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, banner, button, card

_RIM = 22


def draw_curtain(
    scene: Scene, table: Table[Any], player: str, name: str, lift: Action, quarter_turns: int
) -> None:
    colour, whole = table.colour(player), Rect(0, 0, 900, 340)
    place = Rect.around(CANVAS.centre, *((whole.h, whole.w) if quarter_turns else (whole.w, whole.h)))
    with scene.within(place, quarter_turns=quarter_turns):
        scene.shield("curtain", whole.inset(-_RIM), "The curtain.")
        scene.box(whole.inset(-_RIM), theme.SCRIM, radius=16 + _RIM)
        card(scene, whole, colour)
        banner(scene, whole._replace(h=110), colour)
        scene.draw(emblems.hooded(colour), Rect(36, 36, 268, 268))
        scene.paragraph(
            name, Rect(330, 14, 540, 84), theme.TITLE - 8, theme.TEXT, align="centre", bold=True, middle=True
        )
        words = "What comes next is for your eyes only.\nAsk the others to look away."
        scene.paragraph(words, Rect(330, 136, 540, 70), colour=theme.MUTED, align="centre")
        show = Command(f"Show my {table.curtain}", lift, "Lift the curtain.", key="unveil", primary=True)
        button(scene, show, Rect(400, 232, 400, 72), colour=colour)
