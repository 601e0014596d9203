"""The sheet on which people ask things of a computer teammate, and take them back."""

from collections.abc import Sequence
from functools import partial

from engine.ai.advice import RANDOM
from engine.ai.talk import Request
from engine.games.coop.ai.requests import GoTo, KeepColour, PlayEvent, may_hold
from engine.games.coop.cards import EVENT_CARDS, named
from engine.games.coop.state import State
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES
from game.tables.coop import talk_words
from game.tables.coop.art.palette import INKS
from game.tables.table_screen import Sheet
from game.tables.talk import Talk
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, choices, form_row

_WIDTH, _LABEL, _ROW, _GAP = 1500, 220, 42, 6
_ACROSS = 6
_LINE, _BETWEEN = 30, 20


def talk_sheet(view: TableView[State], talk: Talk) -> Sheet:
    people = len(view.names) - len(view.levels)
    rows = 3 + len(PLACES) // _ACROSS + people
    height = rows * (_ROW + _GAP) + 4 * _BETWEEN + (3 if talk.asks else 1) * _LINE
    return Sheet("Talk to a teammate", _WIDTH, height, _Form(view, talk).draw)


class _Form:
    def __init__(self, view: TableView[State], talk: Talk) -> None:
        self.view, self.talk = view, talk
        self.seat = next(iter(view.levels))
        self._room = Rect(0, 0, 0, 0)

    def draw(self, scene: Scene, room: Rect) -> None:
        state, names, seat = self.view.state, self.view.names, self.seat
        self._room = room
        if asks := [talk_words.asking(ask, state, names) for ask in self.talk.asks]:
            scene.paragraph(" ".join(asks), self._next(2 * _LINE, _GAP), theme.SMALL + 2)
        labels = {each: names[each] for each in self.view.levels}
        row = self._row(scene, "Ask")._replace(w=(_WIDTH - _LABEL) / 3 * len(labels))
        choices(
            scene, "ask", row, labels, seat, partial(setattr, self, "seat"), "Whom to ask.", theme.SMALL + 2
        )
        places = sorted(PLACES, key=lambda place: (COLOURS.index(COLOUR_OF[place]), place))
        grid = self._row(scene, "to go to", len(places) // _ACROSS)
        cells = [
            cell for line in grid.rows(len(places) // _ACROSS, _GAP) for cell in line.columns(_ACROSS, _GAP)
        ]
        for place, cell in zip(places, cells, strict=True):
            there = f"{names[seat]} is there already" if place == state.member(seat).place else None
            self._offer(scene, GoTo(seat, place), place, cell, there)
        for colour, cell in self._cells(scene, "to keep", COLOURS):
            done = f"{colour} is patched" if colour in state.patched else None
            self._offer(scene, KeepColour(seat, colour), colour, cell, done)
        for card, cell in self._cells(scene, "to play", EVENT_CARDS):
            lacking = None if may_hold(state, seat, card) else f"{names[seat]} does not hold it"
            self._offer(scene, PlayEvent(seat, card), card, cell, lacking)
        scene.paragraph(self._summary(), self._next(_LINE, _BETWEEN), theme.SMALL + 2, theme.MUTED)
        for person in (each for each in names if each not in self.view.levels):
            self._consent(scene, person)

    def _summary(self) -> str:
        name = self.view.names[self.seat]
        if self.view.levels[self.seat] == RANDOM:
            return f"{name} plays at random, and heeds no request."
        if asked := talk_words.asked(self.seat, self.talk.requests, self.view.names):
            return f"{asked} Press a request again to withdraw it."
        return f"{name} does as it is asked, unless that would lose the game at once or give up a win."

    def _consent(self, scene: Scene, person: str) -> None:
        choices(
            scene,
            f"consent:{person}",
            self._row(scene, self.view.names[person], gap=_GAP),
            {"ask": "Ask before moving my pawn or passing a card", "always": "I always agree"},
            "always" if self.talk.always_agrees(person) else "ask",
            lambda value: self.talk.agree_always(person, value == "always"),
            "Whether a computer must ask first.",
            theme.SMALL + 2,
        )

    def _offer(self, scene: Scene, request: Request, thing: str, rect: Rect, refusal: str | None) -> None:
        standing = request in self.talk.requests
        act = partial(self.talk.withdraw if standing else self.talk.request, request)
        words = f"{self.view.names[self.seat]} to {talk_words.wish(request)}."
        tip = f"Stop asking {words}" if standing else f"Ask {words}"
        if self.view.levels[self.seat] == RANDOM:
            refusal = "a random player heeds no request"
        label = "✓ " * standing + named(thing)
        command = Command(label, act, tip, (), None if standing else refusal, f"request:{thing}")
        colour = INKS.get(COLOUR_OF.get(thing, thing), theme.ACCENT)
        button(scene, command, rect, colour=colour, size=theme.SMALL + 1, chosen=standing)

    def _cells(self, scene: Scene, label: str, things: Sequence[str]) -> list[tuple[str, Rect]]:
        return list(zip(things, self._row(scene, label).columns(len(things), _GAP), strict=True))

    def _row(self, scene: Scene, label: str, lines: int = 1, gap: float = _BETWEEN) -> Rect:
        rect = self._next(lines * (_ROW + _GAP) - _GAP, gap)
        return form_row(scene, rect._replace(h=_ROW), label, label_width=_LABEL)._replace(h=rect.h)

    def _next(self, height: float, gap: float) -> Rect:
        rect = self._room._replace(h=height)
        self._room = self._room.moved(0, height + gap)
        return rect
