"""Asking things of a computer teammate, by pointing at the map and at its cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.ai.advice import RANDOM
from engine.ai.talk import Request
from engine.games.coop.ai.requests import GoTo, KeepColour, PlayEvent, may_hold
from engine.games.coop.cards import EVENT_CARDS, HIDDEN
from engine.games.coop.state import State
from engine.games.coop.world import COLOURS, PLACES
from engine.match.tags import BOT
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
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button

_DEAF = {RANDOM: "a random player", BOT: "a bot"}


def _asking(view: TableView[State], talk: Talk, request: Request, thing: str, refusal: str | None) -> Command:
    """It makes the request, or withdraws it."""
    standing, name = request in talk.requests, view.names[request.seat]
    act = partial(talk.withdraw if standing else talk.request, request)
    words = f"{'Stop asking' if standing else 'Ask'} {name} to {talk_words.wish(request)}"
    if deaf := _DEAF.get(view.levels[request.seat]):
        refusal = f"{deaf} heeds no request"
    return Command(words, act, f"{words}.", (), None if standing else refusal, f"request:{thing}")


def _just_talk(scene: Scene, _: str, centre: Point, size: float, ink: Colour) -> None:
    """The name is written beside the button."""
    scene.text("Talk", centre, size, ink, align="centre")


class Requests:
    def __init__(self) -> None:
        self.seat = ""
        """Of the computer that is being spoken to, if any."""

    def opening(self, view: TableView[State], talk: Talk, seat: str, picker: Picker) -> Command:
        """The key goes from one computer to the next, and then back to the game."""

        def switch() -> None:
            picker.cancel()
            self.seat = "" if self.seat == seat else seat

        seats = list(view.levels)
        following = seats[min(seats.index(self.seat) + 1, len(seats) - 1)] if self.seat else seats[0]
        refusal = None if view.state.mover else "the game is over"
        if not any(consents(view, talk)):
            refusal = "nobody here has a seat"
        name, keys = view.names[seat], ("k",) * (seat == following)
        tip = f"Ask something of {name}."
        return Command(f"Talk to {name}", switch, tip, keys, refusal, f"talk:{seat}", lettering=_just_talk)

    def offer_places(self, scene: Scene, view: TableView[State], talk: Talk) -> None:
        member = view.state.member(self.seat)
        for place in PLACES:
            there = f"{view.names[self.seat]} is there already" if place == member.place else None
            command = _asking(view, talk, GoTo(self.seat, place), place, there)
            if scene.control(command.control(target_rect(place), "piece")):
                board.ring(scene, place, ROLE_INKS[member.role])

    def switches(self, view: TableView[State], talk: Talk, picker: Picker) -> list[Command]:
        """To each computer that is not being spoken to."""
        return [self.opening(view, talk, seat, picker) for seat in view.levels if seat != self.seat]

    def cards(self, state: State) -> list[str]:
        """Of the computer. For a private hand, the Events that it may have."""
        names = hand_of(state, self.seat)
        return (
            [card for card in EVENT_CARDS if may_hold(state, self.seat, card)] if HIDDEN in names else names
        )

    def draw_hand(self, scene: Scene, view: TableView[State], talk: Talk, room: Rect) -> None:
        names = self.cards(view.state)
        for name, rect in zip(names, card_places(room, len(names)), strict=True):
            edge = None
            if name in EVENT_CARDS:
                request = PlayEvent(self.seat, name)
                hot = scene.control(_asking(view, talk, request, name, None).control(rect, "piece"))
                edge = HOT if hot or request in talk.requests else LIT
            draw_card(scene, name, rect, edge)

    def closing(self) -> Command:
        return Command("Done", partial(setattr, self, "seat", ""), key="close", primary=True)

    def prompt(self, view: TableView[State], point: str) -> str:
        """`point` is the verb for doing so on this screen."""
        name = view.names[self.seat]
        if deaf := _DEAF.get(view.levels[self.seat]):
            return f"{name} is {deaf}, and heeds no request."
        events = any(may_hold(view.state, self.seat, card) for card in EVENT_CARDS)
        return f"{point} the map to send {name} there{', or an Event to have it played' * events}."

    def draw_colours(self, scene: Scene, view: TableView[State], talk: Talk, places: Sequence[Rect]) -> None:
        for colour, rect in zip(COLOURS, places, strict=True):
            request = KeepColour(self.seat, colour)
            patched = f"{colour} is patched" if colour in view.state.patched else None
            command = _asking(view, talk, request, colour, patched)
            labelled = command._replace(label=f"Keep {colour}")
            button(
                scene, labelled, rect, colour=INKS[colour], size=theme.SMALL, chosen=request in talk.requests
            )

    def draw_bar(self, scene: Scene, view: TableView[State], talk: Talk) -> None:
        """In place of the prompt and the bottom line."""
        row, done = PROMPT.inset(0, 1), self.closing()
        scene.shortcuts["escape"] = done.act
        button(scene, done, row._replace(x=row.right - 112, w=112), size=theme.SMALL)
        colours = row._replace(x=row.right - 720, w=584)
        self.draw_colours(scene, view, talk, colours.columns(len(COLOURS), 8))
        room, ink = PROMPT._replace(w=colours.x - 16 - PROMPT.x), ROLE_INKS[view.state.member(self.seat).role]
        scene.paragraph(self.prompt(view, "Click"), room, theme.BODY, ink, middle=True)
        scene.keep_clear(room)
        x = TALK.right + 8
        for command, always in consents(view, talk):
            width = text_width(command.label, theme.SMALL, True) + 32
            x -= width + 8
            button(scene, command, Rect(x, TALK.y + 2, width, 38), size=theme.SMALL, chosen=always)
        said = "   ".join(wishes(view, talk)) or "A request stands until it is met, or you press it again."
        room = Rect(TALK.x, TALK.y - 10, x - 16 - TALK.x, 54)
        scene.paragraph(said, room, theme.SMALL, theme.MUTED, middle=True)


def consents(view: TableView[State], talk: Talk) -> Iterator[tuple[Command, bool]]:
    """For each person here, the switch that spares them the computers' questions, and whether it is on."""
    for person in (seat for seat in view.names if seat not in view.levels and seat not in talk.elsewhere):
        always, label = talk.always_agrees(person), f"{view.names[person][:12]} always agrees"
        tip = "Computers move this pawn and pass cards without asking."
        switch = partial(talk.agree_always, person, not always)
        yield Command(label, switch, tip, key=f"consent:{person}"), always
