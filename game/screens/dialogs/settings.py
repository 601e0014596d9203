"""The settings dialog. Each change takes effect, and is saved, at once."""

from functools import partial

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import button, choices, form_row

_SWITCHES = {
    "fullscreen": ("Full screen", "Fill the screen. F11 does this anywhere."),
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
    "sound": ("Sound", "Play short sounds, or mute them."),
}
_VOLUMES = {str(volume): f"{volume}%" for volume in range(20, 101, 20)}
_LABEL_WIDTH = 350


class SettingsDialog(Dialog):
    def __init__(self, app: Program) -> None:
        super().__init__(app, "Settings")

    def size(self) -> tuple[float, float]:
        return 860, 72 * (len(_SWITCHES) + 2)

    def fill(self, scene: Scene, room: Rect) -> None:
        *rows, volume, last = room.rows(len(_SWITCHES) + 2, 14)
        for (key, (label, tip)), row in zip(_SWITCHES.items(), rows, strict=True):
            chosen = "on" if getattr(self.app.settings, key) else "off"
            rect = form_row(scene, row, label, label_width=_LABEL_WIDTH)
            choices(scene, key, rect, {"on": "On", "off": "Off"}, chosen, partial(self._switch, key), tip)
        rect = form_row(scene, volume, "Volume", label_width=_LABEL_WIDTH)
        choices(
            scene,
            "volume",
            rect,
            _VOLUMES,
            str(self.app.settings.volume),
            self._set_volume,
            "How loud sounds are.",
        )
        button(
            scene, self.cancel("Done", primary=True)._replace(tip="Close the settings."), last.columns(3)[2]
        )

    def _switch(self, key: str, value: str) -> None:
        self.app.change_settings(**{key: value == "on"})

    def _set_volume(self, value: str) -> None:
        self.app.change_settings(volume=int(value), sound=True)
        self.app.sound("place")
