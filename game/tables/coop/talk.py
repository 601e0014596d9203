"""A computer teammate's questions, plans and wishes, on the table."""

from functools import partial

from engine.games.coop.ai.requests import GoTo, Meet
from engine.games.coop.state import State
from game.tables.coop import board, talk_words
from game.tables.coop.art import pieces
from game.tables.coop.art.palette import ROLE_FILLS, ROLE_INKS
from game.tables.coop.layout import BUTTONS, PROMPT, SPOTS, TALK
from game.tables.coop.talk_sheet import talk_sheet
from game.tables.table_screen import TableScreen
from game.tables.talk import Proposal, Talk
from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button

_ANSWER_WIDTH, _TALK_WIDTH = 160, 118
_BEFORE_ANSWERS = 0.5
"""They take the place of other buttons, so a click that was on its way must find nothing there."""


def draw_marks(scene: Scene, view: TableView[State], talk: Talk) -> None:
    """Under the places: where somebody is asked to be, and where a pawn is about to go."""
    state = view.state
    for request in (*talk.requests, *(ask.request for ask in talk.asks)):
        if isinstance(request, GoTo | Meet) and request.place in SPOTS:
            ink = ROLE_INKS[state.member(request.seat).role]
            scene.draw(pieces.meeting_place(ink), Rect.around(SPOTS[request.place], 84))
    proposal = talk.proposal
    if proposal and (stops := [step.place for step in proposal.steps if hasattr(step, "place")]):
        board.draw_route(scene, [state.member(proposal.person).place, *stops], theme.AMBER)
        board.ring(scene, stops[-1], theme.AMBER, 5)


def draw_speech(scene: Scene, view: TableView[State], talk: Talk) -> bool:
    """Whether a computer has the floor, and so takes the place of the prompt and the buttons."""
    if talk.proposal:
        _proposal(scene, view, talk, talk.proposal)
    elif view.state.taking_actions and view.state.mover in view.levels:
        _plan(scene, view, talk)
    else:
        return False
    return True


def _proposal(scene: Scene, view: TableView[State], talk: Talk, proposal: Proposal) -> None:
    speaker, left = proposal.steps[0].actor, BUTTONS.right - 3 * _ANSWER_WIDTH
    room = _bubble(scene, view, speaker, PROMPT._replace(w=left - PROMPT.x - 10))
    name, words = view.names[speaker], talk_words.question(proposal, view.names)
    scene.text(f"{name}: {words}", (room.x, room.centre[1] - 11), theme.SMALL + 1, bold=True, width=room.w)
    scene.text(proposal.why, (room.x, room.centre[1] + 12), theme.SMALL, theme.MUTED, width=room.w)
    if scene.now < proposal.since + _BEFORE_ANSWERS:
        scene.refresh_at(proposal.since + _BEFORE_ANSWERS)
        return
    always = partial(talk.agree_always, proposal.person, True)
    answers = (
        Command("Agree", talk.agree, f"Let {name} do it.", ("a",)),
        Command("Always agree", always, "Be asked no more. Talk… lets you take this back.", ("shift+a",)),
        Command("Decline", talk.decline, f"{name} does without it for the rest of this turn.", ("x",)),
    )
    for answer, rect in zip(
        answers, BUTTONS._replace(x=left, w=3 * _ANSWER_WIDTH).columns(3, 6), strict=True
    ):
        # Agree is not the default button, or an Enter that was meant for Continue would give consent.
        button(scene, answer, rect, size=theme.SMALL + 1, chosen=answer is answers[0])


def _plan(scene: Scene, view: TableView[State], talk: Talk) -> None:
    speaker = view.state.turn.seat
    room = _bubble(scene, view, speaker, PROMPT._replace(w=BUTTONS.right - PROMPT.x))
    if words := talk_words.plan(view.state, talk.plan, view.names):
        scene.paragraph(f"{view.names[speaker]}: {words}", room, theme.SMALL + 2, middle=True)
    else:
        scene.paragraph(
            f"{view.names[speaker]} is thinking…", room, theme.SMALL + 2, theme.MUTED, middle=True
        )


def _bubble(scene: Scene, view: TableView[State], speaker: str, rect: Rect) -> Rect:
    """Returns the room for words."""
    role = view.state.member(speaker).role
    scene.box(rect, theme.mix(theme.SURFACE, ROLE_FILLS[role], 0.1), ROLE_INKS[role], radius=12)
    scene.draw(pieces.pawn(role, speaker[1]), Rect.around((rect.x + 26, rect.centre[1]), 30, 36))
    scene.keep_clear(rect)
    return Rect(rect.x + 52, rect.y, rect.w - 64, rect.h)


def draw_line(scene: Scene, view: TableView[State], talk: Talk, screen: TableScreen, last_deed: str) -> None:
    """The way to speak up, what was last done, and under it an Event's reason or the standing wishes."""
    over = None if view.state.mover else "the game is over"
    speak = partial(screen.show, talk_sheet(view, talk))
    command = Command("Talk…", speak, "Ask something of a computer teammate.", ("k",), over, "talk")
    button(scene, command, Rect(TALK.x - 4, 1044, _TALK_WIDTH, 33), size=theme.SMALL + 1)
    (x, y), width = TALK.centre, TALK.w - _TALK_WIDTH - 12
    x += _TALK_WIDTH / 2
    wishes = [talk_words.asking(ask, view.state, view.names) for ask in talk.asks]
    wishes += filter(None, (talk_words.asked(seat, talk.requests, view.names) for seat in view.levels))
    under = _fitted(wishes, width) if wishes and not over else ""
    if (aside := talk.aside) and text_width(aside, theme.SMALL) <= width:
        under = aside
    if under:
        y -= 13
        scene.text(under, (x, y + 23), theme.SMALL, align="centre", width=width)
    scene.text(last_deed, (x, y), theme.SMALL, theme.MUTED, align="centre", width=width)


def _fitted(sentences: list[str], width: float) -> str:
    for count in range(len(sentences), 0, -1):
        line = "   ".join(sentences[:count]) + "   More under Talk…" * (count < len(sentences))
        if text_width(line, theme.SMALL) <= width:
            return line
    return "There are wishes to read under Talk…"
