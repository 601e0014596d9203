"""The ways to move a pawn."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, ClassVar

from engine.games.coop.cards import HELP_DESK, WHITE_HAT, named
from engine.games.coop.events import Direct, Hop, Join, Reverse, Ssh, Travel, Tunnel
from engine.games.coop.rules.actions import Action
from engine.games.coop.rules.hands import discarded, not_held
from engine.games.coop.rules.malware import swept
from engine.games.coop.state import Member, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS, PLACES


def moved(state: State, seat: str, place: str) -> State:
    return swept(state.with_member(seat, place=place))


@cache
def anywhere(kind: type[Travel | Hop], actor: str, origin: str, detail: str) -> tuple[Any, ...]:
    return tuple(kind(actor, place, detail) for place in PLACES if place != origin)


@cache
def _moves_to(kind: type[Travel], actor: str, pawn: str) -> dict[str, Travel]:
    return {place: kind(actor, place, pawn) for place in PLACES}


def going_nowhere(state: State, event: Travel) -> Iterator[str]:
    if all(member.seat != event.traveller for member in state.team):
        yield f"this game has no seat {event.traveller}"
    if state.member(event.traveller).place == event.place:
        yield f"the pawn is already in {named(event.place)}"


class Travelling(Action[Travel]):
    """A move that the Help Desk Manager can make with any pawn, paying from their own hand."""

    kind: ClassVar[type[Travel]]

    @abstractmethod
    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]: ...

    @abstractmethod
    def unreachable(self, state: State, origin: str, place: str) -> str: ...

    def offer(self, state: State, actor: str) -> list[Travel]:
        payer = state.member(actor)
        moves: list[Travel] = []
        for pawn in state.team if payer.role == HELP_DESK else (payer,):
            if places := self.destinations(state, payer, pawn.place):
                to = _moves_to(self.kind, actor, pawn.seat)
                moves += map(to.__getitem__, filter(pawn.place.__ne__, places))
        return moves

    def objections(self, state: State, event: Travel) -> Iterator[str]:
        if (event.pawn or self.kind is Join) and state.member(event.actor).role != HELP_DESK:
            yield f"only the Help Desk Manager can {'move another pawn' if event.pawn else 'join a pawn'}"
        yield from going_nowhere(state, event)
        yield self.unreachable(state, state.member(event.traveller).place, event.place)

    def perform(self, state: State, event: Travel) -> State:
        if card := event.fare(state.member(event.traveller).place):
            state = discarded(state, event.actor, card)
        return moved(state, event.traveller, event.place)


class DirectConnection(Travelling):
    kind = Direct

    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]:
        return NEIGHBOURS[origin]

    def unreachable(self, state: State, origin: str, place: str) -> str:
        return f"no link joins {named(origin)} to {named(place)}"


class SshJump(Travelling):
    kind = Ssh

    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]:
        return [card for card in payer.hand if card in COLOUR_OF]

    def unreachable(self, state: State, origin: str, place: str) -> str:
        return not_held(place)


class ReverseConnection(Travelling):
    kind = Reverse

    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]:
        return PLACES if origin in payer.hand else ()

    def unreachable(self, state: State, origin: str, place: str) -> str:
        return not_held(origin)


class SecureTunnel(Travelling):
    kind = Tunnel

    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]:
        return state.hosts if origin in state.hosts else ()

    def unreachable(self, state: State, origin: str, place: str) -> str:
        return f"{named(place if origin in state.hosts else origin)} has no Secure Host"


class Joining(Travelling):
    kind = Join

    def destinations(self, state: State, payer: Member, origin: str) -> Sequence[str]:
        return sorted({member.place for member in state.team}) if payer.role == HELP_DESK else ()

    def unreachable(self, state: State, origin: str, place: str) -> str:
        return f"there is no pawn in {named(place)} to join"


class Hopping(Action[Hop]):
    kind = Hop

    def offer(self, state: State, actor: str) -> list[Hop]:
        me = state.member(actor)
        if me.role != WHITE_HAT or state.turn.hopped or me.place not in state.hosts:
            return []
        return [hop for card in me.hand if card in COLOUR_OF for hop in anywhere(Hop, actor, me.place, card)]

    def objections(self, state: State, event: Hop) -> Iterator[str]:
        me = state.member(event.actor)
        if me.role != WHITE_HAT:
            yield "only the White Hat Hacker can hop from a host"
        if state.turn.hopped:
            yield "the White Hat Hacker can hop only once a turn"
        if me.place not in state.hosts:
            yield f"{named(me.place)} has no Secure Host"
        if me.place == event.place:
            yield f"the pawn is already in {named(event.place)}"
        yield not_held(event.card) if event.card in COLOUR_OF else "a hop costs a Data Center card"

    def perform(self, state: State, event: Hop) -> State:
        return moved(discarded(state, event.actor, event.card), event.actor, event.place).with_turn(
            hopped=True
        )
