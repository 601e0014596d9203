"""The clipboard, the pointer, sound and the rest that only a window can give."""

from game.library.settings import Settings
from game.ui.file_dialog import FileDialog
from game.ui.geometry import Point


class Platform:
    """What the app asks of its window. This base serves where there is none."""

    command_key = "Ctrl"
    _clipboard = ""

    def file_dialog(self) -> FileDialog:
        return FileDialog()

    def apply(self, settings: Settings) -> None:
        pass

    def copy(self, text: str) -> None:
        self._clipboard = text

    def paste(self) -> str:
        return self._clipboard

    def move_pointer(self, point: Point) -> None:
        pass

    def play_sound(self, name: str, volume: float) -> None:
        pass

    def tell(self, words: str) -> None:
        """Without a scene, for when none can be drawn. No words take the last ones back."""

    def wake(self) -> None:
        """From any thread: have the app ticked soon, though its rest is not over."""

    def quit(self) -> None:
        pass
