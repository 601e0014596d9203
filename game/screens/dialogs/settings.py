"""The settings dialog. Each change takes effect, and is saved, at once."""

from functools import partial

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, choices

_SWITCHES = {
    "fullscreen": ("Full screen", "F11 does this anywhere."),
    "tabletop": (
        "Tabletop mode",
        "For a screen that lies flat: in Zero-Day Attack each panel faces its player.",
    ),
    "light_theme": ("Light theme", "Dark on light, for a bright room."),
    "patterns": ("Colour-blind marks", "Give each colour its own pattern or shape as well."),
    "motion": ("Motion", "Slide and turn things, rather than jump."),
    "confirm": (
        "Ask before grave actions",
        "Say what an action such as a breach will do, before it is taken.",
    ),
    "draw_pause": ("Pause before the draw", "In Zero Day, the last action of a turn waits for Draw cards."),
    "previews": ("Score previews", "In Zero-Day Attack, pointing at an action shows the scores it gives."),
    "deductions": ("Notebook deductions", "In z3r0d4y, a Hacker's notebook shows the possible credentials."),
    "sound": ("Sound", "A short one for each action."),
}
_VOLUMES = {str(volume): f"{volume}%" for volume in range(20, 101, 20)}
_ROW = 76


class SettingsDialog(Dialog):
    asks = False

    def __init__(self, app: Program) -> None:
        super().__init__(app, "Settings")

    def size(self) -> tuple[float, float]:
        return 840, _ROW * (len(_SWITCHES) + 1) - 16

    def fill(self, scene: Scene, room: Rect) -> None:
        *rows, last = room.inset(-16, -8).rows(len(_SWITCHES) + 1, 4)
        for (key, (label, meaning)), row in zip(_SWITCHES.items(), rows, strict=True):
            on = getattr(self.app.settings, key)
            flip = Command(label, partial(self.app.change_settings, **{key: not on}), key=key)
            _draw_switch(scene, flip, meaning, row, on=on)
        scene.text("Volume", (room.x, last.centre[1]), bold=True)
        steps = Rect(room.right - 480, last.centre[1] - 24, 480, 48)
        volume = str(self.app.settings.volume)
        choices(scene, "volume", steps, _VOLUMES, volume, self._set_volume, "", theme.SMALL)
        scene.default_focus = "close"

    def _set_volume(self, value: str) -> None:
        self.app.change_settings(volume=int(value), sound=True)
        self.app.sound("place")


def _draw_switch(scene: Scene, flip: Command, meaning: str, row: Rect, *, on: bool) -> None:
    """The whole row can be pressed."""
    if scene.control(flip.control(row, "button")):
        scene.box(row, theme.RAISED, radius=12)
    x, y = row.x + 16, row.centre[1]
    scene.text(flip.label, (x, y - 14), bold=True)
    scene.text(meaning, (x, y + 15), theme.SMALL, theme.MUTED, width=row.w - 128)
    track = Rect(row.right - 80, y - 18, 64, 36)
    scene.box(track, theme.ACCENT if on else None, None if on else theme.FAINT, radius=18)
    knob = (track.right - 18 if on else track.x + 18, y)
    scene.disc(knob, 13 if on else 9, theme.BACKGROUND if on else theme.FAINT)
