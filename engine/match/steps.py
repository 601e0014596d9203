"""What an action leads to: the action itself, then the chance events that it calls for."""

from functools import lru_cache

from engine.core.events import Event
from engine.core.game import AnyGame, Game
from engine.core.rules import S
from engine.core.words import plain
from engine.errors import UnreadableError
from engine.match.chance import dice, roll_chance
from engine.match.history import History, Position


def read_action(game: AnyGame, action: Event | str, mover: str) -> Event:
    if isinstance(action, str):
        return _parse(game, action, mover)
    if not isinstance(action, Event):
        raise UnreadableError(f"an action is a line of notation, such as legal() lists, not {action!r:.40}")
    return action


def steps_from(
    game: Game[S], history: History[S], here: Position[S], action: Event, seed: str | None
) -> list[tuple[Event, S]]:
    """Each event with the state after it. Nothing is recorded."""
    state = game.apply(here.state, action)
    steps = [(action, state)]
    if not state.chance_due:
        return steps
    # An action that was undone comes out as it did before, so undo cannot reroll a shuffle.
    for event in next((each.events[1:] for each in history.tried(here) if each.action == action), ()):
        state = game.apply(state, event)
        steps.append((event, state))
    return steps + roll_chance(game, state, dice(seed, here.depth + 1))


@lru_cache(maxsize=4096)
def _parse(game: AnyGame, action: str, mover: str) -> Event:
    text = plain(action)
    return game.parse(text if ":" in text else f"{mover}: {text}")
