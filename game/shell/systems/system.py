"""What the window asks of a system, and the answers that most systems share."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

import pyglet
from PIL.Image import Image

from game.shell.placement import Monitor
from game.ui.geometry import Rect


class System:
    """Windows and screens are pyglet's. Each system has classes of its own for them, hence the `Any`."""

    dpi_scaling: ClassVar[Literal["real", "stretch"]] = "real"
    """The mode in which pyglet measures screens, windows and the pointer all in one unit."""
    command_key: ClassVar[str] = "Ctrl"
    """What a player calls the key that is 'ctrl' in a shortcut."""
    chords: ClassVar[Mapping[str, str]] = {}
    """Those that stand for another shortcut here."""
    full_screen_hides_dialogs: ClassVar[bool] = False
    no_display_advice: ClassVar[str] = "run this in a desktop session"
    no_opengl_advice: ClassVar[str] = "update the graphics driver"
    no_library_advice: ClassVar[str] = "install the game again"

    def before_arcade(self) -> None:
        """Set the options that pyglet reads while it is being imported."""

    def attach(self, window: Any) -> None:
        """Make up for what pyglet's new window does wrong here."""

    def detach(self) -> None:
        """The window has closed."""

    def run(self) -> None:
        """The event loop, which draws nothing by itself."""
        pyglet.app.run(None)

    def monitor(self, screen: Any) -> Monitor:
        area = Rect(screen.x, screen.y, screen.width, screen.height)
        return Monitor(area, area, screen.get_scale())

    def set_fullscreen(self, window: Any, screen: Any | None) -> None:
        """Fill this screen. With none, be a window again."""
        window.set_fullscreen(screen is not None, screen)

    def icon(self, picture: Image) -> Any:
        return pyglet.image.ImageData(*picture.size, "RGBA", picture.tobytes("raw", "RGBA", 0, -1))

    def copy(self, window: Any, text: str) -> None:
        window.set_clipboard_text(text)

    def move_pointer(self, window: Any, x: int, y: int) -> None:
        window.set_mouse_position(x, y)

    def typed(self, text: str) -> str:
        """The whole characters that pyglet's `on_text` completes."""
        return text

    def notches(self, scroll_y: float) -> float:
        """How far up pyglet's `on_mouse_scroll` has turned the wheel."""
        return scroll_y

    def release_memory(self) -> None:
        """Give back to the system what has been freed."""
