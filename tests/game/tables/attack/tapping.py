"""The taps that make each action on a phone."""

from engine.games.attack.events import Laying


def make(action, tap, prompt):
    """`tap` takes the keys of controls. A tile is turned until the `prompt` says that it lies right."""
    verb, *words = action.line.split()[1:]
    if isinstance(action, Laying):
        cell = f"cell:{words[1]}"
        tap(f"tile:{action.tile}", cell)
        if verb == "open":
            tap(f"tile:{action.returned}")
        for _ in range(3):
            if (f"turned {action.degrees}°" if action.degrees else "unturned") not in prompt():
                tap(cell)
        tap("make")
    elif verb == "move":
        tap(f"node:{words[0]}", "make")
    elif verb in ("steal", "discard"):
        tap(f"tile:{action.tile}", "make" if verb == "steal" else "discard")
    else:
        tap(verb)
