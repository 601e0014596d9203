"""A setting that shows its value, and keeps the other values in a list."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.screens.dialogs.menu import Menu
from game.screens.layer import Program
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.widgets import Command, keys_only


def field(scene: Scene, command: Command, rect: Rect, *, faint: bool = False) -> None:
    """A button whose label is a value. Its icon tells how that is changed."""
    if command.refusal:
        keys_only(scene, command)
        scene.text(command.label, (rect.x + 20, rect.centre[1]), colour=theme.MUTED, width=rect.w - 40)
        return
    hot, y = scene.control(command.control(rect, "button")), rect.centre[1]
    scene.box(rect, theme.mix(theme.RAISED, theme.bright(theme.ACCENT), 0.24 * hot), radius=12)
    scene.text(
        command.label, (rect.x + 20, y), colour=theme.MUTED if faint else theme.TEXT, width=rect.w - 80
    )
    scene.draw(icon(command.icon or "down", theme.MUTED), Rect.around((rect.right - 32, y), 24))


def values(key: str, labels: Mapping[str, str], choose: Callable[[str], object]) -> list[Command]:
    return [Command(label, partial(choose, value), key=f"{key}:{value}") for value, label in labels.items()]


def drop_down(app: Program, title: str, key: str, listed: Sequence[Command], chosen: str) -> Command:
    """For a `field`. Each of the `listed` has the key `key:value`, and one value is `chosen`."""
    current = f"{key}:{chosen}"
    label = next((each.label for each in listed if each.key == current), title)
    return Command(label, lambda: app.open(Menu(app, title, listed, current)), key=key)
