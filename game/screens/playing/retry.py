"""Learn from your mistakes: each costly turn is played again."""

from collections.abc import Sequence

from engine.ai.review import Mistake
from engine.match.match import Match
from game.screens.layer import Layer, Program
from game.ui.scene import Action


class RetryScreen(Layer):
    def __init__(self, app: Program, match: Match, mistakes: Sequence[Mistake], back: Action) -> None:
        super().__init__(app)
        self.match, self.mistakes, self.back = match, mistakes, back

    def update(self) -> None:
        self.back()
