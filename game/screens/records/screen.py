"""Whose record is shown, and at which game."""

from game.screens.layer import Layer
from game.ui.scene import Scene
from game.ui.widgets import heading


class RecordsScreen(Layer):
    def build(self, scene: Scene) -> None:
        heading(scene, "Records", self.app.go_home)
