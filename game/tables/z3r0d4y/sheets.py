"""A player's private history, and for a Hacker who wants it, what it leaves possible."""

from collections.abc import Sequence

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, SEATS
from engine.games.z3r0d4y.deduction import CARDS, belief, possible
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import State
from game.tables.table import Sheet
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import LIME, STEEL
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button

_LINES, _LINE_HEIGHT = 20, 33
_SETS_ACROSS, _SETS_DOWN = 8, 11


class Notebook:
    def __init__(self, view: TableView[State]) -> None:
        self.view = view
        self.hacker = view.seat if view.seat in SEATS and view.seat != ADMIN else None
        self._deducing: bool | None = None
        """None follows the setting."""
        self._page = 0

    def sheet(self) -> Sheet:
        owner = self.view.names.get(self.view.seat or "")
        title = f"{owner}'s notebook" if owner else "What everybody knows"
        return Sheet(title, 1700 if self.hacker else 960, _LINES * _LINE_HEIGHT + 60, self._draw)

    def _draw(self, scene: Scene, room: Rect) -> None:
        notes = self.view.state.notes[::-1]
        if not notes:
            scene.text("No hack, peek or Scramble yet.", (room.x, room.y + 16), colour=theme.MUTED)
        for index, note in enumerate(notes[self._page * _LINES :][:_LINES]):
            y = room.y + 16 + _LINE_HEIGHT * index
            own = note.seat == self.hacker or note.kind == "scramble" or not self.hacker
            scene.text(f"Round {note.round}", (room.x, y), theme.SMALL, theme.FAINT)
            scene.draw(art.pawn(note.seat), Rect.around((room.x + 116, y), 26))
            scene.text(
                note_text(note),
                (room.x + 138, y),
                theme.BODY - 1,
                theme.TEXT if own else theme.FAINT,
                width=800,
            )
        if len(notes) > _LINES:
            following = (self._page + 1) % -(-len(notes) // _LINES)
            turn = Command(
                "Earlier" if following else "Latest",
                lambda: setattr(self, "_page", following),
                "Turn the page.",
                key="page",
                repeats=True,
            )
            button(scene, turn, Rect(room.x, room.bottom - 48, 200, 48))
        if self.hacker:
            self._draw_deductions(scene, self.hacker, Rect(room.x + 960, room.y, room.w - 960, room.h))

    def _draw_deductions(self, scene: Scene, seat: str, room: Rect) -> None:
        shown = scene.settings.deductions if self._deducing is None else self._deducing
        label = f"{'Hide' if shown else 'Show'} what is still possible"
        toggle = Command(
            label,
            lambda: setattr(self, "_deducing", not shown),
            "Settings can turn this on for good.",
            key="deduce",
        )
        button(scene, toggle, room._replace(h=52))
        if shown:
            state = self.view.state
            sets = sorted("".join(sorted(cards)) for cards in possible(belief(state, seat)))
            _draw_possible(scene, CARDS[: None if state.setup.advanced else -1], sets, room)


def _draw_possible(scene: Scene, cards: Sequence[str], sets: list[str], room: Rect) -> None:
    for card, rect in zip(cards, Rect(room.x, room.y + 76, room.w, 62).columns(len(cards), 10), strict=True):
        count = sum(card in each for each in sets)
        ink = theme.GREEN if count == len(sets) else theme.TEXT if count else theme.FAINT
        art.draw_card(
            scene,
            card,
            rect,
            LIME if count == len(sets) else STEEL,
            filled=count == len(sets),
            gone=not count,
        )
        verdict = "yes" if count == len(sets) else f"{count}" if count else "no"
        scene.text(verdict, (rect.centre[0], rect.bottom + 18), theme.SMALL, ink, align="centre")
    words = (
        f"{counted(len(sets), 'set')} of credentials would explain your notes, allowing for protection "
        "and Scramble. Under each card is how many of them hold it."
    )
    scene.paragraph(words, Rect(room.x, room.y + 186, room.w, 90), theme.BODY - 2, theme.MUTED)
    places = Rect(room.x, room.y + 280, room.w, 420).grid(_SETS_ACROSS, _SETS_DOWN, 2)
    for each, place in zip(sets if len(sets) <= len(places) else (), places, strict=False):
        scene.text(each.upper(), (place.x, place.centre[1]))
