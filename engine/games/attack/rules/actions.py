"""What a player may do in a turn."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from engine.core.values import joined, without
from engine.core.verbs import Always, Verb
from engine.games.attack.board import clashes, footprint
from engine.games.attack.events import Discard, Draw, End, Move, Place, Resign, Steal
from engine.games.attack.grid import CELL_MASKS, CELL_NAMES, FIREWALL, NODE_NAMES, members
from engine.games.attack.state import State, opponent
from engine.games.attack.tiles import DECK_TILES, distinct_angles

# The lists of actions below are remembered, and share one object for each action.
_place, _move = cache(Place), cache(Move)


def not_held(state: State, tile: int) -> Iterator[str]:
    if tile not in state.active.pool:
        yield f"you do not hold tile {tile}"


def pool_is_full(state: State) -> bool:
    return state.pool_limit is not None and len(state.active.pool) >= state.pool_limit


def _no_room(state: State) -> Iterator[str]:
    if pool_is_full(state):
        yield f"your pool is full: the house rule allows {state.pool_limit} tiles"


class Placing(Verb[State, Place]):
    kind = Place

    def offer(self, state: State, actor: str) -> list[Place]:
        board, me = state.board, state.active
        placements: list[Place] = []
        for cell, cost in board.sites(me.token).items() if me.pool else ():
            if cost <= state.turn.actions_left:
                around = CELL_MASKS[cell]
                fitting = fitting_placements(actor, cell, board.red_alone & around, board.blue_alone & around)
                for tile in me.pool:
                    placements += fitting[tile]
        return placements

    def objections(self, state: State, event: Place) -> Iterator[str]:
        board, name = state.board, CELL_NAMES[event.cell]
        cost = board.sites(state.active.token).get(event.cell)
        yield from not_held(state, event.tile)
        if board.cells[event.cell]:
            yield f"{name} already has a tile"
        if cost is None:
            yield f"{name} is not beside a tile that your token is on"
        elif cost > state.turn.actions_left:
            yield f"your token does not touch {name}, so placing there takes a whole turn"
        clash = clashes(footprint(event.tile, event.cell, event.degrees), board.red_alone, board.blue_alone)
        yield f"a red line would meet a blue one at {NODE_NAMES[next(members(clash))]}"

    def effect(self, state: State, event: Place) -> State:
        me, turn = state.active, state.turn
        cost = state.board.sites(me.token)[event.cell]
        return state.replace(
            board=state.board.lay(event.tile, event.cell, event.degrees),
            active=me.replace(pool=without(me.pool, event.tile)),
            turn=turn.replace(actions_left=turn.actions_left - cost, quiet=False),
        )


@cache
def fitting_placements(player: str, cell: int, red_alone: int, blue_alone: int) -> dict[int, list[Place]]:
    """The ways in which each tile fits a cell whose neighbours show these colours."""
    return {
        tile: [
            _place(player, tile, cell, degrees)
            for degrees in distinct_angles(tile)
            if not clashes(footprint(tile, cell, degrees), red_alone, blue_alone)
        ]
        for tile in DECK_TILES
    }


class Moving(Verb[State, Move]):
    kind = Move

    def offer(self, state: State, actor: str) -> Sequence[Move]:
        return _moves_to(actor, state.board.reach(actor, state.active.token))

    def objections(self, state: State, event: Move) -> Iterator[str]:
        here, there = NODE_NAMES[state.active.token], NODE_NAMES[event.node]
        if here == there:
            yield f"your token is already on {here}"
        yield f"no path of one colour, {event.actor} or purple, leads from {here} to {there}"

    def effect(self, state: State, event: Move) -> State:
        return state.replace(
            active=state.active.replace(token=event.node),
            turn=state.turn.replace(actions_left=state.turn.actions_left - 1),
        )


@lru_cache(maxsize=8192)
def _moves_to(player: str, nodes: int) -> Sequence[Move]:
    return [_move(player, node) for node in members(nodes)]


def on_firewall(state: State) -> bool:
    return FIREWALL >> state.active.token & 1 == 1


def plant_exploit(state: State) -> State:
    return state.replace(active=state.active.replace(exploit=state.active.token))


class Drawing(Verb[State, Draw]):
    kind = Draw

    def offer(self, state: State, actor: str) -> list[Draw]:
        return [Draw(actor)] if state.deck and not pool_is_full(state) else []

    def objections(self, state: State, event: Draw) -> Iterator[str]:
        if not state.deck:
            yield "the deck is empty"
        yield from _no_room(state)

    def effect(self, state: State, event: Draw) -> State:
        return state.replace(
            active=state.active.replace(pool=joined(state.active.pool, state.deck[0])),
            deck=state.deck[1:],
            turn=state.turn.replace(actions_left=state.turn.actions_left - 1, quiet=False),
        )


def barred_tiles(state: State) -> tuple[int, ...]:
    """The tiles that the steal-back limit forbids right now."""
    turn = state.turn
    return turn.guarded if turn.stolen and turn.stolen[0] in turn.guarded else ()


class Stealing(Verb[State, Steal]):
    kind = Steal

    def offer(self, state: State, actor: str) -> Sequence[Steal]:
        return () if pool_is_full(state) else _steals(actor, state.waiting.pool, barred_tiles(state))

    def objections(self, state: State, event: Steal) -> Iterator[str]:
        if event.tile not in state.waiting.pool:
            yield f"tile {event.tile} is not in {state.waiting.player}'s pool"
        yield from _no_room(state)
        yield "you may take back only one of the two tiles that were just stolen from you"

    def effect(self, state: State, event: Steal) -> State:
        turn = state.turn
        return state.replace(
            active=state.active.replace(pool=joined(state.active.pool, event.tile)),
            waiting=state.waiting.replace(pool=without(state.waiting.pool, event.tile)),
            turn=turn.replace(actions_left=turn.actions_left - 1, stolen=(*turn.stolen, event.tile)),
        )


@lru_cache(maxsize=4096)
def _steals(player: str, tiles: tuple[int, ...], barred: tuple[int, ...]) -> Sequence[Steal]:
    return [Steal(player, tile) for tile in tiles if tile not in barred]


def discard_refusal(state: State) -> str | None:
    """Why no tile at all may be discarded."""
    if not state.deck or pool_is_full(state):
        return None
    return "you can discard only once the deck is empty" + " or your pool is full" * bool(state.pool_limit)


class Discarding(Verb[State, Discard]):
    kind = Discard

    def offer(self, state: State, actor: str) -> list[Discard]:
        return [] if discard_refusal(state) else [Discard(actor, tile) for tile in state.active.pool]

    def objections(self, state: State, event: Discard) -> Iterator[str]:
        if reason := discard_refusal(state):
            yield reason
        yield from not_held(state, event.tile)

    def effect(self, state: State, event: Discard) -> State:
        pool = without(state.active.pool, event.tile)
        # Discarding one's last tile ends the turn.
        actions_left = state.turn.actions_left - 1 if pool else 0
        return state.replace(
            active=state.active.replace(pool=pool),
            discarded=joined(state.discarded, event.tile),
            turn=state.turn.replace(actions_left=actions_left, quiet=False),
        )


class Ending(Always[State, End]):
    kind = End

    def effect(self, state: State, event: End) -> State:
        return state.replace(turn=state.turn.replace(actions_left=0))


class Resigning(Always[State, Resign]):
    kind = Resign
    any_turn, listed = True, False

    def effect(self, state: State, event: Resign) -> State:
        """Whoever resigned is left as the active side."""
        return state.replace(active=state.side(event.actor), waiting=state.side(opponent(event.actor)))
