"""The card that asks the others to look away, and the marks of a private view."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from engine.live.shared_screen import SharedScreen
from engine.match.match import Match
from game.tables.table import Table
from game.tables.table_screen import TableScreen
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.icons import icon
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, card, icon_button

_STRIP = Rect(500, 1027, 830, 48)
"""Between the commands in the canvas's bottom corners."""


class Curtained(TableScreen, Protocol):
    shared: SharedScreen
    match: Match
    table: Table[Any]

    def lay_table_again(self) -> None: ...


def look_or_hide(shared: SharedScreen, table: Table[Any], player: str, switched: Action) -> Command | None:
    key = f"look:{player}"
    if player in shared.private:
        return _hiding(shared, table, switched)._replace(key=key)
    if shared.can_invite(player) and not shared.curtained_for:
        tip = f"Show {table.view.names[player]} their {table.curtain}, behind the curtain."
        return Command(
            "Look", partial(_both, partial(shared.invite, player), switched), tip, key=key, icon="look"
        )
    return None


def _hiding(shared: SharedScreen, table: Table[Any], switched: Action) -> Command:
    hide = switched if shared.lingering else partial(_both, shared.drop_curtain, switched)
    return Command("Hide", hide, f"Put your {table.curtain} away again.", icon="hide")


def _both(first: Action, second: Action) -> None:
    first()
    second()


def draw_privacy(scene: Scene, screen: Curtained) -> None:
    """Mark what is private for as long as it is in sight, and then say that it has gone."""
    shared, table = screen.shared, screen.table
    if rooms := table.private_rooms:
        scene.private = list(rooms.values())
        for room in scene.private:
            scene.box(room.inset(-3), None, theme.AMBER, width=3, radius=14)
            scene.box(tag := Rect(room.right - 104, room.bottom, 92, 22), theme.AMBER, radius=6)
            scene.text("Private", tag.centre, theme.SMALL, theme.BACKGROUND, align="centre", bold=True)
            scene.keep_clear(tag)
    elif shared.private:
        scene.box(CANVAS, None, theme.AMBER, width=4, radius=0)
        words = f"Private: only {screen.match.name(shared.private[0])} may look"
        right = _draw_line(scene, _STRIP._replace(w=_STRIP.w - 152), "lock", words, theme.AMBER)
        hide = _hiding(shared, table, screen.lay_table_again)
        button(scene, hide, _STRIP._replace(x=right + 24, w=128), colour=theme.AMBER)
    elif shared.all_clear and screen.match.to_move and not table.curtain_room(shared.seats[0]):
        _draw_line(
            scene, _STRIP, "look", "Nothing secret is in sight: tell the others to look back", theme.GREEN
        )


def _draw_line(scene: Scene, room: Rect, sign: str, words: str, colour: theme.Colour) -> float:
    """In the middle of the room. Returns where it ends."""
    width = min(room.w - 40, text_width(words, theme.BODY, True))
    line = Rect.around(room.centre, width + 40, 32)
    scene.box(line.inset(-16, -4), theme.BACKGROUND, radius=12)
    scene.draw(icon(sign, colour), line._replace(w=32).inset(2))
    scene.text(words, (line.x + 40, line.centre[1]), colour=colour, bold=True, width=width + 1)
    scene.keep_clear(line)
    return line.right


def draw_curtain(
    scene: Scene, screen: Curtained, player: str, quarter_turns: int, still_usable: Sequence[Command]
) -> None:
    shared, table = screen.shared, screen.table
    lift = partial(_both, shared.lift_curtain, screen.lay_table_again)
    answers = [Command(f"Show my {table.curtain}", lift, key="unveil", primary=True)]
    if shared.guest:
        cancel = partial(_both, shared.drop_curtain, screen.lay_table_again)
        answers.append(Command("Cancel", cancel, key="cancel-look", icon="close"))
    if room := table.curtain_room(player):
        _draw_small(scene, table, player, room, answers)
        return
    # A panel puts its player's name before a key.
    common = {"unsaved", *(command.key or command.label.lower() for command in still_usable)}
    keep = [key for key in scene.controls if key.rpartition(":")[2] in common]
    scene.seize(partial(screen.refuse, screen.waiting_for or ""), keep)
    _draw_large(scene, table, player, screen.match.name(player), answers, quarter_turns)


def _draw_small(scene: Scene, table: Table[Any], player: str, room: Rect, answers: list[Command]) -> None:
    """Over one player's own part of the table."""
    colour = table.ink(table.state, player)
    scene.shield("curtain", room, "The curtain.")
    scene.box(room, theme.SURFACE, colour, radius=12)
    inner = Rect.around(room.centre, min(room.w - 24, 640), room.h - 20)
    side = min(inner.h, inner.w / 4)
    scene.draw(table.portrait(player), Rect.around((inner.x + side / 2, inner.centre[1]), side))
    words = Rect(inner.x + side + 12, inner.y, inner.w - side - 12, inner.h - 56)
    text = "The map is for everybody. Ask the others not to look at your cards."
    scene.paragraph(text, words, theme.SMALL, theme.MUTED, middle=True)
    _draw_answers(scene, answers, words._replace(y=words.bottom + 4, h=52))


def _draw_answers(scene: Scene, answers: list[Command], room: Rect) -> None:
    show, *others = answers
    for cancel in others:
        icon_button(scene, cancel, room._replace(x=room.right - room.h, w=room.h))
    button(scene, show, room._replace(w=room.w - (room.h + 8) * len(others)))


def _draw_large(
    scene: Scene, table: Table[Any], player: str, name: str, answers: list[Command], quarter_turns: int
) -> None:
    colour, whole = table.ink(table.state, player), Rect(0, 0, 900, 340)
    place = table.curtain_place
    if quarter_turns:
        place = Rect.around(place.centre, place.h, place.w)
    with scene.within(place, whole.w, quarter_turns):
        scene.shield("curtain", whole, "The curtain.")
        card(scene, whole, colour)
        scene.draw(table.portrait(player), Rect(40, 40, 260, 260))
        scene.paragraph(name, Rect(340, 36, 520, 80), theme.TITLE, bold=True, middle=True)
        words = "What comes next is for your eyes only.\nAsk the others to look away."
        scene.paragraph(words, Rect(340, 128, 520, 70), colour=theme.MUTED)
        _draw_answers(scene, answers, Rect(340, 236, 520, 64))
