"""The final count: each player's path on a board of its own."""

from engine.core.words import counted
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import outcome, score, standing
from engine.games.attack.state import PLAYERS, State, opponent
from game.tables.attack import art
from game.tables.attack.board import board_in, draw_tiles, draw_tokens, light
from game.tables.attack.layout import link_points
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect, along
from game.ui.scene import Scene
from game.ui.widgets import badge

_SECONDS_A_SEGMENT = 0.16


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
    state = view.state
    for player, half in zip(PLAYERS, rect.inset(110, 0).columns(2, 60), strict=True):
        path = score(state, player).path
        traced = path[: int(len(path) * scene.progress(view.since, _SECONDS_A_SEGMENT * len(path)))]
        own = [link for link in traced if link.colour == player]
        with board_in(scene, half._replace(y=half.y + 76, h=half.h - 76)):
            draw_tiles(scene, state.board)
            light(scene, state.board, traced, alone=True)
            draw_tokens(scene, state, [player])
            for count, link in enumerate(own, 1):
                points = link_points(link)
                # Off the middle on a straight line, where another may cross.
                badge(scene, str(count), along(points, 0.5 if len(points) > 2 else 0.3), art.INKS[player], 30)
        tally = f"{counted(len(own), player + ' segment')}, {len(traced) - len(own)} purple"
        if state.side(player).exploit is None:
            tally = "never breached"
        elif not path:
            tally = "breached, but has no Ghost away from the Exploit"
        x = half.centre[0]
        scene.text(
            view.names[player],
            (x, half.y + 20),
            theme.LARGE,
            art.INKS[player],
            align="centre",
            bold=True,
            width=half.w,
        )
        scene.text(tally, (x, half.y + 58), align="centre")
