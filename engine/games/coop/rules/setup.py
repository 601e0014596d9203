"""Setting the table, and the shuffles."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from random import Random

from engine.core.values import joined
from engine.core.verbs import Chance, Verb, misdeal
from engine.core.words import counted, listed
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS, ROLES, named
from engine.games.coop.events import ChooseRole, Deal, InfectionShuffle, RoleDeal
from engine.games.coop.rules.clues import after_intensify
from engine.games.coop.rules.malware import with_cubes
from engine.games.coop.state import SEATS, Member, Phase, Setup, State, Turn
from engine.games.coop.world import COLOUR_OF, HOME, PLACES, SERVERS

HAND_SIZES = {2: 4, 3: 3, 4: 2}
_FIRST_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
_CARDS = (*PLACES, *EVENT_CARDS)


def starting_state(setup: Setup, roles: Sequence[str | None]) -> State:
    team = tuple(Member(seat, role, HOME, ()) for seat, role in zip(SEATS, roles, strict=False))
    return State(setup, team, chance_due=InfectionShuffle.chance)


def _cards_in_hands(state: State) -> int:
    return len(state.team) * HAND_SIZES[len(state.team)]


def pile_sizes(state: State) -> list[int]:
    """Of the Player deck as it is dealt, from the top. Each pile has one Discovery."""
    cards = len(_CARDS) - _cards_in_hands(state)
    size, larger = divmod(cards, state.setup.discoveries)
    return [size + 1 + (pile < larger) for pile in range(state.setup.discoveries)]


def _roleless(state: State) -> list[str]:
    return [member.seat for member in state.team if member.role is None]


def _free_roles(state: State) -> list[str]:
    return [role for role in ROLES if all(member.role != role for member in state.team)]


def next_in_setup(state: State) -> State:
    waiting = _roleless(state)
    if waiting and state.setup.choose_roles:
        return state.replace(mover=waiting[0])
    return state.replace(mover=None, chance_due=RoleDeal.chance if waiting else Deal.chance)


def _to_shuffle(state: State) -> tuple[str, ...]:
    return PLACES if state.phase is Phase.SETUP else state.infection_discards


class ShufflingInfections(Chance[State, InfectionShuffle]):
    kind = InfectionShuffle

    def roll(self, state: State, rng: Random) -> InfectionShuffle:
        places = sorted(_to_shuffle(state))
        return InfectionShuffle(InfectionShuffle.verb, tuple(rng.sample(places, len(places))))

    def objections(self, state: State, event: InfectionShuffle) -> Iterator[str]:
        cards = _to_shuffle(state)
        return misdeal(f"the shuffle must hold exactly {counted(len(cards), 'card')}", event.places, cards)

    def effect(self, state: State, event: InfectionShuffle) -> State:
        lay = _first_infections if state.phase is Phase.SETUP else _intensify
        return lay(state.replace(chance_due=None), event.places)


def _first_infections(state: State, deck: tuple[str, ...]) -> State:
    for place, count in zip(deck, _FIRST_CUBES, strict=False):
        state = with_cubes(state, place, COLOUR_OF[place], count)
    turned = len(_FIRST_CUBES)
    return state.replace(infection_deck=deck[turned:], infection_discards=deck[:turned])


def _intensify(state: State, places: tuple[str, ...]) -> State:
    return state.replace(
        infection_deck=places + state.infection_deck,
        infection_discards=(),
        clues=after_intensify(state.clues, places),
    ).telling("intensify")


class DealingRoles(Chance[State, RoleDeal]):
    kind = RoleDeal

    def roll(self, state: State, rng: Random) -> RoleDeal:
        return RoleDeal(RoleDeal.verb, tuple(rng.sample(_free_roles(state), len(_roleless(state)))))

    def objections(self, state: State, event: RoleDeal) -> Iterator[str]:
        seats = _roleless(state)
        if not len(event.roles) == len({*event.roles} & {*_free_roles(state)}) == len(seats):
            yield f"{listed(seats, 'and')} must each get one role that nobody else has"

    def effect(self, state: State, event: RoleDeal) -> State:
        for seat, role in zip(_roleless(state), event.roles, strict=True):
            state = state.with_member(seat, role=role)
        return state.replace(chance_due=None)


class Dealing(Chance[State, Deal]):
    kind = Deal

    def roll(self, state: State, rng: Random) -> Deal:
        cards = rng.sample(_CARDS, len(_CARDS))
        deck = [cards.pop() for _ in range(_cards_in_hands(state))]
        for size in pile_sizes(state):
            pile = [cards.pop() for _ in range(size - 1)]
            pile.insert(rng.randrange(size), DISCOVERY)
            deck += pile
        return Deal(Deal.verb, tuple(deck))

    def objections(self, state: State, event: Deal) -> Iterator[str]:
        count, sizes = state.setup.discoveries, pile_sizes(state)
        rule = f"the deck must hold each of the {len(_CARDS)} cards once, and {count} Discoveries"
        yield from misdeal(rule, event.deck, _CARDS + (DISCOVERY,) * count)
        for start, end in pairwise(accumulate(sizes, initial=_cards_in_hands(state))):
            if event.deck[start:end].count(DISCOVERY) != 1:
                yield f"after the hands come piles of {listed(sizes, 'and')} cards, each with one Discovery"

    def effect(self, state: State, event: Deal) -> State:
        deck, size = event.deck, HAND_SIZES[len(state.team)]
        for member in state.team:
            state, deck = state.with_member(member.seat, hand=joined(deck[:size])), deck[size:]
        first = max(state.team, key=lambda member: max(SERVERS.get(card, 0) for card in member.hand))
        return state.replace(deck=deck, turn=Turn(1, first.seat), chance_due=None)


class ChoosingRole(Verb[State, ChooseRole]):
    kind = ChooseRole

    def offer(self, state: State, actor: str) -> list[ChooseRole]:
        return [ChooseRole(actor, role) for role in _free_roles(state)]

    def objections(self, state: State, event: ChooseRole) -> Iterator[str]:
        yield f"another player is the {named(event.role)}"

    def effect(self, state: State, event: ChooseRole) -> State:
        return state.with_member(event.actor, role=event.role)
