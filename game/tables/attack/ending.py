"""The final count: each player's path on a board of its own."""

from math import dist

from engine.core.words import counted
from engine.games.attack.board import Link
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import outcome, score, standing
from engine.games.attack.state import PLAYERS, State, opponent
from game.tables.attack import art
from game.tables.attack.board import board_in, draw_tiles, draw_tokens, light
from game.tables.attack.layout import CELL_RECTS, NODE_CENTRES, TILE
from game.tables.attack.panels import FIGURE, portrait
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Point, Rect, between
from game.ui.scene import Scene

_SECONDS_A_SEGMENT = 0.16
HEADER = 96


def story(view: TableView[State]) -> str:
    result = outcome(view.state)
    if result is None:
        return ""
    if view.out_of_time:
        return f"{view.names[view.out_of_time]} ran out of time."
    if result.ended_by == "resign":
        return f"{view.names[opponent(result.winners[0])]} resigned."
    return f"{GAME.endings[result.ended_by]}\n{_decider(view, result.winners)}"


def _decider(view: TableView[State], winners: tuple[str, ...]) -> str:
    if not winners:
        return "The two are level on their own segments, on purple ones and on the breach."
    name = view.names[winners[0]]
    (own, purple, _), (other_own, other_purple, _) = (
        standing(view.state, p) for p in (winners[0], opponent(winners[0]))
    )
    if own != other_own:
        return f"{name} has the longer path, by {own} to {other_own}."
    if purple != other_purple:
        return f"Level at {own}, so purple segments break the tie: {purple} to {other_purple}."
    return f"Level on both counts, so the breach breaks the tie: only {name} got through."


def draw_count(scene: Scene, view: TableView[State], rect: Rect) -> None:
    side = min(rect.h - HEADER, rect.w / 2 - 12)
    both = Rect.around(rect.centre, min(rect.w, 2 * side + 96), side + HEADER)
    for player, x in zip(PLAYERS, (both.x, both.right - side), strict=True):
        draw_path(scene, view, player, Rect(x, both.y, side, side + HEADER))


def draw_path(scene: Scene, view: TableView[State], player: str, rect: Rect) -> None:
    """One player's tally, over a board with their segments numbered."""
    path = score(view.state, player).path
    traced = path[: int(len(path) * scene.progress(view.since, _SECONDS_A_SEGMENT * len(path)))]
    _draw_tally(scene, view, player, traced, Rect(rect.x + 16, rect.y, rect.w - 32, HEADER - 16))
    with board_in(scene, Rect(rect.x, rect.y + HEADER, rect.w, rect.h - HEADER)):
        draw_tiles(scene, view.state.board)
        light(scene, view.state.board, traced, alone=True)
        draw_tokens(scene, view.state, [player])
        places = _number_places([link for link in path if link.colour == player])
        for count, link in enumerate((link for link in traced if link.colour == player), 1):
            scene.text(str(count), places[link], theme.HEADING, art.WHITE, align="centre", bold=True)


def _draw_tally(
    scene: Scene, view: TableView[State], player: str, traced: tuple[Link, ...], rect: Rect
) -> None:
    own = sum(link.colour == player for link in traced)
    tally = f"{counted(own, player + ' segment')}, {len(traced) - own} purple"
    if view.state.side(player).exploit is None:
        tally = "Never breached"
    elif not score(view.state, player).path:
        tally = "No Ghost away from the Exploit"
    scene.draw(portrait(view, player), rect._replace(w=rect.h))
    x, y = rect.x + rect.h + 16, rect.centre[1]
    used = scene.text(str(own), (rect.right, y), FIGURE, art.INKS[player], align="right", bold=True)
    scene.text(view.names[player], (x, y - 18), theme.LARGE, bold=True, width=rect.right - x - used - 16)
    scene.text(tally, (x, y + 20), theme.BODY, theme.MUTED, width=rect.right - x - used - 16)


def _number_places(links: list[Link]) -> dict[Link, Point]:
    """Beside each segment, in a corner of its tile: an arc's own, or for a straight line one that is free."""
    places: dict[Link, Point] = {}
    ends = {link: (NODE_CENTRES[link.start], NODE_CENTRES[link.end]) for link in links}
    for link in sorted(links, key=lambda link: dist(*ends[link])):
        (start, end), (x, y) = ends[link], CELL_RECTS[link.cell].centre
        if dist(start, end) < TILE:
            places[link] = between((x, y), (start[0] + end[0] - x, start[1] + end[1] - y), 0.56)
            continue
        across, down = (40, 72) if start[0] == end[0] else (66, 36)
        beside = [(x + across * dx, y + down * dy) for dx in (-1, 1) for dy in (-1, 1)]
        taken = [place for other, place in places.items() if other.cell == link.cell]
        places[link] = max(beside, key=lambda spot: sum(dist(spot, place) for place in taken))
    return places
