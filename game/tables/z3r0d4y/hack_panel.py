"""What lies over the city for a hack, from its first key to its payout, and for the cards that a Deny shows.

It has only the masked state, so the keys that match are marked only for one who sees the credentials.
"""

from collections.abc import Container
from math import sin, tau

from engine.core.words import counted
from engine.games.z3r0d4y.cards import HIDDEN
from engine.games.z3r0d4y.rules.hacks import key_range
from engine.games.z3r0d4y.state import Note, Phase, State
from game.tables.view import TableView
from game.tables.z3r0d4y import art, icons
from game.tables.z3r0d4y.brush import (
    GOLD,
    LIME,
    NIGHT,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Brush,
    blend,
    dim,
    pale,
)
from game.tables.z3r0d4y.layout import CITY
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Rect, between
from game.ui.pen import Pen, regular
from game.ui.scene import Scene, eased
from game.ui.theme import fixed

PANEL = Rect.around(CITY.centre, 740, 500)
PUT_AWAY = Rect.around((PANEL.centre[0], PANEL.bottom + 40), 200, 44)
SECONDS = 1.4
_VAULT = Rect(PANEL.x + 20, PANEL.y + 110, 310, 310)
_SIDE = Rect(PANEL.x + 350, PANEL.y + 130, 366, 270)
BEHIND = 0x15122E


@drawing(100)
def _vault(pen: Pen, paint: int, breached: bool) -> None:
    b = Brush(pen, pen.area.centre)
    b.aura(dim(paint, 0.2), BEHIND, 0, 0, 50)
    if breached:
        b.spark(dim(paint, 0.15), 0, 0, 50, 14, 0.55)
    b.hexagon(pale(STEEL), 0, -0.8, 39)
    b.hexagon(dim(STEEL, 0.5), 0, 0.4, 38)
    for x, y in regular((0, 0), 33.5, 6):
        b.ball(STEEL, x, y, 2.2, 2.2)
    b.disc(NIGHT, 0, 0, 29)
    if breached:
        b.aura(WHITE, paint, 0, 0, 27)
        for x, y, size in ((-11, 5, 0.5), (13, 6, 0.5), (1, -3, 0.72)):
            icons.info(b.at(x, y, size))
        b.oval(dim(STEEL, 0.6), -36, 0, 12, 29)
        b.oval(STEEL, -39, 0, 10, 28)
        b.oval(dim(STEEL, 0.3), -40, 0, 5, 15)
        for x, y, size in ((30, -32, 7), (40, 18, 5), (-14, -40, 4), (16, 40, 5)):
            b.spark(WHITE, x, y, size)
        return
    b.disc(STEEL, 0, 0, 27)
    for x, y in regular((0, 0), 28, 8):
        b.line(dim(STEEL, 0.5), 3.5, [(0, 0), (x, y)])
    b.disc(dim(paint, 0.75), 0, 0, 20)
    b.ring(paint, 2, 0, 0, 20)
    icons.credential(b.at(0, -0.5, 0.64))


@drawing(100)
def _wave(pen: Pen, paint: int) -> None:
    pen.polygon(regular(pen.area.centre, 47, 6), None, fixed(paint), 3)


def draw_frame(scene: Scene, paint: int, title: str, line: str, panel: Rect = PANEL) -> None:
    scene.overlay(CITY)
    scene.box(CITY, theme.faded(theme.BACKGROUND, 0.55), radius=16)
    scene.box(panel, fixed(BEHIND), fixed(paint), width=4, radius=22)
    scene.box(panel.inset(10)._replace(h=88), fixed(paint), radius=14)
    scene.text(title, (panel.centre[0], panel.y + 54), 52, art.BLACK, align="centre", bold=True, width=690)
    room = Rect(panel.x + 24, panel.bottom - 80, panel.w - 48, 66)
    scene.paragraph(line, room, theme.BODY, art.PRINT, align="centre", middle=True)
    scene.keep_clear(panel)


def _draw_keys(
    scene: Scene, keys: tuple[str, ...], room: Rect, paint: int, matching: Container[str] = ()
) -> None:
    """An empty string leaves a slot."""
    step = min(room.h * 0.84, room.w / len(keys))
    for index, key in enumerate(keys):
        rect = Rect.around(
            (room.centre[0] + step * (index - (len(keys) - 1) / 2), room.centre[1]), step * 0.9, step * 1.19
        )
        if not key:
            scene.box(rect, fixed(NIGHT), fixed(dim(paint)), radius=9)
            continue
        art.draw_card(scene, key, rect, GOLD if key in matching else paint, filled=key in matching)
        if key in matching:
            scene.draw(icons.icon("credential"), Rect.around((rect.centre[0], rect.bottom + 22), 36))


def hacking(state: State) -> bool:
    return state.phase in (Phase.KEYS, Phase.PROTECT)


def attempt_words(view: TableView[State]) -> tuple[str, str]:
    """The title, and the line at the foot."""
    state = view.state
    what = "is in the pile" if state.hack.target else "is a credential"
    sent = state.phase is Phase.PROTECT
    line = "The Admin has the keys, and may protect." if sent else f"Each key that {what} steals 1 info."
    return f"{view.names[state.turn.seat]} hacks the {state.hack.target or 'Central'}", line


def draw_attempt(scene: Scene, view: TableView[State]) -> None:
    state = view.state
    paint, sent = art.PAINTS[state.turn.seat], state.phase is Phase.PROTECT
    targets = state.pile if state.hack.target else state.credentials
    draw_frame(scene, paint, *attempt_words(view))
    scene.draw(_vault(VIOLET, False), _VAULT)
    slots = ("",) * (0 if sent else key_range(state)[1] - len(state.draft))
    _draw_keys(scene, state.draft + slots, _SIDE.inset(0, 60), paint, {*targets} - {HIDDEN})


def _verdict(note: Note) -> str:
    found = f"{note.matches} of {counted(len(note.cards), 'key')} matched" + " the pile" * bool(note.target)
    if not note.protected:
        return f"{found}. No protection was spent."
    if note.matches is None:
        return f"Protected: the true count may be 1 more{' or 1 fewer' * bool(note.amount)}."
    return f"{found}. Protection hides that from the Hackers."


def draw_result(scene: Scene, view: TableView[State], note: Note) -> None:
    if note.kind == "deny":
        _draw_denial(scene, view, note)
        return
    won = note.amount > 0
    paint, share = PINK if won else RED, scene.progress(view.since, SECONDS)
    draw_frame(scene, LIME if won else RED, "ACCESS GRANTED" if won else "ACCESS DENIED", _verdict(note))
    if won or share >= 0.5:
        scene.draw(_vault(paint, won), _VAULT)
    else:
        scene.move(_vault(paint, won), _VAULT.moved(14 * (1 - 2 * share) * sin(share * 8 * tau), 0))
    for delay in (0, 0.2):
        if 0 < (spread := (share - delay) / 0.5) < 1:
            scene.move(_wave(pale(paint)), _VAULT, size=0.6 + spread, opacity=1 - spread)
    x = _SIDE.centre[0]
    ink = fixed(art.PAINTS[note.seat])
    scene.text(
        view.names[note.seat], (x, _SIDE.y), theme.LARGE, ink, align="centre", bold=True, width=_SIDE.w
    )
    words = f"+{note.amount} info" if won else "No info"
    scene.text(words, (x, _SIDE.y + 60), 76, art.PRINT, align="centre", bold=True)
    step = min(72, _SIDE.w / max(1, note.amount))
    for index in range(note.amount):
        place = Rect.around((x + step * (index - (note.amount - 1) / 2), _SIDE.y + 148), step)
        flown = (share - 0.1 - 0.5 * index / note.amount) / 0.4
        if flown >= 1 or share == 1:
            scene.draw(icons.icon("info"), place)
        elif flown > 0:
            centre = between(_VAULT.centre, place.centre, eased(flown))
            scene.move(
                icons.icon("info"),
                Rect.around(centre, step),
                degrees=360 * flown,
                size=1 + sin(flown * tau / 2),
            )
    room = Rect(_SIDE.x, _SIDE.y + 200, _SIDE.w, 80) if won else Rect(_SIDE.x, _SIDE.y + 140, _SIDE.w, 110)
    _draw_keys(scene, note.cards, room, art.PAINTS[note.seat])


def _draw_denial(scene: Scene, view: TableView[State], note: Note) -> None:
    name, operation = view.names[note.seat], note.target or ""
    if HIDDEN in note.cards:
        line = f"{name} alone may look at {counted(len(note.cards), 'card')}, and the stack is cleared."
    else:
        line = f"{name} looked at the stack. A stacked card is not a credential."
    draw_frame(scene, blend(GOLD, WHITE, 0.1), f"{operation.title()} denied", line)
    picture = _VAULT.inset(36)
    scene.draw(art.operation_picture(operation), picture)
    scene.draw(_barred(), picture.inset(-14))
    _draw_keys(scene, note.cards, _SIDE.inset(0, 60), VIOLET)


@drawing(100)
def _barred(pen: Pen) -> None:
    b = Brush(pen, pen.area.centre)
    b.ring(RED, 6, 0, 0, 49)
    b.line(RED, 6, "-32,32 32,-32")
