"""A computer teammate's questions, plans and wishes, on the table."""

from functools import partial

from engine.games.coop.ai.requests import GoTo, Meet
from engine.games.coop.state import State
from game.tables.coop import board, talk_words
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.controls import draw_buttons
from game.tables.coop.layout import PROMPT, SPOTS
from game.tables.coop.panels import face_of
from game.tables.talk import Proposal, Talk
from game.tables.upright import Choices
from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_ANSWERS_WIDTH = 440
_BEFORE_ANSWERS = 0.5
"""They take the place of other buttons, so a click that was on its way must find nothing there."""


def draw_marks(scene: Scene, view: TableView[State], talk: Talk) -> None:
    """Under the places: where somebody is asked to be, and where a pawn is about to go."""
    state = view.state
    for request in (*talk.requests, *(ask.request for ask in talk.asks)):
        if isinstance(request, GoTo | Meet) and request.place in SPOTS:
            ink = ROLE_INKS[state.member(request.seat).role]
            scene.draw(pieces.meeting_place(ink), Rect.around(SPOTS[request.place], 62))
    proposal = talk.proposal
    if proposal and scene.now < proposal.since + _BEFORE_ANSWERS:
        scene.refresh_at(proposal.since + _BEFORE_ANSWERS)
    if proposal and (stops := [step.place for step in proposal.steps if hasattr(step, "place")]):
        board.draw_route(scene, [state.member(proposal.person).place, *stops], theme.AMBER)
        board.ring(scene, stops[-1], theme.AMBER, 5)


def speech(view: TableView[State], talk: Talk, now: float) -> Choices | None:
    """While a computer has the floor, and so takes the place of the prompt and the buttons."""
    if proposal := talk.proposal:
        return Choices(f"{_question(view, proposal)} {proposal.why}", _answers(view, talk, proposal, now))
    if view.state.taking_actions and view.state.mover in view.levels and not view.forfeit:
        name, words = view.names[view.state.turn.seat], talk_words.plan(view.state, talk.plan, view.names)
        silent = f"{name} has stopped." if talk.stopped else f"{name} is thinking…"
        return Choices(f"{name}: {words}" if words else silent)
    return None


def _question(view: TableView[State], proposal: Proposal) -> str:
    return f"{view.names[proposal.steps[0].actor]}: {talk_words.question(proposal, view.names)}"


def _answers(view: TableView[State], talk: Talk, proposal: Proposal, now: float) -> list[Command]:
    if proposal.person in talk.elsewhere or now < proposal.since + _BEFORE_ANSWERS:
        return []
    name, always = view.names[proposal.steps[0].actor], partial(talk.agree_always, proposal.person, True)
    # Agree is not the default button, or an Enter that was meant for Continue would give consent.
    return [
        Command("Agree", talk.agree, "", ("a",), icon="done"),
        Command("Always agree", always, "Be asked no more. Talk lets you take this back.", ("shift+a",)),
        Command("Decline", talk.decline, f"{name} does without it for the rest of this turn.", ("x",)),
    ]


def draw_speech(scene: Scene, view: TableView[State], talk: Talk) -> bool:
    """Whether there is any."""
    if (said := speech(view, talk, scene.now)) is None:
        return False
    if proposal := talk.proposal:
        room = _bubble(scene, view, proposal.steps[0].actor, PROMPT._replace(w=PROMPT.w - _ANSWERS_WIDTH))
        x, y = room.x, room.centre[1]
        scene.text(_question(view, proposal), (x, y - 11), theme.SMALL + 1, bold=True, width=room.w)
        scene.text(proposal.why, (x, y + 12), theme.SMALL, theme.MUTED, width=room.w)
        draw_buttons(scene, said.commands)
    else:
        room = _bubble(scene, view, view.state.turn.seat, PROMPT)
        scene.paragraph(
            said.prompt, room, theme.SMALL + 2, theme.TEXT if talk.plan else theme.MUTED, middle=True
        )
    return True


def _bubble(scene: Scene, view: TableView[State], speaker: str, rect: Rect) -> Rect:
    """Returns the room for words."""
    scene.draw(face_of(view, speaker), Rect.around((rect.x + 20, rect.centre[1]), 40))
    scene.keep_clear(rect)
    return Rect(rect.x + 52, rect.y, rect.w - 64, rect.h)


def wishes(view: TableView[State], talk: Talk) -> list[str]:
    """What the computers would like, and what they have been asked."""
    said = [talk_words.asking(ask, view.state, view.names) for ask in talk.asks]
    return [*said, *filter(None, (talk_words.asked(seat, talk.requests, view.names) for seat in view.levels))]


def draw_line(scene: Scene, view: TableView[State], talk: Talk | None, last_deed: str, room: Rect) -> None:
    """What was last done, and under it an Event's reason or the standing wishes."""
    y, under = room.centre[1], ""
    if talk and view.state.mover:
        under = _fitted(wishes(view, talk), room.w)
    if talk and talk.aside and text_width(talk.aside, theme.SMALL) <= room.w:
        under = talk.aside
    if under:
        y -= 10
        scene.text(under, (room.x, y + 21), theme.SMALL, width=room.w)
    scene.text(last_deed, (room.x, y), theme.SMALL, theme.MUTED, width=room.w)


def _fitted(sentences: list[str], width: float) -> str:
    for count in range(len(sentences), 0, -1):
        line = "   ".join(sentences[:count]) + "   More under Talk." * (count < len(sentences))
        if text_width(line, theme.SMALL) <= width:
            return line
    return "There are wishes to read under Talk." * bool(sentences)
