"""A progress bar, with a button that cancels the work."""

from collections.abc import Generator, Iterator

from engine.errors import ZeroDayError
from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.layer import Program
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import progress_bar


class Progress(Dialog):
    """Runs work that yields how far it has come, a step each frame, until it ends or is cancelled."""

    def __init__(self, app: Program, title: str, work: Iterator[float], done: Action) -> None:
        super().__init__(app, title)
        self._work, self._done = work, done
        self.share = 0.0

    def size(self) -> tuple[float, float]:
        return 640, 120

    def fill(self, scene: Scene, room: Rect) -> None:
        progress_bar(scene, room._replace(y=room.y + 16, h=12), self.share)
        draw_answers(scene, [self.cancel()], room)

    @property
    def rest(self) -> float:
        return 0

    def update(self) -> None:
        try:
            share = next(self._work, None)
        except ZeroDayError:
            self.dismiss()
            raise
        if share is None:
            self.dismiss()
            self._done()
        elif share != self.share:
            self.share = share
            self.app.refresh()

    def leave(self) -> None:
        if isinstance(self._work, Generator):
            self._work.close()
