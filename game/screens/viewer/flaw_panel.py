"""Why only part of a game is in the viewer, in sight until the player goes on from that part."""

from game.library.open_save import OpenSave
from game.screens.viewer.board import Board
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button

_MARGIN, _TITLE, _BUTTON, _MOST_LINES = 14, 44, 44, 7


class FlawPanel:
    def __init__(self, board: Board) -> None:
        self._board = board

    def draw(self, scene: Scene, room: Rect) -> float:
        """Returns the height that it takes."""
        if not (flaw := self._board.kept.flaw):
            return 0
        x, width = room.x + _MARGIN, room.w - 2 * _MARGIN
        words = min(_MOST_LINES, len(wrapped(flaw, theme.SMALL, width))) * theme.SMALL * LINE_HEIGHT
        panel = room._replace(h=round(_TITLE + words + _BUTTON + 2 * _MARGIN))
        scene.box(panel, theme.SURFACE, theme.AMBER)
        scene.keep_clear(panel)
        title = "⚠ Only part of this game can be read"
        scene.text(title, (x, room.y + 25), theme.SMALL + 1, theme.AMBER, bold=True, width=width)
        scene.paragraph(flaw, Rect(x, room.y + _TITLE, width, words + 1), theme.SMALL)
        tip = "Make this part the whole game. You are asked first, and the original is kept."
        go_on = Command("Go on from the good part…", self._go_on, tip, key="good-part")
        place = Rect(x, panel.bottom - _MARGIN - _BUTTON, width, _BUTTON)
        button(scene, go_on, place, size=theme.SMALL + 1, colour=theme.AMBER)
        return panel.h

    def _go_on(self) -> None:
        board = self._board

        def play(open_save: OpenSave) -> None:
            board.app.play(open_save.hand_over())

        if board.match.mover_at(board.match.shown):
            board.kept.open(play)
        else:
            board.change(lambda _, here: here)
