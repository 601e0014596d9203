"""What teammates say to each other, in plain words."""

from collections.abc import Sequence
from itertools import groupby

from engine.ai.talk import Request
from engine.core.events import Event
from engine.core.words import listed
from engine.games.coop import events
from engine.games.coop.ai.requests import GoTo, KeepColour, Meet, PlayEvent
from engine.games.coop.cards import HIDDEN, named
from engine.games.coop.phases import ACTION_VERBS
from engine.games.coop.state import State
from game.tables.coop.action_words import MOVES, wording
from game.tables.talk import Ask, Proposal
from game.tables.view import Names

_TIMES = {1: "", 2: " twice", 3: " three times", 4: " four times"}


def question(proposal: Proposal, names: Names) -> str:
    steps = proposal.steps
    match steps[0]:
        case events.Give(card=card):
            deed = f"give you {named(card)}"
        case events.Take(card=card):
            deed = f"take your {named(card)} card"
        case _:
            moves = [step for step in steps if isinstance(step, events.Travel)]
            deed = "move your pawn to " + ", then ".join(named(move.place) for move in moves)
            if len(moves) == 1 and not isinstance(moves[0], events.Join):
                deed += f" by {MOVES.get(moves[0].verb, 'VPN')}"
    return f"{names[proposal.person]}, may I {deed}?"


def plan(state: State, steps: Sequence[Event], names: Names) -> str:
    """The speaker's own part in it. A plan that stops short does not claim to be the whole turn."""
    speaker = state.turn.seat
    own = [step for step in steps if step.actor == speaker]
    deeds = [_deed(list(run), names) for _, run in groupby(own, _sameness)]
    ends = any(isinstance(step, events.End) for step in own)
    whole = ends or sum(step.verb in ACTION_VERBS for step in own) >= state.turn.actions_left
    return f"{'I plan to' if whole else 'First I plan to'} {listed(deeds, 'and')}." if deeds else ""


def _sameness(step: Event) -> object:
    """A walk is told by where it ends, and a repeated action once."""
    return ("walk", step.pawn) if isinstance(step, events.Direct | events.Tunnel) else step


def _deed(run: Sequence[Event], names: Names) -> str:
    match last := run[-1]:
        case events.Direct(pawn=None) | events.Tunnel(pawn=None) | events.Join(pawn=None):
            return f"go to {named(last.place)}"
        case events.Travel(pawn=str(pawn)) if last.verb != "vpn":
            return f"move {names[pawn]} to {named(last.place)}"
    return wording(last, names).instruction + _TIMES[len(run)]


def wish(request: Request) -> str:
    """As an instruction to the seat that is asked."""
    match request:
        case GoTo(place=place):
            return f"go to {named(place)}"
        case KeepColour(colour=colour):
            return f"keep {colour} cards"
        case PlayEvent(card=card):
            return f"play {named(card)}"
    raise ValueError(f"no words for {request!r}")


def asking(ask: Ask, state: State, names: Names) -> str:
    request = ask.request
    if isinstance(request, PlayEvent) and request.use:
        words = f"please {wording(request.use, names).instruction}"
    elif not isinstance(request, Meet):
        words = f"please {wish(request)}"
    elif request.place == HIDDEN:
        words = "stay near me, so that we can pass a card"
    else:
        together = state.member(ask.asker).place == state.member(request.seat).place != request.place
        words = f"{'follow me to' if together else 'meet me in'} {named(request.place)}"
        if request.card:
            card = "that card" if request.card == request.place else f"the {named(request.card)} card"
            theirs = request.card in state.member(request.seat).hand
            words += f" with {card}" if theirs else f", and I will give you {card}"
    return f"{names[ask.asker]}: “{names[request.seat]}, {words}.”"


def asked(seat: str, requests: Sequence[Request], names: Names) -> str:
    wishes = [wish(request) for request in requests if request.seat == seat]
    return f"{names[seat]} is asked to {listed(wishes, 'and')}." if wishes else ""
