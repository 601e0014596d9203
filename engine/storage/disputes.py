"""Where the rules and a recorded game disagree, for those who read it to find out why."""

from typing import Any, NamedTuple

from engine.core.rules import GameState
from engine.match.history import Position


class Dispute(NamedTuple):
    position: Position[Any] | None
    """Where the step started. The deal has none."""
    state: GameState | None = None
    """What the rules make of the event, against its digest. None if they refuse it."""
    event: str = ""
    """With a state: which event, in words."""
