"""The buttons in a player's panel, and those that the players share."""

from functools import partial

from engine.games.attack.events import Draw, End
from engine.games.attack.game import GAME
from engine.games.attack.rules.actions import discard_refusal
from game.tables.attack.input import UNPICKED, Selection
from game.tables.attack.layout import DECK, FACING, PANELS
from game.tables.table_screen import TableScreen
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, icon_button, toolbar

_SHARED, _OWN = Rect(1496, 1020, 412, 52), Rect(0, 128, 320, 56)
_UNSEEN = Rect.around((DECK.right + 50, 1046), 56, 52)


def owned(command: Command, player: str) -> Command:
    return command._replace(key=f"{player}:{command.key or command.label.lower()}")


def draw_shared_commands(scene: Scene, screen: TableScreen, unseen: Command, *, flat: bool) -> None:
    """On a tabletop each player has their own, at the far end from End turn."""
    icon_button(scene, unseen, _UNSEEN)
    if not flat:
        toolbar(scene, screen.commands(), _SHARED, "right")
    for player, panel in PANELS.items() if flat else ():
        with scene.within(panel, quarter_turns=FACING[player]):
            toolbar(scene, [owned(each, player) for each in reversed(screen.commands(player))], _OWN)


def action_buttons(selection: Selection) -> list[Command]:
    """Rotate, Draw, Discard and End turn. The middle two never apply at once."""
    state, blocked = selection.state, selection.screen.waiting_for
    unpicked = UNPICKED if selection.tile is None else None
    draw, end = Draw(selection.player), End(selection.player)
    no_discard = GAME.refusal(state, end) or discard_refusal(state)
    return [
        Command(
            "Rotate",
            selection.rotate,
            "The wheel does it too.",
            ("r",),
            blocked or unpicked,
            "rotate",
            repeats=True,
            icon="rotate",
        ),
        Command(
            "Draw",
            partial(selection.screen.act, draw),
            "For one action.",
            ("d",),
            blocked or GAME.refusal(state, draw),
            icon="draw",
        ),
        Command(
            "Discard",
            selection.discard,
            "Put the picked tile out of the game, for one action.",
            ("x",),
            blocked or no_discard or unpicked,
            icon="discard",
        ),
        Command(
            "End turn",
            partial(selection.screen.act, end),
            "",
            ("e",),
            blocked or GAME.refusal(state, end),
            "end",
            icon="done",
        ),
    ]
