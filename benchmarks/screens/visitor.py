"""Somebody who walks through the program by its controls, with no window."""

from collections.abc import Callable, Iterator
from time import monotonic, sleep
from typing import TypeAlias

from engine import Match, load
from engine.core.game import EVERYTHING
from engine.storage.text import read_text, write_text
from game.library.saves import examples_folder
from game.shell.app import App

_NAMES = ("Ada", "Grace", "Linus", "Joan")
_PATIENCE = 120


class Visitor:
    def __init__(self) -> None:
        self.app = App()
        self.app.go_home()

    def press(self, *keys: str) -> None:
        """Controls, by their keys. Each must be in sight."""
        for key in keys:
            self.rest()
            control = self.app.scene.controls[key]
            assert control.kind != "keys", f"{key} is absent"
            self.app.input.activate(control)
            self.app.refresh()

    def key(self, *keys: str) -> None:
        for key in keys:
            self.rest()
            self.app.key(key)

    def rest(self, seconds: float = 2) -> None:
        """Long enough for what moves to stop."""
        for _ in range(2):
            self.app.tick(seconds / 2)
            self.app.refresh()
            _ = self.app.scene

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = monotonic() + _PATIENCE
        while not condition():
            assert monotonic() < deadline, "it never happened"
            sleep(0.01)
            self.rest(0.5)


Tour: TypeAlias = Callable[[Visitor], Iterator[str]]
"""It goes from screen to screen, and yields the name of each."""


def example(game: str, name: str) -> Match:
    return load(examples_folder() / game / f"{name}.txt")


def taken_over(game: str, name: str, actions: int | None = None, **tags: str) -> Match:
    """An example up to that many actions, with people in its seats."""
    whole = example(game, name)
    kept = {key: value for key, value in whole.tags.items() if not key.endswith("-seat")}
    names = {f"{seat}-name": person for seat, person in zip(whole.players, _NAMES, strict=False)}
    whole.tags = kept | names | {key.replace("_", "-"): value for key, value in tags.items()}
    line = whole.history.current.line()
    return read_text(write_text(whole, line[-1 if actions is None else actions], EVERYTHING))
