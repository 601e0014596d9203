"""Actions as a person makes them at a table that uses a Picker."""


def presses_for(picker, action):
    paths = (path for path in picker.paths if path.events == (action,))
    return next(([press.key for press in path.presses] for path in paths), [])


def play(user, line, press=None):
    """Make the action with `press`, which takes the key of a control: by default, a click."""
    press, screen = press or user.click, user.app.screen
    action = screen.game.parse(line)
    if "skip" in user.controls:
        press("skip")
    if screen.now < screen.table.settles_at:
        user.frame(screen.table.settles_at - screen.now + 0.1)
    needs_a_look = "unveil" not in user.controls and not presses_for(screen.table.picker, action)
    if needs_a_look and f"look:{action.actor}" in user.controls:
        press(f"look:{action.actor}")
    if "unveil" in user.controls:
        press("unveil")
    picker, before = screen.table.picker, screen.match.history.current
    keys = presses_for(picker, action)
    assert keys, f"no presses lead to {line}"
    while screen.match.history.current is before and user.app.layers[-1] is screen:
        taken = len(picker.pressed)
        while keys[taken] not in user.controls and "more" in user.controls:
            press("more")
        press(keys[taken])
        if len(picker.pressed) <= taken:
            break
    if "confirm" in user.controls:
        press("confirm")
    if screen.live.pauses.draws_next:
        if "skip" in user.controls:
            press("skip")
        press("draw")
