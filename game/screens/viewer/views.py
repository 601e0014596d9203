"""The buttons that choose whose view of the game the viewer shows."""

from functools import partial

from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.secrets import first_view, needs_curtain, view_refusal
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
    def switch(to: str) -> None:
        board.viewer = to
        board.lay_table()

    match = board.match
    if viewer == board.viewer or not needs_curtain(match, viewer):
        switch(viewer)
        return
    if match.is_person(viewer):
        # Whoever comes to the screen must not find the last person's secrets on it.
        switch(first_view(match))
        title, label = f"For the eyes of {match.name(viewer)} only", "Show my secrets"
        words = "This game is not over. Ask the others to look away."
    else:
        whose = "every secret" if viewer == EVERYTHING else f"the secrets of {match.name(viewer)}"
        title, label, words = "This game is not over", "Reveal", f"This view shows {whose}."
    reveal = Command(label, partial(switch, viewer), "Show them.", key="confirm")
    board.app.open(Message(board.app, title, words, [reveal]))
