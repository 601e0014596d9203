"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.games.attack.state import Phase, State


def luck(before: State, after: State, name: Namer) -> str | None:
    player = before.active.player
    if before.phase is Phase.SETUP:
        return None if after.phase is not Phase.PLAY else "The tiles kept from both hands were turned up."
    if len(after.deck) < len(before.deck):
        return f"{name(player)} drew tile {before.deck[0]}."
    return None
