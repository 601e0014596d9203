"""A position as JSON, and as a diagram in text."""

from typing import Any

from engine.core.words import counted
from engine.games.attack.grid import CELL_NAMES, CELL_NODES, NODE_NAMES, NODE_POINTS, SIDES, SIZE
from engine.games.attack.rules.scoring import outcome, score
from engine.games.attack.state import PLAYERS, PlayerPhase, Side, State
from engine.games.attack.tiles import HIDDEN, TILES, segments
from engine.games.attack.view import unseen_tiles

_CELL_WIDTH, _CELL_HEIGHT = 14, 4


def describe(state: State) -> dict[str, Any]:
    result, turn = outcome(state), state.turn
    return {
        "phase": str(state.phase),
        "to_move": state.mover,
        "actions_left": turn.actions_left,
        "deck_size": len(state.deck),
        "quiet_turns": turn.quiet_before,
        "board": {CELL_NAMES[cell]: [tile, degrees] for tile, cell, degrees in state.board.tiles()},
        "players": {player: _describe_side(state, state.side(player)) for player in PLAYERS},
        "winner": result and (result.winners[0] if result.winners else "draw"),
        "ended_by": state.ended_by,
        "pool_limit": state.pool_limit,
        "this_turn": {"quiet": turn.quiet, "stolen": list(turn.stolen), "guarded": list(turn.guarded)},
        "discards": list(state.discarded),
        "unseen": unseen_tiles(state),
        "tiles": {str(tile): _face(tile) for tile in TILES},
    }


def _face(tile: int) -> list[list[str]]:
    return [[colour, SIDES[a] + SIDES[b]] for colour, (a, b) in segments(tile, 0)]


def _describe_side(state: State, side: Side) -> dict[str, Any]:
    pool = {"pool": None, "pool_size": len(side.pool)} if HIDDEN in side.pool else {"pool": list(side.pool)}
    return {
        "phase": str(side.phase),
        "token": NODE_NAMES[side.token],
        "exploit": None if side.exploit is None else NODE_NAMES[side.exploit],
        **pool,
        "score": list(score(state, side.player)[:2]),
    }


def diagram(state: State) -> str:
    lines = [
        *_grid(state),
        "B, R: tokens.  b, r: exploits left behind.  'P ne': purple, from north to east.",
        "",
    ]
    for side in map(state.side, PLAYERS):
        own, purple, _ = score(state, side.player)
        exploit = "" if side.exploit is None else f", exploit on {NODE_NAMES[side.exploit]}"
        lines.append(
            f"{side.player}: {side.phase} phase, token on {NODE_NAMES[side.token]}{exploit}, "
            f"score {own} with {purple} purple"
        )
        if HIDDEN in side.pool:
            lines.append(f"  {counted(len(side.pool), 'hidden tile')}")
        else:
            lines += [f"  tile {tile:>2}: {', '.join(_segment_names(tile, 0))}" for tile in side.pool]
    if result := outcome(state):
        status = f"{result.winners[0]} wins" if result.winners else "a draw"
        status += f" (ended by {result.ended_by})"
    else:
        status = f"{state.active.player} to move with {counted(state.turn.actions_left, 'action')}"
    lines.append(f"{state.phase}: {status}; {counted(len(state.deck), 'tile')} in the deck")
    return "\n".join(lines)


def _segment_names(tile: int, degrees: int) -> list[str]:
    return [f"{colour[0].upper()} {SIDES[a]}{SIDES[b]}" for colour, (a, b) in segments(tile, degrees)]


def _grid(state: State) -> list[str]:
    rule, inside = (list((edge + fill * (_CELL_WIDTH - 1)) * SIZE + edge) for edge, fill in ("+-", "| "))
    rows = [list(inside if y % _CELL_HEIGHT else rule) for y in range(SIZE * _CELL_HEIGHT + 1)]

    def write(x: int, y: int, text: str) -> None:
        rows[y][x : x + len(text)] = text

    def spot(node: int) -> tuple[int, int]:
        x, y = NODE_POINTS[node]
        return x * _CELL_WIDTH // 2, (2 * SIZE - y) * _CELL_HEIGHT // 2

    for tile, cell, degrees in state.board.tiles():
        x, y = spot(CELL_NODES[cell][0])
        names = [f"#{tile}", *_segment_names(tile, degrees)]
        for index, name in enumerate(names):
            write(x - 5 + index // 3 * 6, y + 1 + index % 3, name)
    marks: dict[int, str] = {}
    for side in map(state.side, PLAYERS):
        marks[side.token] = marks.get(side.token, "") + side.player[0].upper()
        if side.exploit is not None and side.phase is PlayerPhase.GHOST:
            marks[side.exploit] = marks.get(side.exploit, "") + side.player[0]
    for node, text in marks.items():
        write(*spot(node), text)
    columns = "  " + "".join(letter.center(_CELL_WIDTH) for letter in "abcde").rstrip()
    labels = [f"{SIZE - y // _CELL_HEIGHT} " if y % _CELL_HEIGHT == 2 else "  " for y in range(len(rows))]
    return [" " + columns, *(label + "".join(row) for label, row in zip(labels, rows, strict=True))]
