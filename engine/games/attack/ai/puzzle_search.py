"""The exhaustive searches that prove puzzles. None of them draws a tile, so none depends on the deck."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core.events import Event
from engine.games.attack.board import Board
from engine.games.attack.events import Draw, End, Move, Place
from engine.games.attack.game import GAME
from engine.games.attack.grid import FIREWALL, members
from engine.games.attack.rules.scoring import best_trail
from engine.games.attack.state import State, opponent
from engine.games.attack.tiles import PURPLE

Actions = tuple[Event, ...]


def after(state: State, action: Event) -> State:
    """Unchecked, for an action that comes from the list."""
    return GAME.run_on(GAME.take(state, action))


def turns(start: State) -> Iterator[tuple[State, Actions]]:
    """Every way to finish the turn without drawing, the shortest first."""
    unfinished: list[tuple[State, Actions]] = [(start, ())]
    for state, before in unfinished:
        # `end` is listed last.
        for action in reversed(GAME.legal(state)):
            if not isinstance(action, Draw):
                reached = after(state, action)
                if reached.mover == start.mover:
                    unfinished.append((reached, (*before, action)))
                else:
                    yield reached, (*before, action)


def length(actions: Actions) -> int:
    return sum(not isinstance(action, End) for action in actions)


def turn_ends(start: State) -> dict[State, Actions]:
    """Each distinct position in which the turn can end, and a shortest way there."""
    ends: dict[State, Actions] = {}
    for end, actions in turns(start):
        if end not in ends or length(actions) < length(ends[end]):
            ends[end] = actions
    return ends


def lead(state: State, player: str) -> tuple[int, int, int]:
    """Above (0, 0, 0) if the player would win the count: in own segments, purple ones and having breached."""
    mine, theirs = state.side(player), state.side(opponent(player))
    own, purple = _count(state.board, mine.player, mine.exploit, mine.token)
    their_own, their_purple = _count(state.board, theirs.player, theirs.exploit, theirs.token)
    return own - their_own, purple - their_purple, (theirs.exploit is None) - (mine.exploit is None)


def ahead(state: State, player: str) -> bool:
    return lead(state, player) > (0, 0, 0)


@lru_cache(maxsize=8192)
def _count(board: Board, player: str, exploit: int | None, token: int) -> tuple[int, int]:
    return (0, 0) if exploit is None else best_trail(board, player, exploit, token)[:2]


def breach(state: State) -> Actions | None:
    """A way for the player to move to breach in this turn.

    It ends in a move, and only a move or a placement before that can open the way.
    """
    if direct := _moves_to_firewall(state):
        return direct
    for action in GAME.legal(state):
        if isinstance(action, Move | Place):
            reached = after(state, action)
            if reached.mover == state.mover and (last := _moves_to_firewall(reached)):
                return action, *last
    return None


def _moves_to_firewall(state: State) -> Actions:
    me = state.active
    nodes = state.board.reach(me.player, me.token) & FIREWALL
    return (Move(me.player, next(members(nodes))),) if nodes else ()


@lru_cache(maxsize=8192)
def longest_path(board: Board, player: str, exploit: int) -> tuple[int, int]:
    """The most that a Ghost could score on this board, and the node on which it would."""
    exits: dict[int, list[tuple[int, int, bool]]] = {exploit: []}
    for index, link in enumerate(board.links(player, PURPLE)):
        for here, there in ((link.start, link.end), (link.end, link.start)):
            exits.setdefault(here, []).append((1 << index, there, link.colour == player))
    best, paths, met = (0, exploit), [(exploit, 0, 0)], set()
    while paths:
        node, used, own = paths.pop()
        if own > best[0] and node != exploit:
            best = own, node
        for segment, there, mine in exits[node]:
            # The segments that were used settle where a path ends.
            if not used & segment and (longer := used | segment) not in met:
                met.add(longer)
                paths.append((there, longer, own + mine))
    return best


def walk(state: State, player: str, goal: int) -> Actions:
    """The fewest moves that take the player's token to a node, while the other player only waits."""
    ways: dict[int, tuple[int, ...]] = {state.side(player).token: ()}
    queue = list(ways)
    for node in queue:
        for there in members(state.board.reach(player, node)):
            if there not in ways:
                ways[there] = (*ways[node], there)
                queue.append(there)
    left, actions = list(ways[goal]), []
    while left and state.mover:
        action = Move(player, left.pop(0)) if state.mover == player else End(state.mover)
        actions.append(action)
        state = after(state, action)
    return tuple(actions)
