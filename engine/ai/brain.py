"""What a game's computer player supplies. Hints, reviews, the bot and computer seats are built on this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from math import exp
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from engine.core.events import Event
from engine.core.game import Outcome
from engine.core.registry import package_of

S = TypeVar("S")


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class Advice(NamedTuple):
    action: Event
    why: str
    """One short sentence for a player, which tells nothing that their view hides."""


class Assessment(NamedTuple):
    chances: Mapping[str, float]
    """Each side's chance to win from here, from 0 to 1. A draw counts as a shared win."""
    best: Advice
    loss: float
    """How much of its side's chance the action that was played gave away, against the best."""


class Brain(ABC, Generic[S]):
    """It is given only the view of the player to move, and `rng` is its only source of variety.

    A level is an amount of work, never of time, so the same view and seed give the same answer anywhere.
    """

    @abstractmethod
    def advise(self, seen: S, level: str, rng: Random) -> Advice:
        """An action at the level 'easy', 'medium' or 'hard'."""

    @abstractmethod
    def assess(self, seen: S, played: Event | None, rng: Random) -> Assessment:
        """Judge a position and the action taken in it. A review calls this for every action of a game."""

    def final_chances(self, players: tuple[str, ...], outcome: Outcome) -> Mapping[str, float]:
        winners = outcome.winners or players
        return {player: (player in winners) / len(winners) for player in players}


def find_brain(name: str) -> Brain[Any]:
    brain: Brain[Any] = import_module(f"{package_of(name)}.ai.player").BRAIN
    return brain
