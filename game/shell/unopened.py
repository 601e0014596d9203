"""What holds an open save when the screen that was to take it over could not be made."""

from game.library.open_save import OpenSave
from game.screens.layer import Layer, Program


class Unopened(Layer):
    def __init__(self, app: Program, open_save: OpenSave) -> None:
        super().__init__(app)
        self.open_save = open_save

    def leave(self) -> None:
        self.open_save.close()
