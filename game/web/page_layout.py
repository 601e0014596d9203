"""Scenes and commands as the parts of a snapshot, with a note of what each of their buttons does."""

from collections.abc import Container, Iterable
from math import inf

from engine.core.words import sentence
from game.library.settings import Settings
from game.tables.upright import Pane
from game.ui.art import paint_text
from game.ui.bubbles import key_name
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, keys_only
from game.web.snapshot import Button, Drawing, Panel

_BROWSERS_OWN = ("enter", "space", "tab", "up", "down", "left", "right", "home", "end")


class Layout:
    def __init__(self, settings: Settings, now: float, hot: str | None) -> None:
        self.scene = Scene(settings, now, hot)
        """It has the controls and shortcuts of every part, and no pictures."""
        self.offered: Container[str] = ()
        self.hinted: Container[str] = ()
        self.stale_at = inf

    @property
    def keys(self) -> tuple[str, ...]:
        own = (key for control in self.scene.controls.values() for key in control.shortcuts)
        return tuple(sorted({*self.scene.shortcuts, *own}.difference(_BROWSERS_OWN)))

    def panel(self, pane: Pane, *, read_out: bool = False) -> Panel:
        whole = self.scene
        pane.draw(scene := Scene(whole.settings, whole.now, whole.hot), Rect(0, 0, pane.width, pane.height))
        whole.controls |= scene.controls
        whole.shortcuts |= scene.shortcuts
        self.stale_at = min(self.stale_at, scene.stale_at)
        stamps = (*scene.stamps, *(mover.stamp for mover in scene.movers if mover.opacity == 1))
        texts = (str(each.art.arguments[0]) for each in stamps if read_out and each.art.painter is paint_text)
        lit = set(scene.lit)
        buttons = tuple(
            Button(
                control.key,
                *_name_and_tip(control),
                Rect(*(round(side, 1) for side in control.rect)),
                primary=control.key == scene.default_focus,
                offered=control.key in self.offered or control.rect in lit,
                hinted=control.key in self.hinted and not scene.spotlit,
                refused=bool(control.refusal),
                repeats=control.repeats,
                pointer_only=not control.focusable,
            )
            for control in scene.controls.values()
            if control.kind != "keys"
        )
        drawing, words = Drawing(stamps), " ".join(texts)
        return Panel(pane.title, pane.width, pane.height, drawing, buttons, pane.titled, pane.focus, words)

    def buttons(self, commands: Iterable[Command]) -> tuple[Button, ...]:
        """Those that do not apply are absent, and their keys say why."""
        buttons = []
        for command in commands:
            control = command.control(Rect(0, 0, 0, 0), "keys" if command.refusal else "button")
            self.scene.control(control)
            if not command.refusal:
                buttons.append(
                    Button(
                        control.key,
                        *_name_and_tip(control),
                        primary=command.primary,
                        offered=control.key in self.offered,
                        hinted=control.key in self.hinted,
                        repeats=command.repeats,
                    )
                )
        return tuple(buttons)

    def put_away(self, commands: Iterable[Command]) -> None:
        keys_only(self.scene, *commands)

    def cover(self) -> None:
        """Put all so far out of reach, for a dialog."""
        self.scene.seize()
        self.offered = self.hinted = ()


def _name_and_tip(control: Control) -> tuple[str, str]:
    name = control.label or control.tip or control.key
    tip = sentence(control.refusal) if control.refusal else control.tip * (control.tip != name)
    key = f" ({key_name(control.shortcuts[0], 'Ctrl')})" if control.shortcuts else ""
    return name, (tip or name * bool(key)) + key
