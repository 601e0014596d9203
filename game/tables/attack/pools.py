"""The two pools beside the board."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.games.attack.events import Steal
from engine.games.attack.rules.actions import barred_tiles
from engine.games.attack.state import State
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import art
from game.tables.attack.input import Selection
from game.tables.attack.layout import FACING, TILE, pool_slots
from game.ui import theme
from game.ui.art import Art, translucent
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene, eased
from game.ui.theme import Colour

_TURN_SECONDS = 0.12
_LEAST_NUMBERED = 76
"""The side of the smallest tile that has room for its number between its lines."""


def pool_rects(state: State, player: str) -> dict[int, Rect]:
    pool = state.side(player).pool
    return dict(zip(pool, pool_slots(player, len(pool)), strict=False))


def pool_face(scene: Scene, tile: int, degrees: int, rect: Rect) -> Art:
    """Lines keep most of their width on a small tile."""
    return art.tile_face(
        tile, degrees, scene.settings.patterns, 10 if rect.w < TILE * 0.75 else art.LINE_WIDTH
    )


def turning(scene: Scene, selection: Selection) -> float:
    """How many degrees the picked tile still lags behind its angle."""
    when, degrees = selection.turned
    return degrees * (eased(scene.progress(when, _TURN_SECONDS)) - 1)


def draw_slot(scene: Scene, rect: Rect) -> None:
    scene.box(rect.inset(1), None, theme.mix(theme.BACKGROUND, theme.OUTLINE, 0.5))


def draw_pool(
    scene: Scene,
    state: State,
    player: str,
    slots: Sequence[Rect],
    selection: Selection | None,
    arriving: int | None,
    gains: Mapping[int, str],
    *,
    flat: bool,
) -> None:
    """`arriving` is a tile that is still on its way here, and `gains` says how the newest came."""
    pool = state.side(player).pool
    for index, rect in enumerate(slots):
        tile = pool[index] if index < len(pool) else None
        hot = selection is not None and bool(tile) and _control(scene, selection, player, index, rect)
        if tile is None or tile == arriving:
            draw_slot(scene, rect)
            continue
        label = _label(state, tile, selection, hot)
        words = label or (gains.get(tile, "") if player == state.waiting.player else "")
        if not words and rect.w < _LEAST_NUMBERED and tile != HIDDEN:
            words = str(tile)
        if words:
            with scene.within(rect, quarter_turns=FACING[player] * flat):
                _draw_tab(scene, words, rect.w, art.GOLD if label else art.WHITE)
        _pool_tile(scene, state, tile, rect, selection, hot)


def _draw_tab(scene: Scene, words: str, side: float, ink: Colour) -> None:
    """It sticks out from under the tile, and so hides no line."""
    tab = Rect.around((side / 2, side + 6), text_width(words, theme.SMALL) + 12, 36)
    scene.box(tab, theme.bright(theme.OUTLINE), radius=8)
    scene.text(words, (side / 2, side + 12), theme.SMALL, ink, align="centre")


def _control(scene: Scene, selection: Selection, player: str, index: int, rect: Rect) -> bool:
    tile, waiting = selection.state.side(player).pool[index], selection.screen.waiting_for
    if player != selection.player:
        steal, label = partial(selection.steal, tile), f"{player.capitalize()}'s tile {tile}"
        return selection.offer(
            scene, Control(f"tile:{tile}", rect, steal, "Steal it, for one action.", waiting, label=label)
        )
    if tile == selection.tile and selection.opening_cell is not None:
        return False
    tip = ""
    if selection.opening_cell is not None:
        tip = "Return it to the deck, in secret, and keep the other three."
    elif tile == selection.tile:
        tip = "Press again to rotate it."
    control = Control(
        f"tile:{tile}",
        rect,
        partial(selection.press_tile, tile),
        tip,
        waiting,
        (str(index + 1),) * (index < 9),
        label=f"Tile {tile}",
    )
    control.drag, control.drop = partial(selection.drag_tile, tile), partial(selection.drop_tile, tile)
    control.put_back, control.repeats = selection.put_back, selection.opening_cell is None
    return selection.offer(scene, control)


def _pool_tile(
    scene: Scene, state: State, tile: int, rect: Rect, selection: Selection | None, hot: bool
) -> None:
    face = pool_face(scene, tile, selection.angles.get(tile, 0) if selection else 0, rect)
    picked = selection is not None and tile == selection.tile
    if selection and picked and (selection.dragged_to or selection.opening_cell is not None):
        scene.draw(translucent(face, 0.25), rect)
        return
    if selection and picked and (lag := turning(scene, selection)):
        scene.move(face, rect, degrees=lag)
        return
    scene.draw(face, rect)
    if tile in barred_tiles(state) and tile in state.waiting.pool:
        scene.box(rect.inset(1), theme.faded(art.BLACK, 0.6))
    if picked or (hot and selection and selection.screen.can_act):
        scene.box(
            rect.inset(-4), None, theme.GREEN if picked else theme.MUTED, width=4 if picked else 2, radius=12
        )
    if tile != HIDDEN and rect.w >= _LEAST_NUMBERED:
        draw_number(scene, tile, rect)


def draw_number(scene: Scene, tile: int, rect: Rect) -> None:
    scene.text(str(tile), (rect.x + rect.w / 14, rect.bottom - 8 - rect.h / 14), theme.SMALL, art.PRINT)


def _label(state: State, tile: int, selection: Selection | None, hot: bool) -> str | None:
    if tile in state.waiting.pool:
        if tile in state.turn.guarded:
            return "Locked" if tile in barred_tiles(state) else "1 of 2"
        return "Steal" if hot and selection and Steal(selection.player, tile) in selection.legal else None
    return "Return" if selection and tile in selection.returnable() else None
