"""The dialog for the clocks: a preset, or any time for each seat."""

from functools import partial

from engine.match.time_control import TimeControl, read_time_controls, write_time_controls
from game.library.setup import Setup
from game.screens.dialogs.text_entry import TextEntry
from game.screens.new_game.terms import TermsDialog
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, form_row

_PRESETS = {"": "None"} | {clock: clock for clock in ("3+2", "5+3", "10+5", "15+10")}
_MOST = 999
_HOW = "Minutes for each player, plus seconds for each finished turn. Whoever runs out of time loses."


class ClockDialog(TermsDialog):
    heading, key = "Clock", "clock"
    _unequal = False

    @classmethod
    def label(cls, setup: Setup) -> str:
        clock = setup.tags.get("clock")
        return clock.replace(",", " and ") if clock else "No clock"

    @property
    def controls(self) -> tuple[TimeControl, ...]:
        clock = self.tags.get("clock")
        return read_time_controls(clock, len(self.setup.players)) if clock else ()

    def enter(self) -> None:
        self._unequal = len(set(self.controls)) > 1

    def size(self) -> tuple[float, float]:
        return 900, 514

    def fill(self, scene: Scene, room: Rect) -> None:
        presets, ways, *rows = room._replace(h=312).rows(4, 16)
        self.choice(scene, presets, "Presets", "clock", _PRESETS, "")
        left, right = form_row(scene, ways, "Your own", label_width=150).columns(2, 8)
        refusal = None if self.controls else "choose a clock first"
        tip = "Give each player a time of their own."
        unequal = Command("Unequal times", self._toggle_unequal, tip, refusal=refusal, key="unequal")
        button(scene, unequal, left, chosen=self._unequal and not refusal)
        button(scene, Command("Type a clock…", self._ask, "Such as 2.5+1, or 5+3,10+0.", key="type"), right)
        for index, control in enumerate(self.controls[: None if self._unequal else 1]):
            seat = self.setup.players[index]
            label, colour = (seat.capitalize(), table_class(self.setup.name).colour(seat))
            rect = form_row(
                scene, rows[index], *((label, colour) if self._unequal else ("Each", theme.TEXT)), 150
            )
            minutes, seconds = rect.columns(2, 48)
            self._stepper(scene, minutes, index, "minutes", f"{control.minutes:g} min", 1)
            self._stepper(scene, seconds, index, "increment", f"+ {control.increment} s a turn", 0)
        self.footer(scene, room, _HOW)

    def _stepper(self, scene: Scene, rect: Rect, index: int, field: str, text: str, least: int) -> None:
        control = self.controls[index]
        scene.text(text, rect.centre, align="centre", width=rect.w - 160)
        for sign, step, x in (("−", -1, rect.x), ("+", 1, rect.right - 72)):
            value = getattr(control, field) + step
            command = Command(
                sign,
                partial(self._set, index, control._replace(**{field: value})),
                f"One {'minute' if field == 'minutes' else 'second'} {'more' if step > 0 else 'less'}.",
                refusal=None if (value >= least if step < 0 else value <= _MOST) else "it goes no further",
                key=f"{field}:{index}:{'more' if step > 0 else 'less'}",
                repeats=True,
            )
            button(scene, command, rect._replace(x=x, w=72), size=theme.LARGE)

    def _set(self, index: int, control: TimeControl) -> None:
        each = enumerate(self.controls)
        self.tags["clock"] = write_time_controls(
            tuple(old if self._unequal and at != index else control for at, old in each)
        )

    def _toggle_unequal(self) -> None:
        self._unequal = not self._unequal
        self._set(0, self.controls[0])

    def _ask(self) -> None:
        title = "Minutes+seconds, such as 5+3"
        self.app.open(TextEntry(self.app, title, self.tags.get("clock", ""), self._typed, 30))

    def _typed(self, text: str) -> None:
        self.tags["clock"] = text and write_time_controls(read_time_controls(text, len(self.setup.players)))
        self.enter()
