"""The deal."""

from random import Random

from engine.core.chance import check_shuffle
from engine.core.game import Event
from engine.core.words import counted, listed
from engine.errors import IllegalActionError
from engine.games.z3r0d4y import cards
from engine.games.z3r0d4y.cards import DISTRICTS, EXTRA_OPERATIONS, FIRST_GAME_VIRUSES, VIRUS_TYPES
from engine.games.z3r0d4y.events import CityDeal, FirstPick, OperationDeal, TrackDeal, VirusDeal
from engine.games.z3r0d4y.state import Operation, Player, Setup, State

_ORDER = [kind.verb for kind in (CityDeal, TrackDeal, OperationDeal, VirusDeal, FirstPick)]
_TILES = [spot + 1 for spot in cards.SPOTS]
_SHARED = len(VIRUS_TYPES)


def starting_state(setup: Setup, count: int) -> State:
    return State(
        setup,
        tuple(map(Player, cards.SEATS[:count])),
        protection=count,
        pile=cards.KEYS + (cards.CARD_X,) * setup.advanced,
        tokens=tuple((kind, None) for kind in setup.components.tokens),
        chance_due=_ORDER[0],
    )


def _personal_viruses(state: State) -> int:
    return len(state.hackers) * state.setup.advanced


def roll(state: State, rng: Random) -> Event:
    due = state.chance_due or ""
    if due == FirstPick.verb:
        return FirstPick(due, rng.choice(state.players).seat)
    if due == VirusDeal.verb:
        shared = (
            FIRST_GAME_VIRUSES if state.setup.first_game else tuple(map(rng.choice, VIRUS_TYPES.values()))
        )
        others = [virus for virus in cards.VIRUSES if virus not in shared]
        return VirusDeal(due, (*shared, *rng.sample(others, _personal_viruses(state))))
    if due == TrackDeal.verb:
        return TrackDeal(due, tuple(rng.sample(_TILES, len(_TILES))))
    if due == OperationDeal.verb:
        return OperationDeal(due, tuple(rng.sample(EXTRA_OPERATIONS, len(EXTRA_OPERATIONS))))
    districts = cards.outer_districts(len(state.players))
    return CityDeal(due, tuple(rng.sample(districts, len(districts))))


def dealt(state: State, event: Event) -> State:
    following = _ORDER[_ORDER.index(event.verb) + 1 :]
    state = state.fire(event.verb)._replace(chance_due=following[0] if following else None)
    match event:
        case CityDeal(districts=outer):
            expected = cards.outer_districts(len(state.players))
            check_shuffle(f"the city must have these players' {len(expected)} districts", outer, expected)
            districts = (cards.CENTRAL, *outer)
            return state._replace(
                districts=districts, pawns=tuple(DISTRICTS[name].pawns for name in districts)
            )
        case TrackDeal(tiles=tiles):
            check_shuffle("the track must have each initiative tile once", tiles, _TILES)
            return state._replace(track=tuple((tile - 1, 0) for tile in tiles))
        case OperationDeal(operations=deck):
            check_shuffle("the deck must have each operation that is not basic", deck, EXTRA_OPERATIONS)
            row = tuple(map(Operation, cards.BASIC_OPERATIONS + deck[:2]))
            return state._replace(row=row, deck=deck[2:], unseen=len(deck[2:]))
        case VirusDeal(viruses=viruses):
            return _deal_viruses(state, viruses)
    assert isinstance(event, FirstPick)
    if event.seat not in cards.SEATS[: len(state.players)]:
        raise IllegalActionError(f"this game has no seat {event.seat}")
    return state.with_turn(seat=event.seat)


def _deal_viruses(state: State, viruses: tuple[str, ...]) -> State:
    shared, count = viruses[:_SHARED], _SHARED + _personal_viruses(state)
    if not len(set(viruses)) == len(viruses) == count:
        raise IllegalActionError(
            f"this game is dealt {counted(count, 'different virus', 'different viruses')}"
        )
    if state.setup.first_game:
        check_shuffle(f"a first game shares {listed(FIRST_GAME_VIRUSES, 'and')}", shared, FIRST_GAME_VIRUSES)
    elif not all({*shared} & {*kind} for kind in VIRUS_TYPES.values()):
        raise IllegalActionError(
            f"the shared viruses must be one each of the types {listed(VIRUS_TYPES, 'and')}, "
            "unless the header 'viruses: first-game' is given"
        )
    for hacker, virus in zip(state.hackers, viruses[_SHARED:], strict=False):
        state = state.with_player(hacker.seat, personal=virus)
    return state._replace(viruses=shared)
