"""Each player's role and hand."""

from collections.abc import Container, Mapping
from math import ceil

from engine.core.game import ONLOOKER
from engine.games.coop.cards import EVENT_CARDS, HIDDEN, MANAGER, named
from engine.games.coop.game import GAME
from engine.games.coop.state import ACTIONS_PER_TURN, Member, State
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import ROLE_FILLS, ROLE_INKS
from game.tables.coop.art.portraits import portrait
from game.tables.coop.cards import band_height, by_colour, draw_card
from game.tables.coop.layout import PANELS
from game.tables.coop.tooltips import POWERS, about_card
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import mix
from game.ui.widgets import Command, button

_CARD_WIDTH, _GAP, _HEADER = 150, 3, 46
_TALL_PORTRAIT = 146
_LEAST_COLUMNS = 3
_BUTTON = 68
_LIT = theme.pair(0x5FE0A0, 0x14C473)


def draw_portrait(scene: Scene, role: str | None, rect: Rect) -> None:
    scene.draw(portrait(role), rect.inset(2))
    scene.box(rect, None, ROLE_INKS[role], width=3, radius=8)


def hand_room(state: State, seat: str) -> Rect:
    """All of the panel that is under its header, and beside a tall portrait."""
    room = PANELS.columns(len(state.team), 6)[state.seats.index(seat)].inset(6)
    left = _TALL_PORTRAIT + 6 if _has_tall_portrait(room) else 0
    return Rect(room.x + left, room.y + _HEADER, room.w - left, room.h - _HEADER)


def _has_tall_portrait(room: Rect) -> bool:
    return room.w - _TALL_PORTRAIT >= _LEAST_COLUMNS * (_CARD_WIDTH + _GAP)


def draw_panels(
    scene: Scene, view: TableView[State], picker: Picker, held: Mapping[str, Command], drawn: Container[str]
) -> None:
    """`held` releases each player who is holding their Events. The cards just `drawn` are marked."""
    team = view.state.team
    # A card that the player could take is named in their own menu, not where a third player would see it.
    public = GAME.view(view.state, ONLOOKER) if picker.private and len(team) > 2 else view.state
    for member, rect in zip(team, PANELS.columns(len(team), 6), strict=True):
        ink, deciding = ROLE_INKS[member.role], member.seat == view.state.mover
        fill = mix(theme.SURFACE, ROLE_FILLS[member.role], 0.08 * deciding)
        scene.box(rect, fill, ink if deciding else theme.OUTLINE, width=3 if deciding else 2, radius=12)
        room = rect.inset(6)
        tall = _has_tall_portrait(room)
        picture = (
            room._replace(w=_TALL_PORTRAIT) if tall else Rect(room.x, room.y - 1, _HEADER - 2, _HEADER - 2)
        )
        beside = Rect(picture.right + 6, room.y, room.right - picture.right - 6, room.h)
        _header(scene, view, member, beside._replace(h=_HEADER - 6), picker, held.get(member.seat))
        draw_portrait(scene, member.role, picture)
        picker.piece(scene, f"portrait:{member.seat}", picture, _about_role(member))
        shown = member if member.seat in picker.private else public.member(member.seat)
        _hand(scene, view.state, shown, hand_room(view.state, member.seat), picker, drawn)


def _about_role(member: Member) -> str:
    return f"{named(member.role)}. {POWERS[member.role]}" if member.role else "No role yet."


def _hand(
    scene: Scene, state: State, member: Member, room: Rect, picker: Picker, drawn: Container[str]
) -> None:
    """Side by side while they fit, and then in columns that leave every name in sight."""
    names = sorted(member.hand, key=by_colour)
    if member.role == MANAGER and state.stored:
        names.append(state.stored)
    columns = room.columns(int((room.w + _GAP) / (_CARD_WIDTH + _GAP)), _GAP)
    index = 0
    for number, column in enumerate(columns):
        depth = ceil((len(names) - index) / (len(columns) - number))
        rect = column
        for row in range(depth):
            name, stored = names[index], index == len(member.hand)
            step, covered = band_height(name, rect.w), row < depth - 1
            key = f"card:{name}" if name != HIDDEN else f"hidden:{member.seat}:{index}"
            tip = about_card(name) + " Stored, outside the hand." * stored
            hot = picker.piece(scene, key, rect._replace(h=step) if covered else rect, tip)
            # Most cards could be spent at any time in a turn, so only those that are asked for are lit.
            asked = name in EVENT_CARDS or picker.pressed or not state.taking_actions
            own = member.seat in picker.private or not picker.private
            edge = _LIT if asked and own and key in picker.next else None
            edge = theme.STARK if hot or key in picker.pressed else edge
            draw_card(scene, name, rect, edge, covered=covered)
            scene.keep_clear(rect._replace(h=step))
            if name in drawn:
                scene.box(rect._replace(h=step) if covered else rect, None, theme.STARK, width=5, radius=8)
            if stored:
                scene.disc((rect.right - 7, rect.y + 7), 8, ROLE_FILLS[MANAGER], theme.BACKGROUND)
            index, rect = index + 1, rect._replace(y=rect.y + step, h=rect.h - step)


def _header(
    scene: Scene, view: TableView[State], member: Member, rect: Rect, picker: Picker, held: Command | None
) -> None:
    state, ink, y = view.state, ROLE_INKS[member.role], rect.centre[1]
    look = picker.screen.hand_over(member.seat) if picker.screen and not state.setup.open_hands else None
    right, active = rect.right, member.seat == state.turn.seat and state.turn.number > 0
    for command in filter(None, (look, held)):
        right -= _BUTTON + 2
        button(
            scene, command, Rect(right + 2, rect.y + 2, _BUTTON, 34), size=theme.SMALL, chosen=command is held
        )
    words = rect._replace(w=right - rect.x - 4)
    picker.piece(scene, f"role:{member.seat}", words, _about_role(member))
    scene.draw(pieces.pawn(member.role, member.seat[1]), Rect(rect.x, rect.y + 2, 30, 36))
    role = named(member.role) if member.role else "No role yet"
    x = rect.x + 38
    scene.text(
        view.names[member.seat], (x, y - 10), theme.SMALL + 2, bold=True, width=words.w - 38 - 80 * active
    )
    x += scene.text(role, (x, y + 12), theme.SMALL, ink) + 6
    if level := view.levels.get(member.seat):
        scene.text(f"({level})", (x, y + 12), theme.SMALL, theme.MUTED)
    if active:
        for index in range(ACTIONS_PER_TURN):
            left = index < state.turn.actions_left
            scene.disc((right - 68 + 18 * index, y - 10), 7.5, ink if left else None, ink)
