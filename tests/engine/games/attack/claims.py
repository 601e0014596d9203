"""Each kind of claim that a reason makes, checked by the rules and with none of the computer's code."""

from functools import cache

from engine.games.attack.events import Draw, End, Move, Place
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_BY_NAME, CELL_NODES, CELLS, FIREWALL, NODE_CELLS
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import Phase, Turn, opponent
from engine.games.attack.tiles import PURPLE, segments


def distances(state, player):
    """From the token to each node, in tiles still to be laid."""
    steps = [((link.start, link.end), 0) for link in state.board.links(player, PURPLE)]
    steps += [(CELL_NODES[cell], 1) for cell in CELLS if not state.board.cells[cell]]
    found, before = {state.side(player).token: 0}, None
    while found != before:
        before = dict(found)
        for nodes, cost in steps:
            if known := [found[node] + cost for node in nodes if node in found]:
                found |= {node: min(found.get(node, 99), *known) for node in nodes}
    return found


def gap(state, player):
    return min((far for node, far in distances(state, player).items() if FIREWALL >> node & 1), default=None)


def in_reach(state, player):
    return [node for node, far in distances(state, player).items() if not far]


def network(state, player):
    reached = in_reach(state, player)
    return sum(link.start in reached for link in state.board.links(player))


@cache
def best(state, player):
    """The length of the best path, and the nodes at which one ends."""
    links, exploit = state.board.links(player, PURPLE), state.side(player).exploit
    found = set()
    for start in in_reach(state, player) if exploit is None else [exploit]:
        paths, met = [(start, frozenset())], set()
        for node, used in paths:
            found.add((sum(link.colour == player for link in used) * (node != start), node))
            for link in links:
                if node in (link.start, link.end) and link not in used and used | {link} not in met:
                    met.add(used | {link})
                    paths.append((link.start + link.end - node, used | {link}))
    most = max(found)[0]
    return most, [node for length, node in found if length == most]


def a_move_away(state, player):
    moving = state.replace(active=state.side(player), waiting=state.side(opponent(player)), turn=Turn(1))
    return [moving.active.token, *(each.node for each in GAME.legal(moving) if isinstance(each, Move))]


def open_cells(state, nodes):
    return [cell for node in nodes for cell in NODE_CELLS[node] if not state.board.cells[cell]]


def layings(state, player, tile, node, cell):
    holding = state.side(player).replace(pool=(tile,), token=node)
    there = state.replace(active=holding, waiting=state.side(opponent(player)), turn=Turn(1))
    return [
        GAME.apply(there, each) for each in GAME.legal(there) if isinstance(each, Place) and each.cell == cell
    ]


def moves_to(state, player, cell):
    nodes, moves = {state.side(player).token}, 0
    while not nodes & {*CELL_NODES[cell]} and moves < 30:
        sides = (state.side(player).replace(token=node) for node in nodes)
        starts = [state.replace(active=side, waiting=state.side(opponent(player))) for side in sides]
        nodes, moves = {node for start in starts for node in a_move_away(start, player)}, moves + 1
    return moves


def own_segments(tile, player):
    return sum(colour == player for colour, _ in segments(tile, 0))


class Deed:
    """An action, with the states on either side of it."""

    def __init__(self, before, action):
        self.before, self.action, self.after = before, action, GAME.apply(before, action)
        self.me, self.other = action.actor, opponent(action.actor)

    def both(self, figure, player):
        return figure(self.before, player), figure(self.after, player)

    def lengths(self, player):
        return tuple(length for length, _ in self.both(best, player))

    def beside(self, state):
        return open_cells(state, [state.side(self.me).token])

    def at_open_end(self, state, cell):
        return state.side(self.me).token in best(state, self.me)[1] and cell in self.beside(state)

    def breaches(self, cell):
        return self.before.active.exploit is None and self.after.side(self.me).exploit in CELL_NODES[cell]

    def placed(self, player, cell):
        """Each way in which that player could lay the action's tile there, after a move at most."""
        near = [node for node in a_move_away(self.before, player) if node in CELL_NODES[cell]]
        return [
            each for node in near[:1] for each in layings(self.before, player, self.action.tile, node, cell)
        ]

    def could(self, verb, player, cell):
        assert self.action.verb == {"takes": "steal", "throws away": "discard"}[verb]
        return self.placed(player, cell)

    def pool(self, player):
        return self.after.side(player).pool


TILE = "(takes|throws away) a tile that"
CLAIMS = {
    "connects WHO to the firewall(?: through CELL)?": lambda it, who, cell: (
        gap(it.before, who) and gap(it.after, who) == 0 and cell in (None, it.action.cell)
    ),
    "shuts WHO off from the firewall for good": lambda it, who: (
        gap(it.before, who) and gap(it.after, who) is None
    ),
    "brings WHO within N tiles? of the firewall": lambda it, who, n: (
        gap(it.before, who) > gap(it.after, who) == n
    ),
    "puts WHO N tiles from the firewall, instead of N": lambda it, who, new, old: (
        it.both(gap, who) == (old, new)
    ),
    "lengthens WHO best path from N to N(?: through CELL)?": lambda it, who, old, new, cell: (
        it.lengths(who) == (old, new) and new > old and cell in (None, it.action.cell)
    ),
    "brings N more segments? of WHO colour within reach": lambda it, n, who: (
        network(it.after, who) == network(it.before, who) + n
    ),
    "leaves WHO best path with no open end to build on": lambda it, who: (
        open_cells(it.before, best(it.before, who)[1]) and not open_cells(it.after, best(it.after, who)[1])
    ),
    "breaches the firewall at CELL(?:, where a path of N starts)?": lambda it, cell, n: (
        it.breaches(cell) and best(it.after, it.me)[0] == (n or 0)
    ),
    "breaches the firewall at CELL, which cuts WHO best path from N to N": lambda it, cell, who, old, new: (
        it.breaches(cell) and it.lengths(who) == (old, new) and new < old
    ),
    "(raises|drops) WHO score from N to N": lambda it, way, who, old, new: (
        [each.own for each in it.both(score, who)] == [old, new] and (new > old) == (way == "raises")
    ),
    "reaches the open end of WHO best path, ready to build on CELL": lambda it, who, cell: (
        who == it.me and it.at_open_end(it.after, cell)
    ),
    "walks away from the open end of WHO best path, beside CELL": lambda it, who, cell: (
        who == it.me and it.at_open_end(it.before, cell) and not it.at_open_end(it.after, cell)
    ),
    "puts WHO token beside CELL, ready to build there": lambda it, who, cell: (
        who == it.me and cell in it.beside(it.after)
    ),
    "brings WHO token within one move of CELL, to build there": lambda it, who, cell: (
        cell in open_cells(it.after, a_move_away(it.after, who))
        and cell not in open_cells(it.before, a_move_away(it.before, who))
    ),
    "brings WHO token within one move of the firewall": lambda it, who: (
        [any(FIREWALL >> node & 1 for node in nodes) for nodes in it.both(a_move_away, who)] == [False, True]
    ),
    "brings WHO token within N moves of CELL, to build there": lambda it, who, n, cell: (
        moves_to(it.before, who, cell) > moves_to(it.after, who, cell) == n
    ),
    f"{TILE} would lengthen WHO best path to N on CELL": lambda it, verb, who, n, cell: (
        best(it.before, who)[0] < n == max(best(each, who)[0] for each in it.could(verb, who, cell))
    ),
    f"{TILE} would connect WHO to the firewall on CELL": lambda it, verb, who, cell: (
        gap(it.before, who) and 0 in (gap(each, who) for each in it.could(verb, who, cell))
    ),
    f"{TILE} would bring more of WHO colour within reach on CELL": lambda it, verb, who, cell: (
        max(network(each, who) for each in it.could(verb, who, cell)) > network(it.before, who)
    ),
    f"{TILE} WHO could place on CELL": lambda it, verb, who, cell: it.could(verb, who, cell),
    "takes one of the few tiles with N segments of WHO colour": lambda it, n, who: (
        own_segments(it.action.tile, who) == n > 1
    ),
    "neither lengthens WHO best path nor brings more of WHO colour within reach": lambda it, who, _: (
        len({*it.lengths(who)}) == len({*it.both(network, who)}) == 1
    ),
    "takes WHO token further from CELL, where WHO could build": lambda it, who, cell, _: (
        not it.before.board.cells[cell] and moves_to(it.before, who, cell) < moves_to(it.after, who, cell)
    ),
    "fills CELL, where WHO could have built after one move": lambda it, cell, who: (
        it.action.cell == cell and moves_to(it.before, who, cell) == 1
    ),
    "looks for a tile to lengthen WHO best path, which none in your pool does": lambda it, who: all(
        best(each, who)[0] <= best(it.before, who)[0]
        for tile in it.before.side(who).pool
        for node in in_reach(it.before, who)
        for cell in open_cells(it.before, [node])
        for each in layings(it.before, who, tile, node, cell)
    ),
    "keeps the game going, since an empty pool would start the final turn": lambda it: (
        GAME.apply(it.before, End(it.me)).phase is Phase.ENDGAME and it.pool(it.me)
    ),
    "leaves WHO with no tile to place": lambda it, who: not it.pool(who),
    "gives you N tiles? to choose from(?:, and leaves WHO (none|\\d+))?": lambda it, n, who, left: (
        len(it.pool(it.me)) == n and (not who or (len(it.pool(who)) or "none") == left)
    ),
    "makes room in WHO full pool": lambda it, who: len(it.pool(who)) + 1 == it.before.pool_limit,
    "leaves WHO N tiles? from ending the game": lambda it, who, n: (
        not it.after.deck and len(it.pool(who)) == n
    ),
    "looks for a tile for CELL, with an action left to place it": lambda it, cell: (
        isinstance(it.action, Draw) and it.after.mover == it.me and cell in it.beside(it.after)
    ),
    "takes the deck's last tile, so that an empty pool can end the game": lambda it: (
        it.before.deck and not it.after.deck
    ),
    "fills CELL, where WHO token stood ready to build": lambda it, cell, who: (
        it.action.cell == cell and cell in open_cells(it.before, [it.before.side(who).token])
    ),
    "fills CELL, so that WHO can use neither that cell nor tile N": lambda it, cell, who, tile: (
        (it.action.cell, it.other, it.action.tile) == (cell, who, tile)
    ),
    "takes CELL with tile N, and keeps the others but tile N": lambda it, *said: (
        (it.action.cell, it.action.tile, it.action.returned) == said
    ),
    "throws tile N away, so that WHO cannot steal it": lambda it, tile, _: tile in it.after.discarded,
    "keeps your token where it is, and your pool as it is": lambda it: isinstance(it.action, End),
}
"""By a pattern in which WHO is a player, N a number and CELL a cell."""


def pattern_of(claim):
    claim = claim.replace("WHO", "(your|you|Red|Blue)(?:'s)?").replace("CELL", "([a-e][1-5])")
    return claim.replace("N", r"(\d+)")


def meaning(word, reader):
    if word and word.isdigit():
        return int(word)
    return {"you": reader, "your": reader, "Red": "red", "Blue": "blue", **CELL_BY_NAME}.get(word, word)
