"""Asking things of a computer teammate, by pointing at the map and at its cards."""

from functools import partial

from engine.ai.advice import RANDOM
from engine.ai.talk import Request
from engine.games.coop.ai.requests import GoTo, KeepColour, PlayEvent, may_hold
from engine.games.coop.cards import EVENT_CARDS, HIDDEN, named
from engine.games.coop.state import State
from engine.games.coop.world import COLOURS, PLACES
from game.tables.coop import board, talk_words
from game.tables.coop.art.palette import INKS, ROLE_INKS
from game.tables.coop.cards import card_places, draw_card
from game.tables.coop.layout import PROMPT, TALK, target_rect
from game.tables.coop.panels import HOT, LIT, hand_of
from game.tables.coop.talk import wishes
from game.tables.picker import Picker
from game.tables.talk import Talk
from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button


def _asking(view: TableView[State], talk: Talk, request: Request, thing: str, refusal: str | None) -> Command:
    """It makes the request, or withdraws it."""
    standing, name = request in talk.requests, view.names[request.seat]
    act = partial(talk.withdraw if standing else talk.request, request)
    tip = f"{'Stop asking' if standing else 'Ask'} {name} to {talk_words.wish(request)}."
    if view.levels[request.seat] == RANDOM:
        refusal = "a random player heeds no request"
    return Command(named(thing), act, tip, (), None if standing else refusal, f"request:{thing}")


class Requests:
    def __init__(self) -> None:
        self.seat = ""
        """Of the computer that is being spoken to, if any."""

    def opening(self, view: TableView[State], seat: str, picker: Picker) -> Command:
        """The key goes from one computer to the next, and then back to the game."""

        def switch() -> None:
            picker.cancel()
            self.seat = "" if self.seat == seat else seat

        seats = list(view.levels)
        following = seats[min(seats.index(self.seat) + 1, len(seats) - 1)] if self.seat else seats[0]
        over = None if view.state.mover else "the game is over"
        tip = f"Ask something of {view.names[seat]}."
        return Command("Talk", switch, tip, ("k",) * (seat == following), over, f"talk:{seat}")

    def offer_places(self, scene: Scene, view: TableView[State], talk: Talk) -> None:
        member = view.state.member(self.seat)
        for place in PLACES:
            there = f"{view.names[self.seat]} is there already" if place == member.place else None
            command = _asking(view, talk, GoTo(self.seat, place), place, there)
            if scene.control(command.control(target_rect(place), "piece")):
                board.ring(scene, place, ROLE_INKS[member.role])

    def draw_hand(self, scene: Scene, view: TableView[State], talk: Talk, room: Rect) -> None:
        """For a private hand, the Events that it may have."""
        names = hand_of(view.state, self.seat)
        if HIDDEN in names:
            names = [card for card in EVENT_CARDS if may_hold(view.state, self.seat, card)]
        for name, rect in zip(names, card_places(room, len(names)), strict=True):
            edge = None
            if name in EVENT_CARDS:
                request = PlayEvent(self.seat, name)
                hot = scene.control(_asking(view, talk, request, name, None).control(rect, "piece"))
                edge = HOT if hot or request in talk.requests else LIT
            draw_card(scene, name, rect, edge)

    def draw_bar(self, scene: Scene, view: TableView[State], talk: Talk) -> None:
        """In place of the prompt and the bottom line."""
        name, row = view.names[self.seat], PROMPT.inset(0, 1)
        done = Command("Done", partial(setattr, self, "seat", ""), key="close", primary=True)
        scene.shortcuts["escape"] = done.act
        button(scene, done, row._replace(x=row.right - 112, w=112), size=theme.SMALL)
        x = row.right - 128
        for colour in reversed(COLOURS):
            request = KeepColour(self.seat, colour)
            patched = f"{colour} is patched" if colour in view.state.patched else None
            command = _asking(view, talk, request, colour, patched)._replace(label=f"Keep {colour}")
            x -= 0 if command.refusal else 148
            rect, chosen = row._replace(x=x, w=140), request in talk.requests
            button(scene, command, rect, colour=INKS[colour], size=theme.SMALL, chosen=chosen)
        events = any(may_hold(view.state, self.seat, card) for card in EVENT_CARDS)
        words = f"Point at the map to send {name} there{', or at an Event to have it played' * events}."
        if view.levels[self.seat] == RANDOM:
            words = f"{name} plays at random, and heeds no request."
        room = PROMPT._replace(w=x - 16 - PROMPT.x)
        scene.paragraph(words, room, theme.BODY, ROLE_INKS[view.state.member(self.seat).role], middle=True)
        scene.keep_clear(room)
        self._draw_consents(scene, view, talk)

    def _draw_consents(self, scene: Scene, view: TableView[State], talk: Talk) -> None:
        x = TALK.right + 8
        for person in (seat for seat in view.names if seat not in view.levels):
            always, label = talk.always_agrees(person), f"{view.names[person][:12]} always agrees"
            tip = "Computers move this pawn and pass cards without asking."
            command = Command(
                label, partial(talk.agree_always, person, not always), tip, key=f"consent:{person}"
            )
            width = text_width(label, theme.SMALL, True) + 32
            x -= width + 8
            button(scene, command, Rect(x, TALK.y + 2, width, 38), size=theme.SMALL, chosen=always)
        said = "   ".join(wishes(view, talk)) or "A request stands until it is met, or you press it again."
        room = Rect(TALK.x, TALK.y - 10, x - 16 - TALK.x, 54)
        scene.paragraph(said, room, theme.SMALL, theme.MUTED, middle=True)
