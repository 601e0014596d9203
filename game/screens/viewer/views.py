"""The buttons that choose whose view of the game the viewer shows."""

from functools import partial

from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.secrets import first_view, view_refusal
from game.screens.dialogs.message import Message
from game.screens.viewer.board import Board
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button


def draw_views(scene: Scene, rect: Rect, board: Board) -> None:
    match = board.match
    views = {EVERYTHING: "See all", ONLOOKER: "As a spectator"}
    players = {player: match.name(player) for player in match.players}
    for labels, row in zip((views, players), rect.rows(2, 6), strict=True):
        for (viewer, label), place in zip(labels.items(), row.columns(len(labels), 6), strict=True):
            tip = "Show everything, hidden or not." if viewer == EVERYTHING else "Show only what is public."
            tip = f"Show only what {label} could see." if viewer in players else tip
            ask = partial(_ask_to_view, board, viewer)
            command = Command(
                label,
                ask,
                tip,
                (),
                view_refusal(match, viewer),
                f"as:{'all' if viewer == EVERYTHING else viewer}",
            )
            button(scene, command, place, size=theme.SMALL, chosen=viewer == board.viewer)


def _ask_to_view(board: Board, viewer: str) -> None:
    def switch() -> None:
        board.viewer = viewer
        board.lay_table()

    match = board.match
    if match.finished or viewer in (board.viewer, ONLOOKER, first_view(match)):
        switch()
    else:
        whose = "every secret" if viewer == EVERYTHING else f"the secrets of {match.name(viewer)}"
        reveal = Command("Reveal", switch, "Show them.", key="confirm")
        board.app.open(Message(board.app, "This game is not over", f"This view shows {whose}.", [reveal]))
