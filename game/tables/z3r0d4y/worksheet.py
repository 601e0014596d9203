"""Where a Hacker picks keys: each key heads a column, with its pencil mark and all that was learnt of it."""

from collections.abc import Container
from functools import partial

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, KEYS
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Note
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import NIGHT, STEEL, VIOLET, WHITE, blend, dim
from game.tables.z3r0d4y.hack_panel import BEHIND, PANEL, draw_frame
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.knowledge import Knowledge, sign
from game.tables.z3r0d4y.layout import CITY
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.theme import fixed

SHEET = Rect(CITY.x + 10, CITY.y + 12, CITY.w - 20, PANEL.bottom - CITY.y - 4)
KEY_RECTS = Rect(SHEET.x + 116, SHEET.y + 120, 564, 66).columns(len(KEYS), 8)
_PENCIL_Y, _FIRST_ROW_Y, _ROW, _MOST_ROWS = SHEET.y + 214, SHEET.y + 256, 33, 8


def draw_worksheet(scene: Scene, known: Knowledge, picked: Container[str], title: str, line: str) -> None:
    """All but the keys, which go in `KEY_RECTS`."""
    clues = [note for note in reversed(known.state.notes) if note.seat in (known.seat, ADMIN)]
    paint, rows = art.PAINTS[known.seat], clues[:_MOST_ROWS]
    if earlier := len(clues) - len(rows):
        line += f" The notebook has {counted(earlier, 'earlier note')}."
    draw_frame(scene, paint, title, line, SHEET)
    # In an exercise the notes stay in words, since setting them out by key would solve it.
    columns = known.memory.deduces
    bottom = _FIRST_ROW_Y + _ROW * (_MOST_ROWS * columns - 0.6)
    for key, rect in zip(KEYS, KEY_RECTS, strict=True):
        fill = blend(BEHIND, paint, 0.3) if key in picked else blend(BEHIND, WHITE, 0.05)
        scene.box(rect._replace(h=bottom - rect.y + 4), fixed(fill), radius=8)
        slip = Rect.around((rect.centre[0], _PENCIL_Y), 34)
        pencil = Control(f"pencil:{key}", slip.inset(-4), partial(known.pencil, key), known.about_pencil(key))
        pencil.repeats = True
        hot = scene.control(pencil)
        scene.box(slip, fixed(NIGHT), fixed(WHITE if hot else dim(STEEL)), radius=7)
        if mark := known.marks.get(key):
            scene.draw(sign(mark, True), slip.inset(2 * hot))
    scene.text("Keys", (SHEET.x + 18, KEY_RECTS[0].centre[1]), theme.BODY, fixed(paint), bold=True)
    scene.text("Pencil", (SHEET.x + 18, _PENCIL_Y), theme.SMALL, art.SMALL_PRINT)
    if not rows:
        words = "Your hacks, and the cards that you see, will be set out here."
        scene.text(words, (SHEET.centre[0], _FIRST_ROW_Y + 100), theme.SMALL, art.SMALL_PRINT, align="centre")
    current = True
    for index, note in enumerate(rows):
        y = _FIRST_ROW_Y + _ROW * index
        scene.text(f"Round {note.round}", (SHEET.x + 18, y), theme.SMALL, art.SMALL_PRINT)
        if note.kind == "scramble":
            current, band = False, KEY_RECTS[0].union(KEY_RECTS[-1])._replace(y=y - 14, h=28)
            scene.box(band, fixed(dim(VIOLET, 0.6)), radius=7)
            words = f"The Admin {note_text(note)}"
            scene.text(words, band.centre, theme.SMALL, art.PRINT, align="centre")
        elif columns:
            _draw_clue(scene, note, y, paint if current else None)
        else:
            ink = art.PRINT if current else art.SMALL_PRINT
            scene.text(f"You {note_text(note)}.", (KEY_RECTS[0].x, y), theme.SMALL + 2, ink, width=650)


def _draw_clue(scene: Scene, note: Note, y: float, paint: int | None) -> None:
    """With no paint, it is about credentials that have since been scrambled away."""
    for key, rect in zip(KEYS, KEY_RECTS, strict=True):
        centre = rect.centre[0], y
        if key in note.cards and paint and note.kind != "hack":
            scene.draw(sign("no", False), Rect.around(centre, 28))
        elif key in note.cards:
            scene.box(Rect.around(centre, 34, 28), fixed(paint or dim(STEEL, 0.7)), radius=7)
            words, ink = key if note.kind == "hack" else "×", art.BLACK if paint else art.SMALL_PRINT
            scene.text(words, centre, theme.SMALL, ink, align="centre", bold=True)
    # A hack on the pile counted its cards, and not the credentials.
    paid = f"{note.amount} {{{'card' if note.target else 'info'}}}" + "{protection}" * note.protected
    ink = art.PRINT if paint else art.SMALL_PRINT
    phrase(scene, paid if note.kind == "hack" else "seen", (KEY_RECTS[-1].right + 14, y), theme.SMALL, ink)
