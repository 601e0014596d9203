"""Who sees what."""

from engine.core.events import Event
from engine.games.attack.events import Open, Shuffle
from engine.games.attack.state import Phase, Side, State, both_opened
from engine.games.attack.tiles import DECK_TILES, HIDDEN


def view(state: State, player: str) -> State:
    """The deck's order is always hidden, and the other hand until both players have opened."""

    def seen(side: Side) -> Side:
        if side.player == player or both_opened(state):
            return side
        return side.replace(pool=(HIDDEN,) * len(side.pool))

    return state.replace(
        deck=(HIDDEN,) * len(state.deck), active=seen(state.active), waiting=seen(state.waiting)
    )


def pooled(seen: State, other: State, seat: str) -> State:
    if other.active.player == seat:
        return seen.replace(active=other.active)
    return seen.replace(waiting=other.waiting)


def view_event(event: Event, player: str) -> Event:
    if isinstance(event, Shuffle):
        return event.replace(tiles=(HIDDEN,) * len(event.tiles))
    if isinstance(event, Open) and event.actor != player:
        return event.replace(returned=HIDDEN)
    return event


def reveals(before: State, after: State) -> bool:
    drew = len(after.deck) < len(before.deck)
    # A finished game can be replayed with the deck face up.
    ended_early = after.phase is Phase.OVER and bool(after.deck)
    return drew or ended_early or both_opened(before) != both_opened(after)


def unseen_tiles(seen: State) -> list[int]:
    """The tiles that a view hides, in numerical order."""
    shown = {
        *seen.active.pool,
        *seen.waiting.pool,
        *seen.discarded,
        *(tile for tile, _, _ in seen.board.tiles()),
    }
    return [tile for tile in DECK_TILES if tile not in shown]
