"""The tiles in play, and the questions that the rules ask about them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.games.attack.grid import CELL_NODES, CELLS, CENTRE, NEIGHBOURS, NODE_CELLS
from engine.games.attack.tiles import BLUE, CENTRE_TILE, PURPLE, RED, segments


class Link(NamedTuple):
    """A segment of a placed tile."""

    colour: str
    cell: int
    start: int
    end: int


class Footprint(NamedTuple):
    """What one tile, turned one way, would bring to one cell."""

    links: tuple[Link, ...]
    red_alone: int
    blue_alone: int


@cache
def footprint(tile: int, cell: int, degrees: int) -> Footprint:
    nodes = CELL_NODES[cell]
    links = tuple(Link(colour, cell, nodes[a], nodes[b]) for colour, (a, b) in segments(tile, degrees))
    touched = dict.fromkeys((BLUE, RED, PURPLE), 0)
    for link in links:
        touched[link.colour] |= 1 << link.start | 1 << link.end
    red, blue, purple = touched[RED], touched[BLUE], touched[PURPLE]
    return Footprint(links, red & ~blue & ~purple, blue & ~red & ~purple)


def clashes(piece: Footprint, red_alone: int, blue_alone: int) -> int:
    """The nodes at which red alone would meet blue alone."""
    return piece.red_alone & blue_alone | piece.blue_alone & red_alone


class Board(NamedTuple):
    """`cells` says it all. The other fields follow from it, and are kept up as tiles are laid."""

    cells: bytes
    """For each cell, 4 × its tile + its quarter turns, or 0 if it is empty."""
    occupied: int
    red_alone: int
    blue_alone: int
    blue: tuple[int, ...]
    """The networks of this colour: sets of nodes that its segments connect."""
    red: tuple[int, ...]
    purple: tuple[int, ...]

    def lay(self, tile: int, cell: int, degrees: int) -> "Board":
        piece = footprint(tile, cell, degrees)
        networks = {BLUE: self.blue, RED: self.red, PURPLE: self.purple}
        for colour, _, start, end in piece.links:
            networks[colour] = _joined(networks[colour], 1 << start | 1 << end)
        cells = bytearray(self.cells)
        cells[cell] = 4 * tile + degrees // 90
        return Board(
            bytes(cells),
            self.occupied | 1 << cell,
            self.red_alone | piece.red_alone,
            self.blue_alone | piece.blue_alone,
            networks[BLUE],
            networks[RED],
            networks[PURPLE],
        )

    def tiles(self) -> Iterator[tuple[int, int, int]]:
        """Each placed tile, its cell and its angle."""
        return ((code // 4, cell, code % 4 * 90) for cell, code in enumerate(self.cells) if code)

    def links(self, *colours: str) -> list[Link]:
        return [
            link for placed in self.tiles() for link in footprint(*placed).links if link.colour in colours
        ]

    def reach(self, player: str, node: int) -> int:
        """The other nodes that one move can end on: along the player's colour, or along purple."""
        here, reached = 1 << node, 0
        for network in self.blue if player == BLUE else self.red:
            if network & here:
                reached = network ^ here
                break
        for network in self.purple:
            if network & here:
                return reached | (network ^ here)
        return reached

    def route(self, player: str, start: int, end: int) -> list[Link]:
        """A shortest way to make that move, with each link pointing forwards."""
        ways = (_shortest(self.links(colour), start, end) for colour in (player, PURPLE))
        return min((way for way in ways if way), key=len, default=[])

    def sites(self, node: int) -> dict[int, int]:
        """The empty cells on which a token at this node can place, each with its cost. Do not change it."""
        return _sites(node, self.occupied & _SURROUNDINGS[node])


def _joined(networks: tuple[int, ...], joining: int) -> tuple[int, ...]:
    apart = []
    for network in networks:
        if network & joining:
            joining |= network
        else:
            apart.append(network)
    apart.append(joining)
    apart.sort()
    return tuple(apart)


def _shortest(links: list[Link], start: int, end: int) -> list[Link]:
    both_ways = links + [link._replace(start=link.end, end=link.start) for link in links]
    ways: dict[int, list[Link]] = {start: []}
    queue = [start]
    for node in queue:
        for link in both_ways:
            if link.start == node and link.end not in ways:
                ways[link.end] = [*ways[node], link]
                queue.append(link.end)
    return ways.get(end, [])


_SURROUNDINGS = tuple(
    sum({1 << near for cell in cells for near in (cell, *NEIGHBOURS[cell])}) for cells in NODE_CELLS
)


@cache
def _sites(node: int, occupied: int) -> dict[int, int]:
    touched = NODE_CELLS[node]
    costs = {near: 2 for cell in touched if occupied >> cell & 1 for near in NEIGHBOURS[cell]}
    costs |= dict.fromkeys(touched, 1)
    return {cell: costs[cell] for cell in sorted(costs) if not occupied >> cell & 1}


EMPTY_BOARD = Board(bytes(len(CELLS)), 0, 0, 0, (), (), ())
STARTING_BOARD = EMPTY_BOARD.lay(CENTRE_TILE, CENTRE, 0)
