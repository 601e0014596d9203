"""Why only part of a game is in the viewer, in sight until the player goes on from that part."""

from game.library.open_save import OpenSave
from game.screens.viewer.board import Board
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_TITLE, _MOST_WORDS = 60, 210


class FlawPanel:
    def __init__(self, board: Board) -> None:
        self._board = board

    def draw(self, scene: Scene, room: Rect) -> float:
        """Returns the height that it takes."""
        if not (flaw := self._board.kept.flaw):
            return 0
        words = room.inset(16, 0)
        title = "⚠ Only a part can be read"
        y = scene.paragraph(title, words._replace(h=_TITLE), theme.SMALL, theme.AMBER, bold=True)
        height = round(scene.paragraph(flaw, words._replace(y=y + 4, h=_MOST_WORDS), theme.SMALL) - room.y)
        scene.keep_clear(room._replace(h=height))
        return height

    def command(self) -> Command:
        tip = "You are asked first, and the original is kept."
        whole = None if self._board.kept.flaw else "all of this game can be read"
        return Command("Go on from the good part…", self._go_on, tip, refusal=whole, key="good-part")

    def _go_on(self) -> None:
        board = self._board

        def play(open_save: OpenSave) -> None:
            board.app.play(open_save.hand_over())

        if board.match.mover_at(board.match.shown):
            board.kept.open(play)
        else:
            board.change(lambda _, here: here)
