"""The card that asks the others to look away."""

from functools import partial
from typing import Any, Protocol

from engine.live.shared_screen import SharedScreen
from engine.match.match import Match
from game.tables.table import Table
from game.tables.table_screen import TableScreen
from game.ui import emblems, theme
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, banner, button, card

_RIM = 22


class Curtained(TableScreen, Protocol):
    shared: SharedScreen
    match: Match
    table: Table[Any]

    def lay_table_again(self) -> None: ...


def look_or_hide(shared: SharedScreen, table: Table[Any], player: str, switched: Action) -> Command | None:
    def switch(change: Action) -> None:
        change()
        switched()

    secrets, key = table.curtain, f"look:{player}"
    if shared.curtained_for:
        return None
    # With the rest of the table in sight, it is worth putting a hand away to talk things over.
    in_sight = shared.unveiled and player == shared.viewer and table.curtain_room(player)
    if player == shared.guest or in_sight:
        hide = shared.drop_curtain if in_sight else partial(shared.invite, None)
        return Command("Hide", partial(switch, hide), f"Put your {secrets} away again.", key=key)
    if shared.can_invite(player):
        tip = f"Show {table.view.names[player]} their {secrets}, behind the curtain."
        return Command("Look", partial(switch, partial(shared.invite, player)), tip, key=key)
    return None


def draw_curtain(scene: Scene, screen: Curtained, player: str, quarter_turns: int) -> None:
    def lift() -> None:
        screen.shared.lift_curtain()
        screen.lay_table_again()

    if room := screen.table.curtain_room(player):
        _draw_small(scene, screen.table, player, room, lift)
        return
    # A panel puts its player's name before a key.
    common = {"unsaved", *(command.label.lower() for command in screen.commands())}
    keep = [key for key in scene.controls if key.rpartition(":")[2] in common]
    scene.seize(partial(screen.refuse, screen.waiting_for or ""), keep)
    _draw_large(scene, screen.table, player, screen.match.name(player), lift, quarter_turns)


def _draw_small(scene: Scene, table: Table[Any], player: str, room: Rect, lift: Action) -> None:
    """Over one player's own part of the table."""
    colour = table.ink(table.state, player)
    scene.shield("curtain", room, "The curtain.")
    scene.box(room, theme.SURFACE, colour, radius=6)
    inner = Rect.around(room.centre, min(room.w - 24, 640), room.h - 20)
    side = min(inner.h, inner.w / 4)
    scene.draw(emblems.hooded(colour), Rect.around((inner.x + side / 2, inner.centre[1]), side))
    words = Rect(inner.x + side + 12, inner.y, inner.w - side - 12, inner.h - 56)
    text = "The map is for everybody. Ask the others not to look at your cards."
    scene.paragraph(text, words, theme.SMALL + 1, theme.MUTED, align="centre", middle=True)
    button(scene, _showing(table, lift), words._replace(y=words.bottom + 4, h=52), colour=colour)


def _showing(table: Table[Any], lift: Action) -> Command:
    return Command(f"Show my {table.curtain}", lift, "Lift the curtain.", key="unveil", primary=True)


def _draw_large(
    scene: Scene, table: Table[Any], player: str, name: str, lift: Action, quarter_turns: int
) -> None:
    colour, whole = table.colour(player), Rect(0, 0, 900, 340)
    place = table.curtain_place
    if quarter_turns:
        place = Rect.around(place.centre, place.h, place.w)
    with scene.within(place, whole.w, quarter_turns):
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
        button(scene, _showing(table, lift), Rect(400, 232, 400, 72), colour=colour)
