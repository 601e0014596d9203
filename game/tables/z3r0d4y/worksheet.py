"""Where a Hacker picks keys: each key heads a column, with its pencil mark and all that was learnt of it."""

from collections.abc import Container
from functools import partial

from engine.core.words import counted
from engine.games.z3r0d4y.cards import KEYS
from engine.games.z3r0d4y.state import Note
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import NIGHT, STEEL, WHITE, blend, dim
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
    state, clues = known.state, known.clues[::-1]
    paint, rows = art.PAINTS[known.seat], clues[:_MOST_ROWS]
    if earlier := len(clues) - len(rows):
        line += f" The notebook has {counted(earlier, 'earlier note')}."
    draw_frame(scene, paint, title, line, SHEET)
    bottom = _FIRST_ROW_Y + _ROW * (len(rows) - 0.5)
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
    for index, note in enumerate(rows):
        _draw_clue(scene, note, _FIRST_ROW_Y + _ROW * index, paint)
    if not rows:
        since = " since the Scramble" * any(note.kind == "scramble" for note in state.notes)
        words = f"You have made no hack, and seen no card{since}."
        scene.text(words, (SHEET.centre[0], _FIRST_ROW_Y + 90), theme.BODY, art.SMALL_PRINT, align="centre")


def _draw_clue(scene: Scene, note: Note, y: float, paint: int) -> None:
    scene.text(f"Round {note.round}", (SHEET.x + 18, y), theme.SMALL, art.SMALL_PRINT)
    for key, rect in zip(KEYS, KEY_RECTS, strict=True):
        centre = rect.centre[0], y
        if key in note.cards and note.kind == "hack":
            scene.box(Rect.around(centre, 34, 28), fixed(STEEL if note.target else paint), radius=7)
            scene.text(key, centre, theme.SMALL, art.BLACK, align="centre", bold=True)
        elif key in note.cards:
            scene.draw(sign("no", False), Rect.around(centre, 28))
    # The pile's cards, and not the credentials, are what such a hack counted.
    paid = f"{note.amount} {{{'card' if note.target else 'info'}}}" + "{protection}" * note.protected
    phrase(
        scene, paid if note.kind == "hack" else "seen", (KEY_RECTS[-1].right + 14, y), theme.SMALL, art.PRINT
    )
