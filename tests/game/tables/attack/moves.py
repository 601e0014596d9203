"""Zero-Day Attack's actions, as a person makes them."""

from engine.games.attack.tiles import lowest_angle


def play(user, line, press=None, dragging=False):
    """Make the action with `press`, which takes the key of a control: by default, a click."""
    press = press or user.click
    player, verb, *words = line.replace(":", "").split()
    if "unveil" in user.controls:
        press("unveil")
    if verb in ("open", "place"):
        tile, cell, degrees = words[:3]
        press(f"tile:{tile}")
        for _ in range(lowest_angle(int(tile), int(degrees)) // 90):
            press(f"{player}:rotate")
        user.drag(f"tile:{tile}", f"cell:{cell}") if dragging else press(f"cell:{cell}")
        if verb == "open":
            press(f"tile:{words[-1]}")
    elif verb == "move":
        node = f"node:{words[0]}"
        if node not in user.controls:  # It is out of reach, or a tile is in hand.
            press("token")
        user.drag("token", node) if dragging else press(node)
    elif verb == "steal":
        press(f"tile:{words[0]}")
    elif verb == "discard":
        press(f"tile:{words[0]}")
        press(f"{player}:discard")
    else:
        press(f"{player}:{verb}")
    if "confirm" in user.controls:
        press("confirm")
