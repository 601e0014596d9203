"""Each player's role and hand."""

from engine.games.coop.cards import HIDDEN, MANAGER, named
from engine.games.coop.state import ACTIONS_PER_TURN, Member, State
from engine.games.coop.world import COLOUR_OF, COLOURS
from game.tables.coop import art
from game.tables.coop.layout import PANELS
from game.tables.coop.tooltips import POWERS, about_card
from game.tables.name_plate import draw_name
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import mix
from game.ui.widgets import button, card

_COLUMNS, _ROWS = 3, 3


def by_colour(name: str) -> tuple[int, str]:
    return COLOURS.index(COLOUR_OF[name]) if name in COLOUR_OF else len(COLOURS) + (name == HIDDEN), name


def draw_card(scene: Scene, name: str, rect: Rect, *, lit: bool = False, hot: bool = False) -> None:
    colour = COLOUR_OF.get(name)
    ink = art.INKS[colour] if colour else theme.OUTLINE if name == HIDDEN else theme.PURPLE
    outline = theme.GREEN if lit else ink if hot else mix(theme.SURFACE, ink, 0.45)
    scene.box(rect, mix(theme.SURFACE, ink, 0.24 if hot else 0.12), outline, width=3 if lit else 2, radius=8)
    words = rect.inset(4, -3)
    if colour:
        scene.draw(art.cube(colour), Rect.around((rect.x + 15, rect.centre[1]), 18))
        words = Rect(rect.x + 27, words.y, rect.w - 28, words.h)
    scene.paragraph(named(name), words, theme.SMALL, align="left" if colour else "centre", middle=True)


def draw_panels(scene: Scene, view: TableView[State], picker: Picker) -> None:
    team = view.state.team
    for member, rect in zip(team, PANELS.columns(len(team), 8), strict=True):
        deciding = member.seat == view.state.mover
        card(scene, rect, art.ROLE_INKS[member.role] if deciding else theme.OUTLINE)
        _header(scene, view, member, Rect(rect.x + 8, rect.y + 4, rect.w - 16, 38), picker)
        names = sorted(member.hand, key=by_colour)
        if member.role == MANAGER and view.state.stored:
            names.append(view.state.stored)
        room = Rect(rect.x + 6, rect.y + 44, rect.w - 12, rect.h - 50)
        places = room.grid(_COLUMNS + (len(names) > _COLUMNS * _ROWS), _ROWS, 3)
        for index, (name, place) in enumerate(zip(names, places, strict=False)):
            key = f"card:{name}" if name != HIDDEN else f"hidden:{member.seat}:{index}"
            stored = index == len(member.hand)
            hot = picker.piece(scene, key, place, about_card(name) + " Stored, outside the hand." * stored)
            draw_card(scene, name, place, lit=key in picker.next, hot=hot or key in picker.pressed)
            if stored:
                scene.disc((place.right - 8, place.y + 8), 7, art.ROLE_INKS[MANAGER])


def _header(scene: Scene, view: TableView[State], member: Member, rect: Rect, picker: Picker) -> None:
    state, ink, y = view.state, art.ROLE_INKS[member.role], rect.centre[1]
    look = picker.host.hand_over(member.seat) if picker.host and not state.setup.open_hands else None
    words = rect._replace(w=rect.w - 76)
    role = named(member.role) if member.role else "No role yet"
    picker.piece(scene, f"role:{member.seat}", words, f"{role}. {POWERS.get(member.role or '', '')}".strip())
    scene.draw(art.pawn(member.role, member.seat[1]), Rect(rect.x + 2, rect.y + 2, 29, 33))
    role_width = scene.text(role, (words.right, y), theme.SMALL, ink, align="right")
    draw_name(scene, view, member.seat, (rect.x + 40, y), words.w - role_width - 52)
    if look:
        button(scene, look, Rect(rect.right - 68, rect.y + 2, 68, 34), size=theme.SMALL)
    elif member.seat == state.turn.seat and state.turn.number:
        for index in range(ACTIONS_PER_TURN):
            left = index < state.turn.actions_left
            scene.disc((rect.right - 58 + 16 * index, y), 6.5, ink if left else None, ink)
