"""What may be done, and what it does.

`legal` and `apply` ask the same questions (`_full_pool`, `barred_tiles`, `Board.sites`, `Board.reach` and
`clashes`), and the conformance tests hold them to the same answers.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from itertools import filterfalse, product
from typing import Any

from engine.core.chance import check_shuffle
from engine.core.game import Event
from engine.errors import IllegalActionError
from engine.games.attack.board import Board, clashes, footprint
from engine.games.attack.events import DECK, Discard, Draw, End, Move, Open, Place, Resign, Shuffle, Steal
from engine.games.attack.grid import (
    CELL_MASKS,
    CELL_NAMES,
    FIREWALL,
    NODE_NAMES,
    NODES,
    OPENING_CELLS,
    members,
)
from engine.games.attack.phases import PLAYER, TABLE, Phase, PlayerPhase
from engine.games.attack.state import (
    ACTIONS_PER_TURN,
    HAND_SIZE,
    PLAYERS,
    STALL_TURNS,
    Side,
    State,
    Turn,
    pools_are_open,
)
from engine.games.attack.tiles import DECK_TILES, distinct_angles

# Events are immutable, so `legal` hands out the same ones again and again.
_DRAWS = {player: Draw(player) for player in PLAYERS}
_ENDS = {player: End(player) for player in PLAYERS}
_STEALS = {player: {tile: Steal(player, tile) for tile in DECK_TILES} for player in PLAYERS}
_DISCARDS = {player: {tile: Discard(player, tile) for tile in DECK_TILES} for player in PLAYERS}
_MOVES = {player: [Move(player, node) for node in NODES] for player in PLAYERS}
# In Python 3.11 an enum member is slow to look up.
_OVER, _EXPLOIT = Phase.OVER, PlayerPhase.EXPLOIT
# These take every field in one tuple, and are twice as quick as the classes themselves.
_new_state: Callable[[tuple[Any, ...]], State] = partial(tuple.__new__, State)
_new_side: Callable[[tuple[Any, ...]], Side] = partial(tuple.__new__, Side)
_new_turn: Callable[[tuple[Any, ...]], Turn] = lru_cache(4096)(partial(tuple.__new__, Turn))


def legal(state: State) -> list[Event]:
    """Every action of the player to move, except resigning."""
    admitted = TABLE.admitted[state.phase]
    player, _, token, _, pool = state.active
    board, actions_left = state.board, state.turn.actions_left
    actions: list[Event] = []
    if state.shuffle_due:
        return actions
    if "open" in admitted:
        for cell, tile in product([cell for cell in OPENING_CELLS if not board.cells[cell]], pool):
            others = [other for other in pool if other != tile]
            for by_returned in _openings(player, tile, cell):
                actions += map(by_returned.__getitem__, others)
    if "place" in admitted and pool:
        for cell, cost in board.sites(token).items():
            if cost <= actions_left:
                around = CELL_MASKS[cell]
                fitting = _placements(player, cell, board.red_alone & around, board.blue_alone & around)
                for tile in pool:
                    actions += fitting[tile]
    if "move" in admitted:
        actions += _moves(player, board.reach(player, token))
    full = _full_pool(state)
    if "draw" in admitted and state.deck and not full:
        actions.append(_DRAWS[player])
    if "steal" in admitted and not full:
        tiles: Iterable[int] = state.waiting.pool
        if barred := barred_tiles(state):
            tiles = filterfalse(barred.__contains__, tiles)
        actions += map(_STEALS[player].__getitem__, tiles)
    if "discard" in admitted and (full or not state.deck):
        actions += map(_DISCARDS[player].__getitem__, pool)
    if "end" in admitted:
        actions.append(_ENDS[player])
    return actions


@cache
def _openings(player: str, tile: int, cell: int) -> list[dict[int, Open]]:
    """For each angle, the opening that returns each other tile."""
    return [
        {returned: Open(player, tile, cell, degrees, returned) for returned in DECK_TILES}
        for degrees in distinct_angles(tile)
    ]


@cache
def _placements(player: str, cell: int, red_alone: int, blue_alone: int) -> dict[int, tuple[Place, ...]]:
    """The ways in which each tile fits the cell."""
    return {
        tile: tuple(
            _placing(player, tile, cell, degrees)
            for degrees in distinct_angles(tile)
            if not clashes(footprint(tile, cell, degrees), red_alone, blue_alone)
        )
        for tile in DECK_TILES
    }


_placing = cache(Place)


@lru_cache(maxsize=8192)
def _moves(player: str, nodes: int) -> tuple[Move, ...]:
    return tuple(map(_MOVES[player].__getitem__, members(nodes)))


def _full_pool(state: State) -> str | None:
    if state.pool_limit is not None and len(state.active.pool) >= state.pool_limit:
        return f"your pool is full: the house rule allows {state.pool_limit} tiles"
    return None


def draw_refusal(state: State) -> str | None:
    return _full_pool(state) if state.deck else "the deck is empty"


def discard_refusal(state: State) -> str | None:
    if not state.deck:
        return None
    if state.pool_limit is None:
        return "you can discard only once the deck is empty"
    return None if _full_pool(state) else "you can discard only once the deck is empty or your pool is full"


def barred_tiles(state: State) -> tuple[int, ...]:
    """The tiles that the steal-back limit forbids right now."""
    turn = state.turn
    return turn.guarded if turn.stolen and turn.stolen[0] in turn.guarded else ()


def apply(state: State, event: Event) -> State:
    if event.verb not in TABLE.admitted[state.phase]:
        raise IllegalActionError(_wrong_phase(state, event))
    if event.actor != (DECK if state.shuffle_due else state.active.player):
        if state.shuffle_due:
            raise IllegalActionError("the deck must be shuffled first")
        if not isinstance(event, Resign):
            raise IllegalActionError(f"it is {state.active.player}'s turn")
    return _EFFECTS[type(event)](state, event)


def refusal(state: State, event: Event) -> str | None:
    try:
        apply(state, event)
    except IllegalActionError as error:
        return str(error)
    return None


def _wrong_phase(state: State, event: Event) -> str:
    if state.phase is Phase.OVER:
        return "the game is over"
    if state.phase is Phase.SETUP:
        return "each player must first open, with one tile on c2 or c4"
    return (
        "the deck is shuffled only during setup"
        if event.actor == DECK
        else "both players have already opened"
    )


def _shuffle(state: State, event: Shuffle) -> State:
    check_shuffle(f"the deck must hold exactly the {len(state.deck)} tiles left", event.tiles, state.deck)
    deck, active, waiting = event.tiles, state.active, state.waiting
    if len(deck) == len(DECK_TILES):
        active = active._replace(pool=tuple(sorted(deck[:HAND_SIZE])))
        waiting = waiting._replace(pool=tuple(sorted(deck[HAND_SIZE : 2 * HAND_SIZE])))
        deck = deck[2 * HAND_SIZE :]
    phase = TABLE.after(state.phase, "shuffle", both_opened=pools_are_open(state))
    turn = Turn(ACTIONS_PER_TURN if phase is Phase.PLAY else 1)
    return State(phase, state.board, active, waiting, turn, deck, (), state.pool_limit)


def _open(state: State, event: Open) -> State:
    if event.cell not in OPENING_CELLS:
        raise IllegalActionError("an opening tile goes on c2 or c4")
    if state.board.cells[event.cell]:
        raise IllegalActionError(f"{CELL_NAMES[event.cell]} already has a tile")
    if event.returned == event.tile:
        raise IllegalActionError("the tile that you return must be another than the one you place")
    return state._replace(
        board=state.board.lay(event.tile, event.cell, event.degrees),
        active=state.waiting,
        waiting=_without(_without(state.active, event.tile), event.returned),
        deck=(*state.deck, event.returned),
        shuffle_due=True,
    )


def _place(state: State, event: Place) -> State:
    board, cell, name = state.board, event.cell, CELL_NAMES[event.cell]
    active = _without(state.active, event.tile)
    cost = board.sites(active.token).get(cell)
    if cost is None:
        if board.cells[cell]:
            raise IllegalActionError(f"{name} already has a tile")
        raise IllegalActionError(f"{name} is not beside a tile that your token is on")
    if cost > state.turn.actions_left:
        raise IllegalActionError(f"your token does not touch {name}, so placing there takes a whole turn")
    if clash := clashes(footprint(event.tile, cell, event.degrees), board.red_alone, board.blue_alone):
        raise IllegalActionError(f"a red line would meet a blue one at {NODE_NAMES[next(members(clash))]}")
    left, quiet_before, guarded, stolen, _ = state.turn
    turn = _new_turn((left - cost, quiet_before, guarded, stolen, False))
    return _go_on(state, turn, active, board=board.lay(event.tile, cell, event.degrees))


def _move(state: State, event: Move) -> State:
    player, phase, token, exploit, pool = state.active
    node = event.node
    if not state.board.reach(player, token) >> node & 1:
        if node == token:
            raise IllegalActionError(f"your token is already on {NODE_NAMES[node]}")
        raise IllegalActionError(
            f"no path of one colour, {player} or purple, leads from {NODE_NAMES[token]} to {NODE_NAMES[node]}"
        )
    phase = PLAYER.after(phase, "move", on_firewall=FIREWALL >> node & 1 == 1)
    active = _new_side((player, phase, node, node if phase is _EXPLOIT else exploit, pool))
    left, quiet_before, guarded, stolen, quiet = state.turn
    return _go_on(state, _new_turn((left - 1, quiet_before, guarded, stolen, quiet)), active)


def _draw(state: State, _event: Draw) -> State:
    if reason := draw_refusal(state):
        raise IllegalActionError(reason)
    left, quiet_before, guarded, stolen, _ = state.turn
    turn = _new_turn((left - 1, quiet_before, guarded, stolen, False))
    return _go_on(state, turn, _with(state.active, state.deck[0]), deck=state.deck[1:])


def _steal(state: State, event: Steal) -> State:
    if event.tile not in state.waiting.pool:
        raise IllegalActionError(f"tile {event.tile} is not in {state.waiting.player}'s pool")
    if reason := _full_pool(state):
        raise IllegalActionError(reason)
    if event.tile in barred_tiles(state):
        raise IllegalActionError("you may take back only one of the two tiles that were just stolen from you")
    left, quiet_before, guarded, stolen, quiet = state.turn
    turn = _new_turn((left - 1, quiet_before, guarded, (*stolen, event.tile), quiet))
    return _go_on(state, turn, _with(state.active, event.tile), waiting=_without(state.waiting, event.tile))


def _discard(state: State, event: Discard) -> State:
    if reason := discard_refusal(state):
        raise IllegalActionError(reason)
    active = _without(state.active, event.tile)
    left, quiet_before, guarded, stolen, _ = state.turn
    turn = _new_turn((left - 1 if active.pool else 0, quiet_before, guarded, stolen, False))
    return _go_on(state, turn, active, discarded=tuple(sorted((*state.discarded, event.tile))))


def _end(state: State, _event: End) -> State:
    return _go_on(state, Turn(0, *state.turn[1:]), state.active)


def _resign(state: State, event: Resign) -> State:
    if event.actor != state.active.player:
        state = state._replace(active=state.waiting, waiting=state.active)
    turn = Turn(0, state.turn.quiet_before)
    return state._replace(phase=TABLE.after(state.phase, "resign"), turn=turn, ended_by="resign")


def _go_on(
    state: State,
    turn: Turn,
    active: Side,
    *,
    board: Board | None = None,
    waiting: Side | None = None,
    deck: tuple[int, ...] | None = None,
    discarded: tuple[int, ...] | None = None,
) -> State:
    """The state with these parts changed, and the turn passed on if it is spent. `_replace` is too slow."""
    phase, ended_by = state.phase, None
    waiting = waiting or state.waiting
    deck = state.deck if deck is None else deck
    if not turn.actions_left:
        quiet_turns = turn.quiet_before + 1 if turn.quiet else 0
        phase = TABLE.after(
            phase, "turn_ends", out_of_tiles=not deck and not active.pool, stalled=quiet_turns >= STALL_TURNS
        )
        if phase is _OVER:
            turn, ended_by = Turn(0, quiet_turns), "tiles" if state.phase is Phase.ENDGAME else "stall"
        else:
            guarded = tuple(sorted(turn.stolen)) if len(turn.stolen) == ACTIONS_PER_TURN else ()
            turn = _new_turn((ACTIONS_PER_TURN, quiet_turns, guarded, (), True))
        active, waiting = waiting, active
    board, discarded = board or state.board, discarded or state.discarded
    return _new_state(
        (phase, board, active, waiting, turn, deck, discarded, state.pool_limit, False, ended_by)
    )


def _with(side: Side, tile: int) -> Side:
    player, phase, token, exploit, pool = side
    return _new_side((player, phase, token, exploit, tuple(sorted((*pool, tile)))))


def _without(side: Side, tile: int) -> Side:
    player, phase, token, exploit, pool = side
    if tile not in pool:
        raise IllegalActionError(f"you do not hold tile {tile}")
    index = pool.index(tile)
    return _new_side((player, phase, token, exploit, pool[:index] + pool[index + 1 :]))


_EFFECTS: dict[type[Event], Callable[[State, Any], State]] = {
    Shuffle: _shuffle,
    Open: _open,
    Place: _place,
    Move: _move,
    Draw: _draw,
    Steal: _steal,
    Discard: _discard,
    End: _end,
    Resign: _resign,
}
