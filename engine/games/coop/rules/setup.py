"""Setting the table, and the shuffles."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.core.chance import check_shuffle
from engine.core.game import Event
from engine.core.values import joined
from engine.core.verbs import Verb
from engine.core.words import counted, listed
from engine.errors import IllegalActionError
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS, ROLES, named
from engine.games.coop.events import ChooseRole, Deal, InfectionShuffle, RoleDeal
from engine.games.coop.phases import TABLE, Phase
from engine.games.coop.rules.clues import after_intensify
from engine.games.coop.rules.malware import with_cubes
from engine.games.coop.state import SEATS, Member, News, Setup, State, Turn
from engine.games.coop.world import COLOUR_OF, HOME, PLACES, SERVERS

HAND_SIZES = {2: 4, 3: 3, 4: 2}
_FIRST_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
_CARDS = (*PLACES, *EVENT_CARDS)


def starting_state(setup: Setup, roles: Sequence[str | None]) -> State:
    team = tuple(Member(seat, role, HOME, ()) for seat, role in zip(SEATS, roles, strict=False))
    return State(setup, team, chance_due=InfectionShuffle.chance)


def pile_sizes(state: State) -> list[int]:
    """Of the Player deck as it is dealt, from the top. Each pile has one Discovery."""
    cards = len(_CARDS) - len(state.team) * HAND_SIZES[len(state.team)]
    size, larger = divmod(cards, state.setup.discoveries)
    return [size + 1 + (pile < larger) for pile in range(state.setup.discoveries)]


def _roleless(state: State) -> list[str]:
    return [member.seat for member in state.team if member.role is None]


def _free_roles(state: State) -> list[str]:
    return [role for role in ROLES if all(member.role != role for member in state.team)]


def next_in_setup(state: State) -> State:
    waiting = _roleless(state)
    if waiting and state.setup.choose_roles:
        return state._replace(mover=waiting[0])
    return state._replace(chance_due=RoleDeal.chance if waiting else Deal.chance)


def _to_shuffle(state: State) -> tuple[str, ...]:
    return PLACES if state.phase is Phase.SETUP else state.infection_discards


def roll(state: State, rng: Random) -> Event:
    if state.chance_due == RoleDeal.verb:
        return RoleDeal(RoleDeal.verb, tuple(rng.sample(_free_roles(state), len(_roleless(state)))))
    if state.chance_due == InfectionShuffle.verb:
        places = sorted(_to_shuffle(state))
        return InfectionShuffle(InfectionShuffle.verb, tuple(rng.sample(places, len(places))))
    cards = rng.sample(_CARDS, len(_CARDS))
    deck = [cards.pop() for _ in range(len(state.team) * HAND_SIZES[len(state.team)])]
    for size in pile_sizes(state):
        pile = [cards.pop() for _ in range(size - 1)]
        pile.insert(rng.randrange(size), DISCOVERY)
        deck += pile
    return Deal(Deal.verb, tuple(deck))


def after_chance(state: State, event: Event) -> State:
    state = state._replace(chance_due=None)
    if isinstance(event, RoleDeal):
        return _deal_roles(state, event.roles)
    if isinstance(event, Deal):
        return _deal(state, event.deck)
    assert isinstance(event, InfectionShuffle)
    cards = _to_shuffle(state)
    check_shuffle(f"the shuffle must hold exactly {counted(len(cards), 'card')}", event.places, cards)
    return (
        _first_infections(state, event.places)
        if state.phase is Phase.SETUP
        else _intensify(state, event.places)
    )


def _first_infections(state: State, deck: tuple[str, ...]) -> State:
    for place, count in zip(deck, _FIRST_CUBES, strict=False):
        state = with_cubes(state, place, COLOUR_OF[place], count)
    turned = len(_FIRST_CUBES)
    return state._replace(infection_deck=deck[turned:], infection_discards=deck[:turned])


def _intensify(state: State, places: tuple[str, ...]) -> State:
    return state.telling(News("intensify"))._replace(
        infection_deck=places + state.infection_deck,
        infection_discards=(),
        clues=after_intensify(state.clues, places),
    )


def _deal_roles(state: State, roles: tuple[str, ...]) -> State:
    seats = _roleless(state)
    if len(roles) != len(seats) or len({*roles} & {*_free_roles(state)}) != len(seats):
        raise IllegalActionError(f"{listed(seats, 'and')} must each get one role that nobody else has")
    for seat, role in zip(seats, roles, strict=True):
        state = state.with_member(seat, role=role)
    return state


def _deal(state: State, deck: tuple[str, ...]) -> State:
    count = state.setup.discoveries
    rule = f"the deck must hold each of the {len(_CARDS)} cards once, and {count} Discoveries"
    check_shuffle(rule, deck, _CARDS + (DISCOVERY,) * count)
    size = HAND_SIZES[len(state.team)]
    for member in state.team:
        state, deck = state.with_member(member.seat, hand=joined(deck[:size])), deck[size:]
    start = 0
    for size in (sizes := pile_sizes(state)):
        if deck[start : start + size].count(DISCOVERY) != 1:
            raise IllegalActionError(
                f"after the hands come piles of {listed(sizes, 'and')} cards, each with one Discovery"
            )
        start += size
    first = max(state.team, key=lambda member: max(SERVERS.get(card, 0) for card in member.hand))
    return state._replace(phase=TABLE.after(state.phase, Deal.verb), deck=deck, turn=Turn(1, first.seat))


class ChoosingRole(Verb[State, ChooseRole]):
    kind = ChooseRole

    def offer(self, state: State, actor: str) -> list[ChooseRole]:
        return [ChooseRole.of(actor, role) for role in _free_roles(state)]

    def objections(self, state: State, event: ChooseRole) -> Iterator[str]:
        yield f"another player is the {named(event.role)}"

    def effect(self, state: State, event: ChooseRole) -> State:
        return state.with_member(event.actor, role=event.role)
