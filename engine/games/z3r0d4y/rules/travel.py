"""How a Hacker's turn opens: jacking in, jumping, jacking out, or staying out."""

from collections.abc import Iterator

from engine.core.verbs import Verb
from engine.games.z3r0d4y.cards import INCOME, JACK_IN
from engine.games.z3r0d4y.events import JackIn, JackOut, Jump, Rest
from engine.games.z3r0d4y.rules.refusals import named, off_the_map, pawnless, too_dear
from engine.games.z3r0d4y.state import Player, State

_IN, _OUT = "you are jacked in: jump, or jack out", "you are jacked out: jack in, or rest"


def in_range(state: State, hacker: Player, boon: str | None) -> tuple[str, ...]:
    """The tiles that they could go to next, pawns and credits apart."""
    walter = bool(hacker.copies("walter"))
    if hacker.cell is None:
        return state.layout.entrances[1 + walter]
    return state.layout.jumps[hacker.cell, 1 + (walter or boon == "maritime")]


class JackingIn(Verb[State, JackIn]):
    kind = JackIn

    def offer(self, state: State, actor: str) -> list[JackIn]:
        me = state.active
        if me.cell or not me.affords(JACK_IN):
            return []
        return [JackIn(actor, cell) for cell in in_range(state, me, None) if state.pawns_on(cell)]

    def objections(self, state: State, event: JackIn) -> Iterator[str]:
        if state.active.cell:
            yield _IN
        yield from too_dear(state.active, "jacking in", JACK_IN)
        yield from pawnless(state, event.cell)
        yield f"{named(event.cell)} is not one where you can jack in"

    def effect(self, state: State, event: JackIn) -> State:
        state = state.paying(event.actor, JACK_IN).without_pawn(event.cell)
        return state.with_player(event.actor, cell=event.cell)


class Jumping(Verb[State, Jump]):
    kind = Jump

    def offer(self, state: State, actor: str) -> list[Jump]:
        me = state.active
        return [
            Jump(actor, cell, key)
            for cell in (in_range(state, me, state.turn.boon) if me.cell else ())
            for key in ((None,) if state.pawns_on(cell) else me.keys_on("sybil"))
        ]

    def objections(self, state: State, event: Jump) -> Iterator[str]:
        me = state.active
        if not me.cell:
            yield _OUT
        yield from off_the_map(state, event.cell)
        if event.cell not in in_range(state, me, state.turn.boon):
            yield (
                "a jump must go to another tile"
                if event.cell == me.cell
                else f"{named(event.cell)} is too far"
            )
        if event.key is None:
            yield from pawnless(state, event.cell)
        if state.pawns_on(event.cell):
            yield "Sybil is only for a tile with no neutral pawn"
        yield f"key {event.key} is not on a Sybil of yours"

    def effect(self, state: State, event: Jump) -> State:
        state = state.uninstalling(event.actor, event.key) if event.key else state.without_pawn(event.cell)
        return state.with_player(event.actor, cell=event.cell)


class JackingOut(Verb[State, JackOut]):
    kind = JackOut

    def offer(self, state: State, actor: str) -> list[JackOut]:
        return [JackOut(actor)] if state.active.cell else []

    def objections(self, state: State, event: JackOut) -> Iterator[str]:
        yield _OUT

    def effect(self, state: State, event: JackOut) -> State:
        return state.with_player(event.actor, cell=None)


class Resting(Verb[State, Rest]):
    kind = Rest

    def offer(self, state: State, actor: str) -> list[Rest]:
        return [] if state.active.cell else [Rest(actor)]

    def objections(self, state: State, event: Rest) -> Iterator[str]:
        yield _IN

    def effect(self, state: State, event: Rest) -> State:
        return state.gaining(event.actor, INCOME)
