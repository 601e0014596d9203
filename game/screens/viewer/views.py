"""The choice of whose view of the game the viewer shows."""

from functools import partial

from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.secrets import first_view, needs_curtain, view_refusal
from game.screens.dialogs.menu import Menu
from game.screens.dialogs.message import Message
from game.screens.viewer.board import Board
from game.ui.widgets import Command


def view_name(board: Board, viewer: str) -> str:
    return {EVERYTHING: "See all", ONLOOKER: "As a spectator"}.get(viewer) or f"As {board.match.name(viewer)}"


def _key(viewer: str) -> str:
    return f"as:{'all' if viewer == EVERYTHING else viewer}"


def views_command(board: Board) -> Command:
    app, match = board.app, board.match

    def choose() -> None:
        views = [
            Command(
                view_name(board, viewer),
                partial(_ask_to_view, board, viewer),
                refusal=view_refusal(match, viewer),
                key=_key(viewer),
            )
            for viewer in (EVERYTHING, ONLOOKER, *match.players)
        ]
        app.open(Menu(app, "Whose view?", views, _key(board.viewer)))

    return Command("Whose view…", choose, key="views", icon="look")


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
    reveal = Command(label, partial(switch, viewer), key="confirm")
    board.app.open(Message(board.app, title, words, [reveal]))
