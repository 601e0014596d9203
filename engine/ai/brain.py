"""What a game's computer player supplies. Hints, reviews, the bot and computer seats are built on this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from math import exp
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from engine.ai.talk import NO_WISHES, Favour, Request, Wishes
from engine.ai.win_chance import WinChance
from engine.core.events import Event
from engine.core.game import Outcome
from engine.core.registry import package_of
from engine.match.view import SeatView

S = TypeVar("S")
Namer = Callable[[str], str]
"""What to call a seat."""
TOP_LEVEL = "hard"
"""It gives the hints, and judges every action."""
MOST_WORDS = 30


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


class Reason(NamedTuple):
    """What the better action wins, or what the played one allowed, and what the table shows for it."""

    words: str
    """At most `MOST_WORDS`, with no notation and no decimals. A seat is its capitalised name."""
    path: tuple[str, ...] = ()
    """Of the game's `places`, to be joined in this order."""
    rings: tuple[str, ...] = ()
    """Of the game's `places`."""
    reply: tuple[Event, ...] = ()
    """The other side's actions that punish, once the played turn is over. To be drawn, not played."""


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
    def judge(self, seen: S, rng: Random, asked: Event | None = None, rivals: int = 0) -> list[Course[S]]:
        """The top level's judgement, for about the work of one hint. Each course has another first action.

        The first starts with what `advise` gives at `TOP_LEVEL` with the same dice, and neither it nor its
        chance depends on the other arguments. One starts with `asked`, which is any legal action of the
        mover's but resigning. The rest are the next best: `rivals` of them, and any that cost no more work.
        """

    def judge_interjection(self, seen: S, action: Event, rng: Random) -> tuple[Course[S], Course[S]]:
        """Waiting, which has no actions, and then this action out of turn. The view is its actor's."""
        waiting = Course((), self.win_chance.chances(seen)[self.side_of(action.actor)], "", seen)
        return waiting, waiting._replace(actions=(action,))

    def why_better(self, seen: S, best: Course[S], taken: Course[S], rng: Random) -> Reason:
        """Asked only where `taken` is clearly worse. By default, what the hint says for itself."""
        return Reason(best.why)

    def outlook(self, seen: S, best: Course[S]) -> str:
        """What the hint's whole turn does, to follow 'Red can'. It explains the graph's jumps."""
        return ""

    @abstractmethod
    def reply(self, course: Course[S], rng: Random) -> tuple[Event, ...]:
        """The next player's expected turn, as far as it does not depend on what is hidden."""

    @abstractmethod
    def luck(self, before: S, after: S, name: Namer) -> str | None:
        """What a draw, a shuffle or something hidden brought between two whole states, if anything."""

    def account(self, states: Sequence[S]) -> str:
        """What a finished game came down to, beyond its verdict, from each of its whole states."""
        return ""

    def side_of(self, player: str) -> str:
        return player

    def final_chances(self, players: tuple[str, ...], outcome: Outcome) -> Mapping[str, float]:
        winners = outcome.winners or players
        return {player: (player in winners) / len(winners) for player in players}


def find_brain(name: str) -> Brain[Any]:
    brain: Brain[Any] = import_module(f"{package_of(name)}.ai.player").BRAIN
    return brain
