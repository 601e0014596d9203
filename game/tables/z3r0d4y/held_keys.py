"""Without undo, a key that is played stays played. So picked keys wait here, until they are sent."""

from engine.core.events import Event
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import State


class HeldKeys:
    def __init__(self) -> None:
        self.keys: list[Event] = []
        self._hack: tuple[int, int] | None = None

    def toggle(self, key: Event) -> None:
        self.keys = [each for each in self.keys if each != key] if key in self.keys else [*self.keys, key]

    def laid_on(self, state: State) -> State:
        """As if they had been played. Those of an earlier hack, or with no room left, are dropped."""
        hack = state.turn.number, len(state.notes)
        waiting, self.keys, self._hack = self.keys * (hack == self._hack), [], hack
        for key in waiting:
            if not GAME.refusal(state, key):
                self.keys.append(key)
                state = GAME.apply(state, key)
        return state
