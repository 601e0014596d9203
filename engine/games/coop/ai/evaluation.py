"""How good a position is for the team. Values are in actions, more or less."""

from typing import NamedTuple

from engine.games.coop.ai.infection_risk import infection_chances
from engine.games.coop.cards import EVENT_CARDS, RESEARCHER, SPECIALIST, SYSADMIN
from engine.games.coop.distances import Distances, distances, to_host
from engine.games.coop.state import (
    CUBES_PER_COLOUR,
    LOSING_OUTBREAKS,
    MOST_CUBES,
    Member,
    State,
    cards_needed,
)
from engine.games.coop.world import COLOUR_OF, COLOURS, NEIGHBOURS, PLACES, SLOTS

WON = 1000.0
_CARDS_PER_COLOUR = 12
_SLOT_NAMES = [(place, colour) for place in PLACES for colour in COLOURS]
_FAR = 5


class Weights(NamedTuple):
    patch: float = 8.0
    missing: tuple[float, ...] = (0.0, 11.0, 19.0, 25.0, 29.0, 32.0)
    """The cost of being so many cards short of a patch."""
    step: float = 1.0
    """Each action on the way to a hand-over or to a host."""
    spare_card: float = 1.0
    event: float = 4.0
    cubes: tuple[float, ...] = (0.0, 0.5, 1.3, 3.0)
    outbreak: float = 9.0
    nearness: float = 0.1
    """The share of a hot spot's cost that each step nearer to it takes off."""
    host: float = 5.0
    eradication: float = 3.0


class Judge:
    """Evaluates positions within one turn, with the odds as they stood at its root."""

    def __init__(self, root: State, weights: Weights) -> None:
        self._weights = weights
        self._chances = infection_chances(root, len(root.team))
        left = LOSING_OUTBREAKS - root.outbreaks
        self._outbreak = weights.outbreak * (0.5 + 4 / left)
        self._future = min(1.0, root.turns_left / 16)
        self._needs = [cards_needed(member) for member in root.team]
        self._risks: dict[tuple[bytes, tuple[str, ...]], tuple[float, list[tuple[str, float]]]] = {}
        self._hands: dict[object, tuple[float, list[tuple[tuple[str, ...], ...]]]] = {}
        self._spreads: dict[tuple[str, ...], float] = {}

    def value(self, state: State) -> float:
        if len(state.patched) == len(COLOURS):
            return WON
        steps = distances(state.hosts)
        return self.patch_value(state, steps) - self.risk(state, steps) - self._spread(state.hosts)

    def _spread(self, hosts: tuple[str, ...]) -> float:
        if hosts not in self._spreads:
            mean = sum(to_host(hosts).values()) / len(PLACES)
            self._spreads[hosts] = mean * self._weights.host * self._future
        return self._spreads[hosts]

    def patch_value(self, state: State, steps: Distances) -> float:
        key = (tuple([member.hand for member in state.team]), state.patched, state.stored)
        if key not in self._hands:
            self._hands[key] = self._sort_hands(state)
        value, colours = self._hands[key]
        for cards in colours:
            value -= self._cheapest_patch(state, cards, steps)
        return value

    def _sort_hands(self, state: State) -> tuple[float, list[tuple[tuple[str, ...], ...]]]:
        weights, colours = self._weights, []
        events = sum(card in EVENT_CARDS for member in state.team for card in member.hand) + bool(
            state.stored
        )
        value = weights.patch * len(state.patched) + weights.event * self._future * events
        for colour in COLOURS:
            cards = tuple(
                tuple(c for c in member.hand if COLOUR_OF.get(c) == colour) for member in state.team
            )
            held = sum(map(len, cards))
            if colour in state.patched:
                value += 0.3 * weights.spare_card * held
                continue
            spare = (
                _CARDS_PER_COLOUR - sum(COLOUR_OF.get(c) == colour for c in state.discards) - min(self._needs)
            )
            value += weights.spare_card * held - (100 if spare < 0 else 12 / (1 + spare) ** 1.5)
            colours.append(cards)
        return value, colours

    def _cheapest_patch(self, state: State, cards: tuple[tuple[str, ...], ...], steps: Distances) -> float:
        """The least that it would cost any one player to gather the cards and take them to a host."""
        missing, step = self._weights.missing, self._weights.step
        best = missing[-1]
        for index, collector in enumerate(state.team):
            short = self._needs[index] - len(cards[index])
            errand = step * (1 + min(to_host(state.hosts)[collector.place], 5))
            if short <= 0:
                return errand
            if len(cards[index]) == 0 and all(len(each) < 2 for each in cards):
                continue
            spent = 0.0
            best = min(best, missing[short] + errand * (short == 1) / 3)
            for cost in sorted(_hand_overs(state.team, collector, cards, steps))[:short]:
                spent += step * cost
                short -= 1
                best = min(best, spent + missing[short] + errand * (1 if not short else (short == 1) / 3))
        return best

    def risk(self, state: State, steps: Distances) -> float:
        key = (state.cubes, state.patched)
        if key not in self._risks:
            self._risks[key] = self._hot_spots(state)
        total, spots = self._risks[key]
        nearness = self._weights.nearness
        for place, cost in spots:
            to_here, nearest = steps[place], float(_FAR)
            for member in state.team:
                away = to_here[member.place]
                if member.role == SPECIALIST and away <= 1:
                    away = -2
                nearest = min(nearest, away if member.role == SYSADMIN else away + 1)
            total -= cost * nearness * (_FAR - nearest)
        return total

    def _hot_spots(self, state: State) -> tuple[float, list[tuple[str, float]]]:
        weights, cubes = self._weights, state.cubes
        total, spots = 0.0, []
        for slot, count in enumerate(cubes):
            if count:
                place, colour = _SLOT_NAMES[slot]
                cost = weights.cubes[count] * (0.3 + 0.7 * self._future)
                if COLOUR_OF[place] == colour:
                    chance = self._chances[place]
                    if count == MOST_CUBES:
                        around = [cubes[SLOTS[near][colour]] for near in NEIGHBOURS[place]]
                        cost += (
                            self._outbreak * (0.1 + chance) * (1 + around.count(3) + 0.2 * around.count(2))
                        )
                    else:
                        cost += self._outbreak * chance * (0.25 if count == 2 else 0.05)
                total += cost
                if count > 1:
                    spots.append((place, cost))
        for colour, supply in zip(COLOURS, state.supply, strict=True):
            total += 0.25 * max(0, 10 - supply) ** 2
            if supply == CUBES_PER_COLOUR and colour in state.patched:
                total -= weights.eradication * self._future
        return total, spots


def _hand_overs(
    team: tuple[Member, ...], collector: Member, cards: tuple[tuple[str, ...], ...], steps: Distances
) -> list[float]:
    """The actions that each card of the others would take to get."""
    costs: list[float] = []
    mine = steps[collector.place]
    for giver, held in zip(team, cards, strict=True):
        if held and giver is not collector:
            if giver.role == RESEARCHER:
                meeting = 0 if giver.place == collector.place else 1.5 + 0.8 * mine[giver.place]
                costs += [1.2 + meeting / len(held)] * len(held)
            else:
                theirs = steps[giver.place]
                costs += [2.5 + mine[card] + theirs[card] for card in held]
    return costs
