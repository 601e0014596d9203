"""What the table tells a player: what to do next, what is at stake, and which tiles are still to come."""

from functools import partial

from engine.core.events import Event
from engine.core.words import counted, sentence
from engine.games.attack.events import End
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import standing
from engine.games.attack.state import STALL_TURNS, STALL_WARNING_TURNS, Phase, State, opponent
from engine.games.attack.view import unseen_tiles
from game.tables.attack.hand import Hand
from game.tables.attack.motion import is_breach
from game.tables.attack.pools import pool_face
from game.tables.table import Caution, Sheet
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene


def prompt(hand: Hand) -> str:
    if hand.host.waiting_for:
        return sentence(hand.host.waiting_for)
    if hand.opening_cell is not None:
        return "Now choose a tile to return to the deck."
    if hand.token_picked:
        return "Choose where to move."
    if hand.tile is not None:
        return (
            "Rotate the tile, then choose a cell."
            if hand.fits()
            else "This tile fits nowhere in reach just now."
        )
    if hand.state.phase is Phase.SETUP:
        return "Pick a tile to place above or below the centre."
    return "Place a tile, move your token, draw or steal."


def warning(state: State) -> str | None:
    if state.phase is Phase.ENDGAME:
        return "Final turn! The game ends after it."
    if state.phase is Phase.PLAY and state.turn.quiet and state.turn.quiet_before >= STALL_WARNING_TURNS:
        left = counted(STALL_TURNS - state.turn.quiet_before, "more quiet turn")
        return f"Stalling: {left} will end the game."
    return None


def caution(state: State, event: Event) -> Caution | None:
    after, player = GAME.apply(state, event), event.actor
    warnings = []
    if is_breach(state, after):
        warnings.append(
            "Your token becomes your Exploit and stays here for good. Your path will start from it."
        )
    # A final turn ends the game whatever is done in it, so only giving it up is worth a question.
    by_choice = state.phase is Phase.PLAY or isinstance(event, End)
    ours, theirs = standing(after, player), standing(after, opponent(player))
    if (
        after.phase in (Phase.ENDGAME, Phase.OVER)
        and after.ended_by != "resign"
        and by_choice
        and ours < theirs
    ):
        when = "at once" if after.phase is Phase.OVER else f"after {opponent(player)}'s final turn"
        gap = f"{ours[0]} to {theirs[0]}" if ours[0] != theirs[0] else "on the tie-break"
        return Caution(
            "End the game while behind?",
            " ".join([*warnings, f"The game ends {when}, and you are behind, {gap}."]),
            "End it",
        )
    return Caution("Breach the firewall here?", warnings[0], "Breach") if warnings else None


def unseen_sheet(state: State) -> Sheet:
    tiles = unseen_tiles(state)
    rows = max(1, -(-len(tiles) // 6))
    return Sheet(
        f"{counted(len(tiles), 'tile')} not yet seen", 912, 50 + 152 * rows, partial(_draw_unseen, tiles)
    )


def _draw_unseen(tiles: list[int], scene: Scene, room: Rect) -> None:
    scene.text(
        "In order of their numbers, which says nothing of the deck's.",
        (room.x, room.y + 14),
        colour=theme.MUTED,
    )
    for index, tile in enumerate(tiles):
        rect = Rect(room.x + index % 6 * 154, room.y + 50 + index // 6 * 152, 142, 142)
        scene.draw(pool_face(scene, tile, 0, rect), rect)
        scene.text(str(tile), (rect.x + 8, rect.bottom - 16), theme.SMALL, theme.FAINT)
