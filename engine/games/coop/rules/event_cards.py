"""The five Event cards."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, TypeVar

from engine.core.events import Event
from engine.core.values import joined, without
from engine.core.verbs import Always, Verb
from engine.games.coop.cards import GRANT, HARDEN, HOLIDAY, SEARCH, VPN, named
from engine.games.coop.events import Grant, Harden, Holiday, Keep, Order, Search, Vpn
from engine.games.coop.rules.actions import host_objections, host_origins, with_host
from engine.games.coop.rules.clues import after_search
from engine.games.coop.rules.hands import discarded, holds, not_held, untimely
from engine.games.coop.rules.travel import anywhere, going_nowhere, moved
from engine.games.coop.state import SEARCH_DEPTH, State
from engine.games.coop.world import PLACES

E = TypeVar("E", bound=Event)


class EventCard(Verb[State, E]):
    card: ClassVar[str]
    any_turn = True

    @abstractmethod
    def uses(self, state: State, actor: str) -> Sequence[E]: ...

    def misuses(self, state: State, event: E) -> Iterator[str]:
        yield from ()

    @abstractmethod
    def resolve(self, state: State, event: E) -> State: ...

    def offer(self, state: State, actor: str) -> Sequence[E]:
        return (
            self.uses(state, actor)
            if holds(state, actor, self.card) and not untimely(state, self.card)
            else ()
        )

    def objections(self, state: State, event: E) -> Iterator[str]:
        if not holds(state, event.actor, self.card):
            yield not_held(self.card)
        if reason := untimely(state, self.card):
            yield reason
        yield from self.misuses(state, event)

    def effect(self, state: State, event: E) -> State:
        if state.stored == self.card:
            state = state.replace(stored=None, used_up=joined(state.used_up, self.card))
        else:
            state = discarded(state, event.actor, self.card)
        # Those who have passed may want to answer this.
        return self.resolve(state.with_turn(passed=()), event)


class UsingVpn(EventCard[Vpn]):
    kind, card = Vpn, VPN

    def uses(self, state: State, actor: str) -> list[Vpn]:
        return [use for pawn in state.team for use in anywhere(Vpn, actor, pawn.place, pawn.seat)]

    def misuses(self, state: State, event: Vpn) -> Iterator[str]:
        return going_nowhere(state, event)

    def resolve(self, state: State, event: Vpn) -> State:
        return moved(state, event.traveller, event.place)


class Granting(EventCard[Grant]):
    kind, card = Grant, GRANT

    def uses(self, state: State, actor: str) -> list[Grant]:
        places = [place for place in PLACES if place not in state.hosts]
        return [Grant(actor, place, origin) for origin in host_origins(state) for place in places]

    def misuses(self, state: State, event: Grant) -> Iterator[str]:
        return host_objections(state, event.place, event.origin)

    def resolve(self, state: State, event: Grant) -> State:
        return with_host(state, event.place, event.origin)


class TakingHoliday(EventCard[Holiday]):
    kind, card = Holiday, HOLIDAY

    def uses(self, state: State, actor: str) -> list[Holiday]:
        return [Holiday(actor)]

    def resolve(self, state: State, event: Holiday) -> State:
        return state.replace(holiday=True)


class Hardening(EventCard[Harden]):
    kind, card = Harden, HARDEN

    def uses(self, state: State, actor: str) -> list[Harden]:
        return [Harden(actor, place) for place in state.infection_discards]

    def misuses(self, state: State, event: Harden) -> Iterator[str]:
        yield f"{named(event.place)} is not in the Infection discard pile"

    def resolve(self, state: State, event: Harden) -> State:
        return state.replace(
            infection_discards=without(state.infection_discards, event.place),
            hardened=joined(state.hardened, event.place),
        )


class SearchingDarkWeb(EventCard[Search]):
    kind, card = Search, SEARCH

    def uses(self, state: State, actor: str) -> list[Search]:
        return [Search(actor)]

    def resolve(self, state: State, event: Search) -> State:
        top = state.infection_deck[:SEARCH_DEPTH]
        search = state.search.replace(seat=event.actor, left=top)
        return state.replace(search=search, clues=after_search(state.clues, event.actor, top))


def one_left(state: State) -> bool:
    return len(state.search.left) == 1


def close_search(state: State) -> State:
    return state.replace(search=state.search.replace(seat=None, left=()))


class Ordering(Verb[State, Order]):
    kind = Order

    def offer(self, state: State, actor: str) -> list[Order]:
        return [Order(actor, place) for place in state.search.left]

    def objections(self, state: State, event: Order) -> Iterator[str]:
        yield f"{named(event.place)} is not among the cards that you have still to return"

    def effect(self, state: State, event: Order) -> State:
        deck, search = state.infection_deck, state.search
        left = without(search.left, event.place)
        top = (*deck[: SEARCH_DEPTH - len(search.left)], event.place, *left)
        return state.replace(
            infection_deck=top + deck[SEARCH_DEPTH:],
            clues=after_search(state.clues, event.actor, top),
            search=search.replace(left=left),
        )


class Keeping(Always[State, Keep]):
    kind = Keep

    def effect(self, state: State, event: Keep) -> State:
        return state
