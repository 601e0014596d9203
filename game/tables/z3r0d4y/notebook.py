"""The side panel's notebook: a Hacker's marks and notes, or for the Admin, how close each Hacker is."""

from functools import partial

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, CREDENTIALS
from engine.games.z3r0d4y.deduction import closeness
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.controls import piece
from game.tables.z3r0d4y.knowledge import PAINTS, Knowledge, sign
from game.tables.z3r0d4y.scroller import Item
from game.tables.z3r0d4y.strokes import RED, STEEL
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button

_MOST_SETS_LISTED, _HACKER_ROW = 42, 54


def draw_head(
    scene: Scene, view: TableView[State], room: Rect, picker: Picker, known: Knowledge | None
) -> float:
    """What stays put above the notes. Returns where it ends."""
    if known:
        return _draw_marks(scene, known, room)
    if view.seat != ADMIN:
        return room.y
    for index, hacker in enumerate(view.state.hackers):
        rect = room._replace(y=room.y + _HACKER_ROW * index, h=_HACKER_ROW - 4)
        _draw_closeness(scene, view, hacker.seat, rect, picker)
    return rect.bottom + 6


def _draw_marks(scene: Scene, known: Knowledge, room: Rect) -> float:
    deducing = known.deduces(scene)
    places = Rect(room.x, room.y + 4, room.w, 72).columns(len(known.cards), 3)
    for card, place in zip(known.cards, places, strict=True):
        verdict, reason = known.fact(scene, card)
        tip = f"{reason} {known.about_pencil(card)}".strip()
        hot = scene.control(
            Control(
                f"mark:{card}",
                place,
                partial(known.pencil, card),
                tip,
                repeats=True,
                label=f"Mark {card.upper()}",
            )
        )
        art.draw_card(scene, card, place._replace(h=42), PAINTS.get(verdict, STEEL))
        if verdict:
            scene.draw(sign(verdict, False), Rect.around((place.centre[0], place.y - 1), 18))
        slip = Rect.around((place.centre[0], place.bottom - 14), 28)
        if mark := known.marks.get(card):
            scene.draw(sign(mark, True), slip)
        else:
            scene.box(slip.inset(2), None, theme.OUTLINE, width=1, radius=5)
        art.draw_edge(scene, place, lit=False, hot=hot)
    if not known.memory.deduces:
        return room.y + 84
    toggle = Command(
        f"{'Hide' if deducing else 'Show'} what is still possible",
        partial(known.ask_for_deductions, not deducing),
        "It allows for protection and Scramble. Settings can turn this on for good.",
        key="deduce",
    )
    button(scene, toggle, Rect(room.x, room.y + 84, room.w, 48), size=theme.SMALL)
    return room.y + 140


def _draw_closeness(scene: Scene, view: TableView[State], seat: str, rect: Rect, picker: Picker) -> None:
    near, name = closeness(view.state, seat), view.names[seat]
    sets = f"{'Up to ' * bool(near.unknown_cards)}{counted(near.sets, 'set')} left"
    tip = (
        f"{name}'s hacks and Denies leave {counted(near.sets, 'set')} of credentials, and prove "
        f"{len(near.proven)} of your {CREDENTIALS}. The four likeliest keys promise {near.promise:.1f} info."
    )
    if near.unknown_cards:
        tip += f" They may know more: Victor has shown them {counted(near.unknown_cards, 'card')}."
    piece(scene, picker, f"close:{seat}", rect, name, tip)
    scene.draw(art.pawn(seat), Rect(rect.x, rect.y + 10, 30, 30))
    ink = theme.RED_TEXT if near.promise >= CREDENTIALS - 1 else theme.TEXT
    scene.text(sets, (rect.x + 42, rect.y + 13), theme.SMALL, ink, bold=True)
    scene.text(f"a hack: about {near.promise:.1f} info", (rect.x + 42, rect.y + 37), theme.SMALL, theme.MUTED)
    for index, card in enumerate(view.state.credentials):
        place = Rect(rect.right - 36 * (CREDENTIALS - index), rect.y + 4, 33, 42)
        art.draw_card(scene, card, place, RED, filled=True, gone=card not in near.proven)


def notes(scene: Scene, view: TableView[State], known: Knowledge | None) -> list[Item]:
    """The latest last, and then any deductions."""
    items, latest = [], None
    for note in view.state.notes:
        if note.round != latest:
            items.append(Item(f"Round {(latest := note.round)}", colour=theme.FAINT, heading=True))
        own = known is None or note.seat in (known.seat, ADMIN)
        items.append(Item(note_text(note), note.seat, theme.TEXT if own else theme.FAINT))
    items = items or [Item("No hack, peek or Scramble yet.")]
    if known and known.deduces(scene):
        sets = known.sets
        if len(sets) <= _MOST_SETS_LISTED:
            items.append(Item(", ".join(sets).upper(), None, theme.AMBER))
        items.append(
            Item(f"{counted(len(sets), 'set')} of credentials would explain your notes.", None, theme.AMBER)
        )
    return items
