"""The card that asks the others to look away."""

from typing import Any

from game.tables.table import Table
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, card


def draw_curtain(
    scene: Scene, table: Table[Any], player: str, name: str, lift: Action, quarter_turns: int
) -> None:
    colour, whole = table.colour(player), Rect(0, 0, 760, 330)
    place = Rect.around(CANVAS.centre, *((whole.h, whole.w) if quarter_turns else (whole.w, whole.h)))
    with scene.within(place, quarter_turns=quarter_turns):
        scene.shield("curtain", whole, "The curtain.")
        card(scene, whole, colour)
        scene.paragraph(
            name, Rect(40, 26, 680, 84), theme.TITLE - 8, colour, align="centre", bold=True, middle=True
        )
        words = "What comes next is for your eyes only.\nAsk the others to look away."
        scene.paragraph(words, Rect(40, 122, 680, 70), colour=theme.MUTED, align="centre")
        show = Command(f"Show my {table.curtain}", lift, "Lift the curtain.", key="unveil", primary=True)
        button(scene, show, Rect(200, 224, 360, 68), colour=colour)
