"""Each player's name, role and hand."""

from collections.abc import Container

from engine.games.coop.cards import EVENT_CARDS, HIDDEN, MANAGER, named
from engine.games.coop.state import State
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.cards import by_colour, card_places, draw_card
from game.tables.coop.layout import PANELS
from game.tables.coop.tooltips import POWERS, about_card, card_name, offer
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import Art, halo
from game.ui.avatars import avatar
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button

_HEADER, _FACE, _BUTTON = 50, 44, 80
LIT = theme.pair(0x5FE0A0, 0x14C473)
HOT = theme.pair(0xFFFFFF, 0x9A5CFF)


def face_of(view: TableView[State], seat: str) -> Art:
    return avatar(view.names[seat], ROLE_INKS[view.state.member(seat).role], computer=seat in view.levels)


def _panel_of(state: State, seat: str) -> Rect:
    return PANELS.columns(len(state.team), 22)[state.seats.index(seat)]


def header_of(state: State, seat: str) -> Rect:
    return _panel_of(state, seat)._replace(h=_HEADER - 6)


def hand_room(state: State, seat: str) -> Rect:
    panel = _panel_of(state, seat)
    return panel._replace(y=panel.y + _HEADER, h=panel.h - _HEADER)


def draw_header(
    scene: Scene, view: TableView[State], seat: str, rect: Rect, picker: Picker, command: Command | None
) -> None:
    role, y, deciding = view.state.member(seat).role, rect.centre[1], seat == view.state.mover
    face = Rect(rect.x, y - _FACE / 2, _FACE, _FACE)
    if command:
        button(scene, command, rect._replace(x=rect.right - _BUTTON, w=_BUTTON), size=theme.SMALL)
    words = rect._replace(w=rect.w - _BUTTON - 8)
    title = named(role) if role else "No role yet"
    label, tip = f"{view.names[seat]}, {title}", f"{title}. {POWERS.get(role or '', '')}"
    offer(scene, picker, f"portrait:{seat}", words, label, tip)
    if deciding:
        scene.draw(halo(ROLE_INKS[role], 10, 14), face.inset(-12))
    scene.draw(face_of(view, seat), face)
    x, level = face.right + 12, f" ({view.levels[seat]})" if seat in view.levels else ""
    ink = theme.TEXT if deciding else theme.MUTED
    scene.text(view.names[seat] + level, (x, y - 11), theme.SMALL, ink, bold=True, width=words.right - x)
    scene.draw(pieces.pawn(role, seat[1]), Rect.around((x + 11, y + 12), 22))
    scene.text(title, (x + 28, y + 12), theme.SMALL, ROLE_INKS[role])


def hand_of(state: State, seat: str) -> list[str]:
    """By colour, with any stored Event last."""
    member = state.member(seat)
    stored = [state.stored] if state.stored and member.role == MANAGER else []
    return sorted(member.hand, key=by_colour) + stored


def draw_hand(
    scene: Scene, state: State, seat: str, room: Rect, picker: Picker, drawn: Container[str]
) -> None:
    """The cards just `drawn` are marked."""
    names = hand_of(state, seat)
    for name, rect in zip(names, card_places(room, len(names)), strict=True):
        key, stored = f"card:{name}", name == state.stored
        tip = about_card(name) + " Stored, outside the hand." * stored
        hot = name != HIDDEN and offer(scene, picker, key, rect, card_name(name), tip)
        # Most cards could be spent at any time in a turn, so only those that are asked for are lit.
        asked = name in EVENT_CARDS or picker.pressed or not state.taking_actions
        own = seat in picker.private or not picker.private
        edge = LIT if asked and own and key in picker.next else None
        draw_card(scene, name, rect, HOT if hot or key in picker.pressed or name in drawn else edge)
        scene.keep_clear(rect)
        if stored:
            scene.draw(pieces.pawn(MANAGER, ""), Rect.around((rect.right - 15, rect.bottom - 15), 20))
