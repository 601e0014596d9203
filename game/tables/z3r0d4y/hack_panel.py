"""What stands in for the city during a hack, from its first key to its payout, and after a Deny.

It has only the masked state, so the keys that match are marked only for one who sees the credentials.
"""

from collections.abc import Container
from contextlib import AbstractContextManager
from math import sin, tau

from engine.core.words import counted
from engine.games.z3r0d4y.cards import HIDDEN
from engine.games.z3r0d4y.rules.hacks import key_range
from engine.games.z3r0d4y.state import Note, Phase, State
from game.tables.view import TableView
from game.tables.z3r0d4y import art, icons
from game.tables.z3r0d4y.district_art import DISTRICT_PICTURES
from game.tables.z3r0d4y.layout import CITY
from game.tables.z3r0d4y.strokes import FACE, GOLD, GREEN, RED, VIOLET, placed
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Rect, between
from game.ui.icons import draw_strokes, frame
from game.ui.pen import Pen, arc, regular
from game.ui.scene import Scene, eased
from game.ui.theme import Colour, fixed

PANEL = Rect(CITY.x + 64, CITY.y + 24, CITY.w - 128, 640)
PUT_AWAY = Rect.around((PANEL.centre[0], PANEL.bottom + 44), 200, 48)
MIDDLE = Rect(PANEL.x, PANEL.y + 158, PANEL.w, PANEL.w * 340 / 900)
"""Between the title and the foot, in the shape of a curtain."""
SECONDS = 1.4
_PICTURE = Rect(0, 0, 840, 340)
"""The vault and what is beside it have a canvas of their own, which shrinks to fit a narrow panel."""
_VAULT, _SIDE = Rect(12, 0, 340, 340), Rect(388, 20, 440, 300)
_OPEN_LOCK = [frame(5, 11, 19, 21), [(8, 11), *arc((12, 5.5), 4, 180, 350)], [(12, 16)]]


@drawing(100)
def _vault(pen: Pen, paint: int, breached: bool) -> None:
    colour = fixed(paint)
    pen.polygon(regular((50, 50), 48, 6), FACE, colour, 1)
    figure = _OPEN_LOCK if breached else DISTRICT_PICTURES["central"][0]
    draw_strokes(pen, placed(figure, 50, 50, 2.2 if breached else 2.9), colour, 2)


def draw_frame(scene: Scene, panel: Rect, ink: Colour, title: str, line: str) -> None:
    scene.box(panel, theme.SURFACE, radius=16)
    size, foot, air = (theme.HEADING, theme.BODY, 8) if panel.w >= PANEL.w else (theme.LARGE, theme.SMALL, 16)
    at = panel.centre[0], panel.y + panel.h / 10
    scene.text(title, at, size, ink, align="centre", bold=True, width=panel.w - 48)
    room = Rect(panel.x + 24, panel.bottom - panel.h / 8 - air, panel.w - 48, panel.h / 8)
    scene.paragraph(
        line, room.inset(0, min(0, room.h / 2 - 26)), foot, theme.MUTED, align="centre", middle=True
    )
    scene.keep_clear(panel)


def _picture(scene: Scene, panel: Rect) -> AbstractContextManager[None]:
    zoom = min(1, panel.w / _PICTURE.w)
    centre = panel.centre[0], panel.y + panel.h * 0.515
    return scene.within(Rect.around(centre, _PICTURE.w * zoom, _PICTURE.h * zoom), _PICTURE.w)


def _draw_keys(
    scene: Scene, keys: tuple[str, ...], room: Rect, paint: int, matching: Container[str] = ()
) -> None:
    """An empty string leaves a slot."""
    step = min(room.h * 0.84, 104, room.w / len(keys))
    for index, key in enumerate(keys):
        rect = Rect.around(
            (room.centre[0] + step * (index - (len(keys) - 1) / 2), room.centre[1]), step * 0.9, step * 1.19
        )
        if not key:
            scene.box(rect, None, theme.OUTLINE, radius=12)
            continue
        art.draw_card(scene, key, rect, GOLD if key in matching else paint, filled=key in matching)
        if key in matching:
            scene.draw(icons.icon("credential"), Rect.around((rect.centre[0], rect.bottom + 24), 28))


def hacking(state: State) -> bool:
    return state.phase in (Phase.KEYS, Phase.PROTECT)


def attempt_words(view: TableView[State]) -> tuple[str, str]:
    """The title, and the line at the foot."""
    state = view.state
    what = "is in the pile" if state.hack.target else "is a credential"
    sent = state.phase is Phase.PROTECT
    line = "The Admin has the keys, and may protect." if sent else f"Each key that {what} steals 1 info."
    return f"{view.names[state.turn.seat]} hacks the {state.hack.target or 'Central'}", line


def draw_attempt(scene: Scene, view: TableView[State], panel: Rect) -> None:
    state = view.state
    paint, sent = art.PAINTS[state.turn.seat], state.phase is Phase.PROTECT
    targets = state.pile if state.hack.target else state.credentials
    draw_frame(scene, panel, theme.TEXT, *attempt_words(view))
    slots = ("",) * (0 if sent else key_range(state)[1] - len(state.draft))
    with _picture(scene, panel):
        scene.draw(_vault(VIOLET, False), _VAULT)
        _draw_keys(scene, state.draft + slots, _SIDE.inset(0, 60), paint, {*targets} - {HIDDEN})


def _verdict(note: Note) -> str:
    found = f"{note.matches} of {counted(len(note.cards), 'key')} matched" + " the pile" * bool(note.target)
    if not note.protected:
        return f"{found}. No protection was spent."
    if note.matches is None:
        return f"Protected: the true count may be 1 more{' or 1 fewer' * bool(note.amount)}."
    return f"{found}. Protection hides that from the Hackers."


def result_words(view: TableView[State], note: Note) -> tuple[str, str]:
    """The title, and the line at the foot."""
    if note.kind == "hack":
        return "Access granted" if note.amount else "Access denied", _verdict(note)
    name = view.names[note.seat]
    if HIDDEN in note.cards:
        line = f"{name} alone may look at {counted(len(note.cards), 'card')}, and the stack is cleared."
    else:
        line = f"{name} looked at the stack. A stacked card is not a credential."
    return f"{(note.target or '').title()} denied", line


def draw_result(scene: Scene, view: TableView[State], note: Note, panel: Rect) -> None:
    ink = theme.AMBER if note.kind == "deny" else theme.GREEN if note.amount else theme.RED_TEXT
    draw_frame(scene, panel, ink, *result_words(view, note))
    with _picture(scene, panel):
        if note.kind == "deny":
            scene.draw(art.operation_picture(note.target or ""), _VAULT.inset(60))
            _draw_keys(scene, note.cards, _SIDE.inset(0, 60), VIOLET)
        else:
            _draw_payout(scene, view, note)


def _draw_payout(scene: Scene, view: TableView[State], note: Note) -> None:
    won = note.amount > 0
    paint, share = GREEN if won else RED, scene.progress(view.since, SECONDS)
    if won or share >= 0.5:
        scene.draw(_vault(paint, won), _VAULT)
    else:
        scene.move(_vault(paint, won), _VAULT.moved(14 * (1 - 2 * share) * sin(share * 8 * tau), 0))
    x, ink = _SIDE.centre[0], art.INKS[note.seat]
    scene.text(
        view.names[note.seat], (x, _SIDE.y), theme.LARGE + 2, ink, align="centre", bold=True, width=_SIDE.w
    )
    words = f"+{note.amount} info" if won else "No info"
    scene.text(words, (x, _SIDE.y + 64), theme.TITLE, align="centre", bold=True)
    step = min(56, _SIDE.w / max(1, note.amount))
    for index in range(note.amount):
        place = Rect.around((x + step * (index - (note.amount - 1) / 2), _SIDE.y + 144), step)
        flown = (share - 0.1 - 0.5 * index / note.amount) / 0.4
        if flown >= 1 or share == 1:
            scene.draw(icons.icon("info"), place)
        elif flown > 0:
            scene.move(
                icons.icon("info"), Rect.around(between(_VAULT.centre, place.centre, eased(flown)), step)
            )
    _draw_keys(
        scene, note.cards, Rect(_SIDE.x, _SIDE.y + (204 if won else 150), _SIDE.w, 96), art.PAINTS[note.seat]
    )
