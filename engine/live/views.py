"""What a live game tells one seat. It is plain data, which survives JSON; actions are in notation."""

from typing import Any

from engine.core.values import Value


class Offer(Value):
    """To undo or redo."""

    seat: str | None
    """The person whose action it is."""
    refusal: str | None


class Question(Value):
    """Whether an action may be taken back."""

    asker: str
    waiting_for: tuple[str, ...]


class Takeback(Value):
    """Of an action that had revealed something."""

    seat: str
    at: int
    """How many actions there were before it."""
    action: str


class Hint(Value):
    action: str | None
    """None while the computer thinks."""
    why: str
    plan: tuple[str, ...] = ()
    """The actions meant for the turn, this one first."""


class Proposal(Value):
    person: str
    """Who must agree."""
    steps: tuple[str, ...]
    """One action, or a run of them that is all the same favour, such as a pawn's journey."""
    why: str


class Talk(Value):
    """Between people and their computer teammates."""

    proposal: Proposal | None
    plan: tuple[str, ...]
    """What the computer whose turn it is has still to do, as far as it may say."""
    asks: tuple[tuple[str, dict[str, Any]], ...]
    """Each a computer, and what it would like of a person."""
    aside: str
    """Why a computer took the last action out of turn."""
    requests: tuple[dict[str, Any], ...]
    """What people have asked of the computers."""
    always_agree: tuple[str, ...]
    stopped: bool = False
    """Whether the teammate whose turn it is is a bot that has failed."""


class LiveView(Value):
    game: str
    seat: str
    revision: int
    """It rises whenever the position changes, by undo too."""
    played: bool
    """Whether that change was an action, and so is to be shown happening."""
    foreseen: bool
    """Whether that action was in sight already, in the pause before its draw."""
    position: dict[str, Any]
    history: tuple[str, ...]
    takebacks: tuple[Takeback, ...]
    waiting: str | None
    """Why the player to move cannot act, if that is a person."""
    draws_next: str | None
    """In the pause before a draw, the seat that ends it."""
    holding: tuple[str, ...]
    passing: bool
    """Whether the player to move is about to be answered for, and so is not to be asked."""
    undo: Offer
    redo: Offer
    question: Question | None
    paused: bool
    clocks: tuple[int, ...]
    """The milliseconds that each seat had left when this was sent. Empty for a game without."""
    clock_runs: bool
    hint: Hint | None
    hint_refusal: str | None
    talk: Talk | None
