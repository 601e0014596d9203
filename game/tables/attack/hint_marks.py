"""Showing a suggested action on the table, without playing it."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.games.attack.board import Link
from engine.games.attack.events import Discard, Draw, Laying, Move, Open, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_BY_NAME, NODE_CELLS, NODE_NAMES
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, State, opponent
from engine.games.attack.tiles import lowest_angle
from game.tables.attack import art
from game.tables.attack.board import draw_trail
from game.tables.attack.input import Selection
from game.tables.attack.layout import CELL_RECTS, DECK, NODE_CENTRES, link_points, link_rect
from game.tables.attack.pools import pool_rects
from game.ui.art import translucent
from game.ui.geometry import CANVAS, Point, Rect
from game.ui.scene import Scene
from game.ui.widgets import NOTICE_ROOM, spotlight


def room_beside(hint: Event | None) -> Rect:
    """Room for its words that leaves what it points at in sight."""
    y = CANVAS.h
    if isinstance(hint, Laying):
        y = CELL_RECTS[hint.cell].y
    elif isinstance(hint, Move):
        y = NODE_CENTRES[hint.node][1]
    return NOTICE_ROOM if y > CANVAS.h / 4 else NOTICE_ROOM._replace(y=CANVAS.h - NOTICE_ROOM.bottom)


def course(scene: Scene, action: Event, before: State) -> list[Point]:
    if isinstance(action, Laying):
        return [CELL_RECTS[action.cell].centre]
    if isinstance(action, Move):
        return [NODE_CENTRES[before.side(action.actor).token], NODE_CENTRES[action.node]]
    if isinstance(action, Discard | Steal):
        owner = opponent(action.actor) if isinstance(action, Steal) else action.actor
        return [rect.centre for tile, rect in pool_rects(before, owner).items() if tile == action.tile]
    if isinstance(action, Draw):
        return [DECK.centre]
    button = f"{action.actor}:{action.verb}"
    if button not in scene.controls:
        return []
    # On the edge that faces the board, clear of the label.
    rect = scene.rect_of(button)
    return [(rect.right if rect.x < CANVAS.centre[0] else rect.x, rect.centre[1])]


def wire_between(one: str, other: str) -> list[list[Point]]:
    """As a tile would join two nodes of one cell, whether or not it lies there yet."""
    start, end = NODE_BY_NAME.get(one), NODE_BY_NAME.get(other)
    if start is None or end is None or start == end:
        return []
    return [link_points(Link("", cell, start, end)) for cell in NODE_CELLS[start] if cell in NODE_CELLS[end]]


def new_path(before: State, plan: Sequence[Event]) -> tuple[str, ...]:
    """The nodes of the mover's scoring path after the plan, if the plan changes it."""
    after, player = before, before.active.player
    for action in plan:
        if not isinstance(action, Place | Move) or GAME.refusal(after, action):
            break
        after = GAME.apply(after, action)
    path = score(after, player).path
    if not path or path == score(before, player).path:
        return ()
    return tuple(NODE_NAMES[node] for node in (path[0].start, *(link.end for link in path)))


def draw_laid(scene: Scene, action: Event) -> None:
    if isinstance(action, Laying):
        face = art.tile_face(action.tile, action.degrees, scene.settings.patterns, art.LINE_WIDTH)
        scene.draw(translucent(face, 0.7), CELL_RECTS[action.cell])


def parts_of(action: Event) -> list[str]:
    """The keys of all the controls that have a part in it."""
    match action:
        case Laying():
            returned = [f"tile:{action.returned}"] if isinstance(action, Open) else []
            return [f"cell:{CELL_NAMES[action.cell]}", f"tile:{action.tile}", *returned]
        case Discard() | Steal():
            return [f"tile:{action.tile}"]
        case Draw():
            return ["deck"]
    return [f"{action.actor}:{action.verb}"]


def _next_presses(action: Event, selection: Selection) -> list[str]:
    """Those that lead on to it, from whatever is in hand."""
    parts = parts_of(action)
    if isinstance(action, Discard) and selection.tile == action.tile:
        return [f"{action.actor}:discard"]
    if not isinstance(action, Laying):
        return parts
    cell, tile, *returned = parts
    in_hand = selection.tile == action.tile
    as_shown = in_hand and lowest_angle(action.tile, selection.degrees) == action.degrees
    if (laid := selection.opening_cell) is not None:
        return returned if as_shown and laid == action.cell else [f"cell:{CELL_NAMES[laid]}"]
    if in_hand:
        return [cell if as_shown else f"{action.actor}:rotate"]
    return [cell, tile] if selection.tile is None else [tile]


def draw_hint(scene: Scene, state: State, action: Event, selection: Selection | None) -> None:
    mark_board(scene, state, action)
    places = {f"tile:{tile}": rect for side in PLAYERS for tile, rect in pool_rects(state, side).items()}
    places |= {f"cell:{name}": rect.inset(4) for name, rect in zip(CELL_NAMES, CELL_RECTS, strict=True)}
    places["deck"] = DECK
    for key in _next_presses(action, selection) if selection else parts_of(action):
        if rect := places.get(key) or (key in scene.controls and scene.rect_of(key)):
            spotlight(scene, rect)
            scene.keep_clear(rect)


def mark_board(scene: Scene, state: State, action: Event) -> None:
    draw_laid(scene, action)
    if isinstance(action, Laying):
        scene.keep_clear(CELL_RECTS[action.cell].inset(4))
    if isinstance(action, Move):
        route = state.board.route(action.actor, state.active.token, action.node)
        draw_trail(scene, route, art.GOLD)
        scene.disc(NODE_CENTRES[action.node], 38, None, art.BLACK, 10)
        scene.disc(NODE_CENTRES[action.node], 36, None, art.GOLD, 6)
        scene.keep_clear(Rect.around(NODE_CENTRES[action.node], 76))
        for link in route:
            scene.keep_clear(link_rect(link))
