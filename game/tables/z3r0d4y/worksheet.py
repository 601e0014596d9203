"""Where a Hacker picks keys: each key heads a column, with its pencil mark and all that was learnt of it."""

from collections.abc import Container, Sequence
from functools import partial

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, KEYS
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Note
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.hack_panel import PANEL, draw_frame
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.knowledge import Knowledge, sign
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene

KEY_RECTS = Rect(PANEL.x + 140, PANEL.y + 124, 632, 68).columns(len(KEYS), 10)
_LEFT, _PENCIL_Y, _FIRST_ROW_Y, _ROW, _MOST_ROWS = PANEL.x + 32, PANEL.y + 226, PANEL.y + 288, 36, 8
_WORDY = 480


def own_notes(known: Knowledge) -> list[Note]:
    """With the Scrambles."""
    return [note for note in known.state.notes if note.seat in (known.seat, ADMIN)]


def draw_worksheet(scene: Scene, known: Knowledge, picked: Container[str], title: str, line: str) -> None:
    """All but the keys, which go in `KEY_RECTS`."""
    clues = own_notes(known)
    rows = clues[-_MOST_ROWS:]
    if earlier := len(clues) - len(rows):
        line += f" The notebook has {counted(earlier, 'earlier note')}."
    draw_frame(scene, PANEL, theme.TEXT, title, line)
    for key, rect in zip(KEYS, KEY_RECTS, strict=True):
        slip = Rect.around((rect.centre[0], _PENCIL_Y), 32)
        pencil = Control(f"pencil:{key}", slip.inset(-8), partial(known.pencil, key), known.about_pencil(key))
        pencil.repeats, pencil.label = True, known.pencil_name("Pencil", key)
        hot = scene.control(pencil)
        scene.box(slip, None, theme.STARK if hot else theme.OUTLINE, radius=7)
        if mark := known.marks.get(key):
            scene.draw(sign(mark, True), slip.inset(2 * hot))
    scene.text("Keys", (_LEFT, KEY_RECTS[0].centre[1]), theme.SMALL, theme.MUTED)
    scene.text("Pencil", (_LEFT, _PENCIL_Y), theme.SMALL, theme.MUTED)
    if not rows:
        words = "Your hacks, and the cards that you see, will be set out here."
        scene.text(words, (PANEL.centre[0], _FIRST_ROW_Y + 110), theme.SMALL, theme.FAINT, align="centre")
    heads = [rect._replace(y=_PENCIL_Y, h=20) for rect in KEY_RECTS]
    step = min(52, _ROW * _MOST_ROWS // max(1, len(rows)))
    draw_clues(
        scene, known, rows, picked, heads, [(_LEFT, _FIRST_ROW_Y + step * n) for n in range(len(rows))]
    )


def draw_clues(
    scene: Scene,
    known: Knowledge,
    rows: Sequence[Note],
    picked: Container[str],
    heads: Sequence[Rect],
    starts: Sequence[Point],
) -> None:
    """Each key's column hangs from one of the `heads`, and each note runs from one of the `starts`."""
    # In an exercise the notes stay in words, since setting them out by key would solve it.
    columns = known.memory.deduces
    for key, head in zip(KEYS, heads, strict=True):
        if columns and rows:
            trace = Rect(head.centre[0] - 1, head.bottom, 2, starts[-1][1] + 20 - head.bottom)
            scene.box(trace, art.INKS[known.seat] if key in picked else theme.RAISED, radius=0)
    for index, (note, (x, y)) in enumerate(zip(rows, starts, strict=True)):
        current = all(later.kind != "scramble" for later in rows[index:])
        scene.text(f"Round {note.round}", (x, y), theme.SMALL, theme.MUTED)
        if note.kind == "scramble":
            band = heads[0].union(heads[-1])._replace(y=y - 15, h=30)
            scene.box(band, theme.RAISED, radius=7)
            words = f"The Admin {note_text(note)}" if band.w > _WORDY else "Scrambled"
            scene.text(words, band.centre, theme.SMALL, align="centre")
        elif columns:
            _draw_clue(scene, note, heads, y, art.PAINTS[known.seat] if current else None)
        else:
            ink = theme.TEXT if current else theme.FAINT
            scene.text(f"You {note_text(note)}.", (heads[0].x, y), theme.SMALL + 2, ink, width=740)


def _draw_clue(scene: Scene, note: Note, heads: Sequence[Rect], y: float, paint: int | None) -> None:
    """With no paint, it is about credentials that have since been scrambled away."""
    width = min(34, heads[0].w)
    for key, rect in zip(KEYS, heads, strict=True):
        centre = rect.centre[0], y
        if key in note.cards and paint and note.kind != "hack":
            scene.draw(sign("no", False), Rect.around(centre, 28))
        elif key in note.cards and paint:
            art.draw_card(scene, key, Rect.around(centre, width, 30), paint)
        elif key in note.cards:
            scene.box(Rect.around(centre, width, 30), theme.RAISED, radius=5)
            scene.text(key if note.kind == "hack" else "×", centre, theme.SMALL, theme.FAINT, align="centre")
    # A hack on the pile counted its cards, and not the credentials.
    paid = f"{note.amount} {{{'card' if note.target else 'info'}}}" + "{protection}" * note.protected
    ink = theme.TEXT if paint else theme.FAINT
    phrase(
        scene,
        paid if note.kind == "hack" else "seen",
        (heads[-1].right + heads[-1].w * 0.4, y),
        theme.SMALL,
        ink,
    )
