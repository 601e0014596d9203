"""What holds an open save when the screen that was to take it over could not be made."""

from game.screens.layer import Layer, Program
from game.store.session import Session


class Unopened(Layer):
    def __init__(self, app: Program, session: Session) -> None:
        super().__init__(app)
        self.session = session

    def leave(self) -> None:
        self.session.close()
