"""The taps that make each action on a phone."""

from engine.games.attack.events import Laying


def make(action, tap, prompt):
    """By the names of what is tapped, and by what the prompt says."""
    player, verb, *words = action.line.replace(":", "").split()
    if isinstance(action, Laying):
        tap(f"Tile {action.tile}")
        tap(f"Cell {words[1]}")
        if verb == "open":
            tap(f"Tile {action.returned}")
        for _ in range(3):
            if (f"turned {action.degrees}°" if action.degrees else "unturned") not in prompt():
                tap(f"Cell {words[1]}")
        tap(f"{verb.capitalize()} on {words[1]}")
    elif verb == "move":
        tap(f"Node {words[0]}")
        tap(f"Move to {words[0]}")
    elif verb == "steal":
        tap(f"{'Red' if player == 'blue' else 'Blue'}'s tile {words[0]}")
        tap(f"Steal tile {words[0]}")
    elif verb == "discard":
        tap(f"Tile {words[0]}")
        tap("Discard")
    else:
        tap({"draw": "Draw", "end": "End turn"}[verb])
