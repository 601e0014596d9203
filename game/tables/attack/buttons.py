"""The buttons in a player's panel, and those that the players share."""

from collections.abc import Sequence
from functools import partial

from engine.games.attack.events import Draw, End
from engine.games.attack.game import GAME
from engine.games.attack.rules.actions import discard_refusal
from game.tables.attack.input import UNPICKED, Selection
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button_row

_LEFT, _RIGHT = Rect(10, 1046, 412, 31), Rect(1498, 1046, 412, 31)
_WIDEST = 138


def draw_command_bar(scene: Scene, commands: Sequence[Command]) -> None:
    """Half on each side of the firewall."""
    half = max(len(commands) // 2, len(commands) - 4)  # The right has the longest word.
    for some, corner in ((commands[:half], _LEFT), (commands[half:], _RIGHT)):
        if some:
            w = min(corner.w, _WIDEST * len(some))
            rect = corner._replace(x=corner.x if corner is _LEFT else corner.right - w, w=w)
            button_row(scene, some, rect, size=theme.SMALL + 1, gap=6)


def action_buttons(selection: Selection, player: str) -> list[Command]:
    state = selection.state
    blocked = selection.screen.waiting_for or (
        None if player == selection.player else f"it is {selection.player}'s turn"
    )
    unpicked = UNPICKED if selection.tile is None else None
    draw, end = Draw(selection.player), End(selection.player)
    no_discard = GAME.refusal(state, end) or discard_refusal(state)
    return [
        Command(
            "Rotate ↻",
            selection.rotate,
            "Turn the picked tile. The wheel does too.",
            ("r",),
            blocked or unpicked,
            "rotate",
            repeats=True,
        ),
        Command(
            "Draw",
            partial(selection.screen.act, draw),
            "Take the top tile of the deck, for one action.",
            ("d",),
            blocked or GAME.refusal(state, draw),
            "draw",
        ),
        Command(
            "Discard",
            selection.discard,
            "Put the picked tile out of the game, for one action.",
            ("x",),
            blocked or no_discard or unpicked,
        ),
        Command(
            "End turn",
            partial(selection.screen.act, end),
            "Give up what is left of this turn.",
            ("e",),
            blocked or GAME.refusal(state, end),
            "end",
        ),
    ]
