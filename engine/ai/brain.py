"""What a game's computer player supplies. Hints, reviews, the bot and computer seats are built on this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from importlib import import_module
from math import exp
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from engine.ai.contrast import Measures, contrast
from engine.ai.talk import NO_WISHES, Favour, Request, Wishes
from engine.ai.win_chance import WinChance
from engine.core.events import Event
from engine.core.game import Outcome
from engine.core.registry import package_of
from engine.core.words import listed
from engine.match.view import SeatView

S = TypeVar("S")
Namer = Callable[[str], str]
"""What to call a seat."""


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class Advice(NamedTuple):
    action: Event
    why: str
    """One short sentence for a player, which tells nothing that their view hides."""
    plan: tuple[Event, ...] = ()
    """The actions meant for the rest of the turn, this one first. Empty if it looks no further."""
    asks: tuple[Request, ...] = ()
    """What it would like of its teammates."""


class Assessment(NamedTuple):
    chances: Mapping[str, float]
    """Each side's chance to win from here, from 0 to 1. A draw counts as a shared win."""
    best: Advice
    """If the action that was played lost anything, the reason sets the two against each other."""
    loss: float
    """How much of its side's chance the action that was played gave away, against the best."""


class Course(NamedTuple, Generic[S]):
    """A way to play the rest of a turn, up to anything that the mover cannot foresee."""

    actions: tuple[Event, ...]
    chance: float
    """Of the mover's side."""
    why: str
    after: S
    """What the mover can tell of the position that it leads to."""


class Brain(ABC, Generic[S]):
    """It is given only the view of the player to move, and `rng` is its only source of variety.

    A level is an amount of work, never of time, so the same view and seed give the same answer anywhere.
    """

    win_chance: WinChance[S]
    ratings: Mapping[str, int] = MappingProxyType({})
    """An Elo-like figure for each level of the game's ladder, the weakest first. Empty if it has none."""
    aliases: Mapping[str, str] = MappingProxyType({})
    """The level of the ladder for which each of 'easy', 'medium' and 'hard' stands."""

    @abstractmethod
    def advise(self, seen: S, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        """An action at one of the game's levels, other than 'random'. Only teammates have wishes."""

    def believed(self, view: SeatView[Any]) -> Any:
        """The state that `advise` is given: the view's, with what the seat infers from past actions."""
        return view.state

    def interject(
        self, seen: S, seat: str, level: str, rng: Random, wishes: Wishes = NO_WISHES
    ) -> Advice | None:
        """What this seat, whose view it is, would do now although it is not to move."""
        return None

    def favour(self, action: Event) -> Favour | None:
        """What another seat must agree to before this action is taken."""
        return None

    def requests(self, seen: S, seat: str) -> list[Request]:
        """All that a person with this view may ask of a computer teammate in that seat."""
        return []

    def aloud(self, advice: Advice, heard: S, proposed: bool) -> Advice:
        """Without whatever is secret from a listener, whose view is `heard`. A `proposed` action is shown."""
        return Advice(advice.action, "")

    @abstractmethod
    def courses(self, seen: S, rng: Random, also: Event | None = None) -> list[Course[S]]:
        """The best first. Only its chance, and that of the first to start with `also`, need be exact.

        With none that starts with `also`, that action is one which the computer cannot judge.
        """

    @abstractmethod
    def reply(self, course: Course[S], rng: Random) -> tuple[Event, ...]:
        """The next player's expected turn, as far as it does not depend on what is hidden."""

    @abstractmethod
    def measures(self, state: S, side: str, name: Namer) -> Measures:
        """The figures by which a player would tell that one position suits this side better than another."""

    @abstractmethod
    def luck(self, before: S, after: S, name: Namer) -> str | None:
        """What chance or a hidden card brought between two whole states, as a sentence."""

    def outlook(self, course: Course[S], side: str, rng: Random) -> Measures:
        return self.measures(course.after, side, str.capitalize)

    def side_of(self, player: str) -> str:
        return player

    def assess(self, seen: S, played: Event | None, rng: Random) -> Assessment:
        """Judge a position and the action taken in it. A review calls this for every action of a game."""
        courses, chances = self.courses(seen, rng, played), self.win_chance.chances(seen)
        best = courses[0]
        taken = next((course for course in courses if course.actions[0] == played), best)
        if taken.chance >= best.chance:
            return Assessment(chances, Advice(taken.actions[0], taken.why), 0.0)
        why = self._why_better(best, taken, rng)
        return Assessment(chances, Advice(best.actions[0], why), best.chance - taken.chance)

    def _why_better(self, best: Course[S], taken: Course[S], rng: Random) -> str:
        side, rest = self.side_of(best.actions[0].actor), [f"'{action}'" for action in best.actions[1:]]
        subject = f"With {listed(rest, 'and')} to follow, it" if rest else "It"
        odds = f"a chance of {best.chance:.0%}, not {taken.chance:.0%}"
        if points := contrast(self.outlook(best, side, rng), self.outlook(taken, side, rng)):
            return f"{subject} leaves {points}: {odds}."
        return f"{subject} does better in the play that follows: {odds}."

    def final_chances(self, players: tuple[str, ...], outcome: Outcome) -> Mapping[str, float]:
        winners = outcome.winners or players
        return {player: (player in winners) / len(winners) for player in players}


def find_brain(name: str) -> Brain[Any]:
    brain: Brain[Any] = import_module(f"{package_of(name)}.ai.player").BRAIN
    return brain
