"""The actions other than moving, and the answers to the table's questions."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import ClassVar, TypeVar

from engine.core.events import Event
from engine.core.values import joined, without
from engine.core.verbs import Always, Verb
from engine.games.coop.cards import EVENT_CARDS, MANAGER, RESEARCHER, SYSADMIN, WHITE_HAT, named
from engine.games.coop.events import (
    Discard,
    End,
    Give,
    Install,
    Mute,
    Pass,
    Patch,
    Remove,
    Share,
    Store,
    Take,
)
from engine.games.coop.rules.hands import discarded, not_held
from engine.games.coop.rules.malware import cleaned, noting_eradication, swept
from engine.games.coop.state import MOST_HOSTS, State, cards_needed, shareable
from engine.games.coop.world import COLOUR_OF, COLOURS

E = TypeVar("E", bound=Event)


class Action(Verb[State, E]):
    """One of the four of a turn."""

    @abstractmethod
    def perform(self, state: State, event: E) -> State: ...

    def effect(self, state: State, event: E) -> State:
        return self.perform(state, event).with_turn(actions_left=state.turn.actions_left - 1)


def host_origins(state: State) -> Sequence[str | None]:
    """Where a new host can come from. None is the supply."""
    return state.hosts if len(state.hosts) == MOST_HOSTS else (None,)


def host_objections(state: State, place: str, origin: str | None) -> Iterator[str]:
    if place in state.hosts:
        yield f"{named(place)} already has a Secure Host"
    if origin is None:
        yield f"all {MOST_HOSTS} Secure Hosts are in use, so say which one moves"
    elif origin in state.hosts:
        yield f"a Secure Host is moved only when all {MOST_HOSTS} are in use"
    else:
        yield f"{named(origin)} has no Secure Host"


def with_host(state: State, place: str, origin: str | None) -> State:
    return state.replace(hosts=joined(without(state.hosts, origin) if origin else state.hosts, place))


class Installing(Action[Install]):
    kind = Install

    def offer(self, state: State, actor: str) -> list[Install]:
        me = state.member(actor)
        if me.place in state.hosts or not (me.role == WHITE_HAT or me.place in me.hand):
            return []
        return [Install(actor, origin) for origin in host_origins(state)]

    def objections(self, state: State, event: Install) -> Iterator[str]:
        me = state.member(event.actor)
        if me.place not in (*state.hosts, *me.hand) and me.role != WHITE_HAT:
            yield not_held(me.place)
        yield from host_objections(state, me.place, event.origin)

    def perform(self, state: State, event: Install) -> State:
        me = state.member(event.actor)
        paid = state if me.role == WHITE_HAT else discarded(state, me.seat, me.place)
        return with_host(paid, me.place, event.origin)


class Removing(Action[Remove]):
    kind = Remove

    def offer(self, state: State, actor: str) -> list[Remove]:
        return [Remove(actor, colour) for colour in state.cubes_at(state.member(actor).place)]

    def objections(self, state: State, event: Remove) -> Iterator[str]:
        yield f"{named(state.member(event.actor).place)} has no {event.colour} malware"

    def perform(self, state: State, event: Remove) -> State:
        me = state.member(event.actor)
        thorough = me.role == SYSADMIN or event.colour in state.patched
        return cleaned(
            state, me.place, event.colour, state.count_at(me.place, event.colour) if thorough else 1
        )


def _giver_and_taker(event: Share) -> tuple[str, str]:
    return (event.actor, event.partner) if isinstance(event, Give) else (event.partner, event.actor)


class Giving(Action[Share]):
    kind: ClassVar[type[Share]] = Give

    def offer(self, state: State, actor: str) -> list[Share]:
        me = state.member(actor)
        return [
            self.kind(actor, card, other.seat)
            for other in state.team
            if other.place == me.place and other is not me
            for card in shareable(me if self.kind is Give else other)
        ]

    def objections(self, state: State, event: Share) -> Iterator[str]:
        me = state.member(event.actor)
        if not any(m.seat == event.partner and m.place == me.place and m is not me for m in state.team):
            yield f"the other player must be with you in {named(me.place)}"
        giver = state.member(_giver_and_taker(event)[0])
        if event.card not in COLOUR_OF:
            yield "an Event cannot be shared"
        if giver.role != RESEARCHER and event.card != me.place:
            yield f"only the {named(me.place)} card can pass here, unless the Security Researcher gives it"
        yield (
            not_held(event.card)
            if giver is me
            else f"{giver.seat} does not hold the {named(event.card)} card"
        )

    def perform(self, state: State, event: Share) -> State:
        giver, taker = map(state.member, _giver_and_taker(event))
        state = state.with_member(giver.seat, hand=without(giver.hand, event.card))
        state = state.with_member(taker.seat, hand=joined(taker.hand, event.card))
        return state.replace(shown=tuple(sorted({*state.shown, event.card})))


class Taking(Giving):
    kind = Take


class Patching(Action[Patch]):
    kind = Patch

    def offer(self, state: State, actor: str) -> list[Patch]:
        me = state.member(actor)
        if me.place not in state.hosts or len(me.hand) < cards_needed(me):
            return []
        return [
            Patch(actor, cards)
            for colour in COLOURS
            if colour not in state.patched
            for cards in combinations([c for c in me.hand if COLOUR_OF.get(c) == colour], cards_needed(me))
        ]

    def objections(self, state: State, event: Patch) -> Iterator[str]:
        me, colours = state.member(event.actor), {COLOUR_OF[card] for card in event.places}
        if me.place not in state.hosts:
            yield f"a patch is developed at a Secure Host, and {named(me.place)} has none"
        yield from (not_held(card) for card in event.places if card not in me.hand)
        if len(colours) == 1 and colours <= {*state.patched}:
            yield f"{min(colours)} is patched already"
        yield f"a patch takes exactly {cards_needed(me)} cards of one colour"

    def perform(self, state: State, event: Patch) -> State:
        colour = COLOUR_OF[event.places[0]]
        state = discarded(state, event.actor, *event.places).replace(patched=joined(state.patched, colour))
        state = state.telling("patched", state.member(event.actor).place, colour)
        return swept(noting_eradication(state, colour))


class Storing(Action[Store]):
    kind = Store

    def offer(self, state: State, actor: str) -> list[Store]:
        if state.member(actor).role != MANAGER or state.stored:
            return []
        return [Store(actor, card) for card in EVENT_CARDS if card in state.discards]

    def objections(self, state: State, event: Store) -> Iterator[str]:
        if state.member(event.actor).role != MANAGER:
            yield "only the Project Manager can store an Event"
        yield "only one Event can be stored" if state.stored else "only a discarded Event can be stored"

    def perform(self, state: State, event: Store) -> State:
        return state.replace(stored=event.card, discards=without(state.discards, event.card))


class Discarding(Verb[State, Discard]):
    kind = Discard

    def offer(self, state: State, actor: str) -> list[Discard]:
        return [Discard(actor, card) for card in state.member(actor).hand]

    def objections(self, state: State, event: Discard) -> Iterator[str]:
        yield not_held(event.card)

    def effect(self, state: State, event: Discard) -> State:
        return discarded(state, event.actor, event.card)


class Ending(Always[State, End]):
    kind = End

    def effect(self, state: State, event: End) -> State:
        # Whoever ends their turn could have played an Event instead, so they are not asked at once.
        return state.with_turn(actions_left=0, passed=(event.actor,))


class Passing(Always[State, Pass]):
    kind = Pass

    def effect(self, state: State, event: Pass) -> State:
        return state.with_turn(passed=joined(state.turn.passed, event.actor))


class Muting(Always[State, Mute]):
    kind = Mute

    def effect(self, state: State, event: Mute) -> State:
        return state.with_turn(muted=joined(state.turn.muted, event.actor))
