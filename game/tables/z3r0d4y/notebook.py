"""The side panel's notebook: a Hacker's marks and notes, or for the Admin, how close each Hacker is."""

from functools import partial

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, CREDENTIALS
from engine.games.z3r0d4y.deduction import Closeness, closeness
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.action_words import seat_name
from game.tables.z3r0d4y.controls import piece
from game.tables.z3r0d4y.knowledge import PAINTS, Knowledge, sign
from game.tables.z3r0d4y.scroller import Item
from game.tables.z3r0d4y.strokes import RED, STEEL
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button

MOST_SETS_LISTED, _HACKER_ROW = 42, 54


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
        draw_closeness(scene, view, hacker.seat, rect, picker)
    return rect.bottom + 6


def _draw_marks(scene: Scene, known: Knowledge, room: Rect) -> float:
    """In two rows, so that each is wide enough for a finger."""
    marks = Rect(room.x, room.y + 4, room.w, 108)
    for card, place in zip(known.cards, marks.grid(-(-len(known.cards) // 2), 2, 10), strict=False):
        side = min(28, place.w * 0.42)
        slip = Rect.around((place.right - side / 2, place.centre[1]), side)
        draw_mark(scene, known, card, place, place._replace(w=place.w - side), slip)
    if not known.memory.deduces:
        return marks.bottom + 8
    button(scene, deducing(known), below := Rect(room.x, marks.bottom + 8, room.w, 48), size=theme.SMALL)
    return below.bottom + 8


def draw_mark(scene: Scene, known: Knowledge, card: str, place: Rect, face: Rect, slip: Rect) -> None:
    """A card's `face`, with what is known of it, and the `slip` for its pencil mark. The `place` has both."""
    verdict, reason = known.fact(card)
    tip, name = f"{reason} {known.about_pencil(card)}".strip(), known.pencil_name("Mark", card)
    hot = scene.control(
        Control(f"mark:{card}", place, partial(known.pencil, card), tip, repeats=True, label=name)
    )
    art.draw_card(scene, card, face, PAINTS.get(verdict, STEEL))
    if verdict:
        scene.draw(sign(verdict, False), Rect.around((face.centre[0], face.y - 1), round(face.h * 0.43)))
    if mark := known.marks.get(card):
        scene.draw(sign(mark, True), slip)
    else:
        scene.box(slip.inset(2), None, theme.OUTLINE, width=1, radius=5)
    art.draw_edge(scene, place, lit=False, hot=hot)


def deducing(known: Knowledge) -> Command:
    return Command(
        f"{'Hide' if known.deduces else 'Show'} what is still possible",
        partial(known.ask_for_deductions, not known.deduces),
        "It allows for protection and Scramble. Settings can turn this on for good.",
        key="deduce",
    )


def about_closeness(near: Closeness, name: str) -> str:
    words = (
        f"{name}'s hacks and Denies leave {counted(near.sets, 'set')} of credentials, and prove "
        f"{len(near.proven)} of your {CREDENTIALS}. The four likeliest keys promise {near.promise:.1f} info."
    )
    if near.unknown_cards:
        words += f" They may know more: Victor has shown them {counted(near.unknown_cards, 'card')}."
    return words


def draw_closeness(scene: Scene, view: TableView[State], seat: str, rect: Rect, picker: Picker) -> None:
    near = closeness(view.state, seat)
    sets = f"{'Up to ' * bool(near.unknown_cards)}{counted(near.sets, 'set')} left"
    tip = about_closeness(near, view.names[seat])
    piece(scene, picker, f"close:{seat}", rect, f"What {seat_name(seat)} knows", tip)
    rect = rect.inset(0, (rect.h - _HACKER_ROW + 4) / 2)
    scene.draw(art.pawn(seat), Rect(rect.x, rect.y + 10, 30, 30))
    ink = theme.RED_TEXT if near.promise >= CREDENTIALS - 1 else theme.TEXT
    scene.text(sets, (rect.x + 42, rect.y + 13), theme.SMALL, ink, bold=True)
    scene.text(f"a hack: about {near.promise:.1f} info", (rect.x + 42, rect.y + 37), theme.SMALL, theme.MUTED)
    for index, card in enumerate(view.state.credentials):
        place = Rect(rect.right - 36 * (CREDENTIALS - index), rect.y + 4, 33, 42)
        art.draw_card(scene, card, place, RED, filled=True, gone=card not in near.proven)


def notes(view: TableView[State], known: Knowledge | None) -> list[Item]:
    """The latest last."""
    items, latest = [], None
    for note in view.state.notes:
        if note.round != latest:
            items.append(Item(f"Round {(latest := note.round)}", colour=theme.FAINT, heading=True))
        own = known is None or note.seat in (known.seat, ADMIN)
        items.append(Item(note_text(note), note.seat, theme.TEXT if own else theme.FAINT))
    return items or [Item("No hack, peek or Scramble yet.")]


def deductions(known: Knowledge | None) -> list[Item]:
    if not (known and known.deduces):
        return []
    sets = [", ".join(known.sets).upper()] * (len(known.sets) <= MOST_SETS_LISTED)
    count = f"{counted(len(known.sets), 'set')} of credentials would explain your notes."
    return [Item(words, None, theme.AMBER) for words in (*sets, count)]
