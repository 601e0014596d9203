"""What a review says of a game."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.ai.brain import Advice, Reason
from engine.core.events import Event

Cause = Literal["mistake", "luck", "play"]
"""Luck is a draw, a shuffle or something hidden. Play is what is neither that nor a mistake."""
_GRADES = ((0.25, "Blunder", "??"), (0.1, "Mistake", "?"), (0, "Inaccuracy", "?!"))


class Mistake(NamedTuple):
    at: int
    """The position, as a number of actions, in which it was made."""
    played: Event
    better: Advice
    """The hint. If the mistake was made `out_of_turn`, that is another seat's action: waiting was better."""
    best_chance: float
    """The graph's point at `at`, for the player's side."""
    played_chance: float
    """The graph's next point, unless `luck` comes between."""
    why: Reason
    luck: str = ""
    """What then took the graph from `played_chance` to its next point."""
    hindsight: str = ""
    """Where the graph knows more than the player could, a sentence that says so."""

    @property
    def loss(self) -> float:
        return round(self.best_chance - self.played_chance, 2)

    @property
    def out_of_turn(self) -> bool:
        return self.played.actor != self.better.action.actor

    @property
    def resigns(self) -> bool:
        return self.played.verb == "resign"

    @property
    def grade(self) -> str:
        return next(word for least, word, _ in _GRADES if self.loss >= least)

    @property
    def sign(self) -> str:
        return next(sign for least, _, sign in _GRADES if self.loss >= least)


class Fall(NamedTuple):
    at: int
    """The position in which the action that brought it, or most of it, was taken."""
    side: str
    size: float
    cause: Cause
    why: str


class Swing(NamedTuple):
    """A turn that decided the game."""

    at: int
    """The position in which the action that did most was taken."""
    player: str
    side: str
    before: float
    after: float
    """The side's chances, as the graph has them."""
    cause: Cause
    why: str


class Find(NamedTuple):
    """An action as good as the hint, where the others were worse."""

    at: int
    played: Event
    why: str


class Review(NamedTuple):
    chances: list[Mapping[str, float]]
    """The graph: each side's chance in each position of the line, in whole hundredths."""
    mistakes: list[Mistake]
    """All of them, the costliest first."""
    falls: list[Fall]
    """The large ones, in the order of play."""
    accuracy: Mapping[str, int]
    """From 0 to 100, for each seat."""
    deciding: list[Swing]
    """Up to three, in the order of play."""
    finds: Mapping[str, Find]
    """The best of each seat that has one."""
    ending: str
    """How the game ended. It is empty if it has not."""
