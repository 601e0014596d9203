"""The deal."""

from collections.abc import Iterator
from random import Random

from engine.core.verbs import Chance, misdeal
from engine.core.words import counted, listed
from engine.games.z3r0d4y import cards
from engine.games.z3r0d4y.cards import DISTRICTS, EXTRA_OPERATIONS, FIRST_GAME_VIRUSES, VIRUS_TYPES
from engine.games.z3r0d4y.events import CityDeal, FirstPick, OperationDeal, TrackDeal, VirusDeal
from engine.games.z3r0d4y.state import Operation, Player, Setup, State

_TILES = [spot + 1 for spot in cards.SPOTS]
_SHARED = len(VIRUS_TYPES)


def starting_state(setup: Setup, count: int) -> State:
    return State(
        setup,
        tuple(map(Player, cards.SEATS[:count])),
        protection=count,
        pile=cards.KEYS + (cards.CARD_X,) * setup.advanced,
        tokens=tuple((kind, None) for kind in setup.components.tokens),
        chance_due=CityDeal.chance,
    )


def _personal_viruses(state: State) -> int:
    return len(state.hackers) * state.setup.advanced


class DealingCity(Chance[State, CityDeal]):
    kind = CityDeal

    def roll(self, state: State, rng: Random) -> CityDeal:
        districts = cards.outer_districts(len(state.players))
        return CityDeal(CityDeal.verb, tuple(rng.sample(districts, len(districts))))

    def objections(self, state: State, event: CityDeal) -> Iterator[str]:
        expected = cards.outer_districts(len(state.players))
        return misdeal(
            f"the city must have these players' {len(expected)} districts", event.districts, expected
        )

    def effect(self, state: State, event: CityDeal) -> State:
        districts = (cards.CENTRAL, *event.districts)
        pawns = tuple(DISTRICTS[name].pawns for name in districts)
        return state.replace(districts=districts, pawns=pawns, chance_due=TrackDeal.chance)


class DealingTrack(Chance[State, TrackDeal]):
    kind = TrackDeal

    def roll(self, state: State, rng: Random) -> TrackDeal:
        return TrackDeal(TrackDeal.verb, tuple(rng.sample(_TILES, len(_TILES))))

    def objections(self, state: State, event: TrackDeal) -> Iterator[str]:
        return misdeal("the track must have each initiative tile once", event.tiles, _TILES)

    def effect(self, state: State, event: TrackDeal) -> State:
        return state.replace(
            track=tuple((tile - 1, 0) for tile in event.tiles), chance_due=OperationDeal.chance
        )


class DealingOperations(Chance[State, OperationDeal]):
    kind = OperationDeal

    def roll(self, state: State, rng: Random) -> OperationDeal:
        return OperationDeal(OperationDeal.verb, tuple(rng.sample(EXTRA_OPERATIONS, len(EXTRA_OPERATIONS))))

    def objections(self, state: State, event: OperationDeal) -> Iterator[str]:
        return misdeal(
            "the deck must have each operation that is not basic", event.operations, EXTRA_OPERATIONS
        )

    def effect(self, state: State, event: OperationDeal) -> State:
        row, deck = cards.BASIC_OPERATIONS + event.operations[:2], event.operations[2:]
        return state.replace(
            row=tuple(map(Operation, row)), deck=deck, unseen=len(deck), chance_due=VirusDeal.chance
        )


class DealingViruses(Chance[State, VirusDeal]):
    kind = VirusDeal

    def roll(self, state: State, rng: Random) -> VirusDeal:
        shared = (
            FIRST_GAME_VIRUSES if state.setup.first_game else tuple(map(rng.choice, VIRUS_TYPES.values()))
        )
        others = [virus for virus in cards.VIRUSES if virus not in shared]
        return VirusDeal(VirusDeal.verb, (*shared, *rng.sample(others, _personal_viruses(state))))

    def objections(self, state: State, event: VirusDeal) -> Iterator[str]:
        shared, count = event.viruses[:_SHARED], _SHARED + _personal_viruses(state)
        if not len(set(event.viruses)) == len(event.viruses) == count:
            yield f"this game is dealt {counted(count, 'different virus', 'different viruses')}"
        if state.setup.first_game:
            yield from misdeal(
                f"a first game shares {listed(FIRST_GAME_VIRUSES, 'and')}", shared, FIRST_GAME_VIRUSES
            )
        elif not all({*shared} & {*kind} for kind in VIRUS_TYPES.values()):
            yield (
                f"the shared viruses must be one each of the types {listed(VIRUS_TYPES, 'and')}, "
                "unless the header 'viruses: first-game' is given"
            )

    def effect(self, state: State, event: VirusDeal) -> State:
        for hacker, virus in zip(state.hackers, event.viruses[_SHARED:], strict=False):
            state = state.with_player(hacker.seat, personal=virus)
        return state.replace(viruses=event.viruses[:_SHARED], chance_due=FirstPick.chance)


class DrawingFirstPick(Chance[State, FirstPick]):
    kind = FirstPick

    def roll(self, state: State, rng: Random) -> FirstPick:
        return FirstPick(FirstPick.verb, rng.choice(state.seats))

    def objections(self, state: State, event: FirstPick) -> Iterator[str]:
        if event.seat not in state.seats:
            yield f"this game has no seat {event.seat}"

    def effect(self, state: State, event: FirstPick) -> State:
        return state.with_turn(seat=event.seat).replace(chance_due=None)
