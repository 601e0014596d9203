"""What a player did in their latest turn, as marks on the table."""

from engine.games.attack.events import Draw, Laying, Move, Steal
from engine.games.attack.state import State
from game.tables.attack import art
from game.tables.attack.board import draw_trail
from game.tables.attack.layout import CELL_RECTS, NODE_CENTRES
from game.tables.view import RecentAction, TableView
from game.ui.scene import Scene
from game.ui.theme import mix


def latest_turn(view: TableView[State], player: str) -> list[RecentAction[State]]:
    own = [past for past in view.recent() if past.action.actor == player]
    return [past for past in reversed(own) if past.turns_ago == own[0].turns_ago]


def gains(view: TableView[State]) -> dict[int, str]:
    """The tiles that the waiting player has just come by, and how."""
    player, gained = view.state.waiting.player, {}
    turn = latest_turn(view, player)
    for past in turn:
        if isinstance(past.action, Steal):
            gained[past.action.tile] = "Stolen"
        elif isinstance(past.action, Draw):
            after = (view.state, *view.earlier)[view.earlier.index(past.before)]
            gained |= dict.fromkeys(
                set(after.side(player).pool) - set(past.before.side(player).pool), "Drawn"
            )
    return gained


def draw_marks(scene: Scene, view: TableView[State], *, trails: bool) -> None:
    """Around each tile that the waiting player laid, and along each way that they went."""
    player = view.state.waiting.player
    ink = mix(art.NEON[player], art.WHITE, 0.45)
    for action, before, _ in latest_turn(view, player):
        if isinstance(action, Laying):
            scene.draw(art.brackets(art.NEON[player]), CELL_RECTS[action.cell])
        elif isinstance(action, Move) and trails:
            start = before.active.token
            draw_trail(scene, before.board.route(player, start, action.node), ink)
            scene.disc(NODE_CENTRES[start], 9, ink, art.BLACK)
