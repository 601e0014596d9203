"""The position in sentences, for somebody who cannot see the table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from engine.core.events import Event
from engine.core.words import counted, listed, sentence
from engine.games.attack.events import Laying, Move, Place
from engine.games.attack.grid import CELL_NAMES, CELL_NODES, FIREWALL, NODE_CELLS, NODE_NAMES, members
from engine.games.attack.rules.actions import barred_tiles
from engine.games.attack.rules.scoring import Score, prospect, score
from engine.games.attack.state import PLAYERS, Phase, PlayerPhase, State, opponent
from engine.games.attack.tiles import BLUE, HIDDEN, PURPLE, RED
from engine.games.attack.view import unseen_tiles
from game.tables.attack import prompts
from game.tables.attack.action_words import SIDES, exactly, lines_on, reminder, turned
from game.tables.attack.input import Selection
from game.tables.attack.last_turn import latest_turn
from game.tables.attack.panels import terms
from game.tables.attack.previews import preview_of
from game.tables.attack.taps import Taps
from game.tables.table import Table
from game.tables.view import TableView

_LEGEND = (
    "Cells run from a1 in the south-west to e5 in the north-east, and the border is the firewall.",
    "A node is the middle of a cell's side: c3n is the north of c3, and also the south of c4.",
    "Tiles turn clockwise: at 90°, north becomes east.",
)


def described(table: Table[State], selection: Selection | None) -> dict[str, Sequence[str]]:
    """What changes most comes first. A heading with nothing under it is left out."""
    view, state = table.view, table.state
    near = view.seat if view.seat in PLAYERS else PLAYERS[0]
    players, held = (near, opponent(near)), "hand" if state.phase is Phase.SETUP else "pool"
    parts = {
        "Result" if state.phase is Phase.OVER or view.forfeit else "Turn": _turn(table, near),
        "Your choice": _choice(selection) if selection and table.legal else (),
        "Scores and paths": (line for player in players for line in _score(view, player)),
        "Tokens": (_tokens(view, player) for player in players),
        **{f"{_whose(view, player)} {held}": _pool(state, player) for player in players},
        "Moves in reach": _moves(state, table.legal),
        "Cells in reach": _layings(state, table.legal),
        "Board": (_placed(*placed) for placed in state.board.tiles()),
        "Joined nodes": _networks(state),
        "Deck": _deck(state),
        "Reading the board": _LEGEND,
    }
    return {heading: lines for heading, part in parts.items() if (lines := list(part))}


def _who(view: TableView[State], player: str) -> str:
    """With their colour, which the lines have too."""
    name = view.names[player]
    return name if name.lower() == player else f"{name} ({player})"


def _whose(view: TableView[State], player: str) -> str:
    return "Your" if player == view.seat else f"{player.capitalize()}'s"


def _placed(tile: int, cell: int, degrees: int) -> str:
    return f"{CELL_NAMES[cell]}, tile {tile}: {lines_on(tile, degrees)}."


def _node(state: State, node: int) -> str:
    """With what makes it worth reaching: the firewall, or room for a tile."""
    empty = [CELL_NAMES[cell] for cell in NODE_CELLS[node] if not state.board.cells[cell]]
    return (
        NODE_NAMES[node]
        + " on the firewall" * (FIREWALL >> node & 1)
        + "".join(f" by empty {cell}" for cell in empty)
    )


def _nodes(state: State, nodes: int) -> str:
    return listed((_node(state, node) for node in members(nodes)), "and")


def _turn(table: Table[State], near: str) -> Iterator[str]:
    view, state = table.view, table.state
    mover = _who(view, state.active.player)
    if view.seat in PLAYERS:
        yield f"You play {view.seat}."
    if state.phase is Phase.OVER or view.forfeit:
        yield from table.ending_story().splitlines()
    elif state.phase is Phase.SETUP:
        yield f"{mover} is to open: one tile goes on c2 or c4, and one back to the deck."
    else:
        yield f"{mover} is to move, with {counted(state.turn.actions_left, 'action')} left."
    if warning := prompts.warning(state):
        yield warning
    if turn := latest_turn(view, state.waiting.player):
        yield f"{_who(view, state.waiting.player)} {listed((reminder(past.action) for past in turn), 'and')}."
    if table.hint:
        yield f"Hint: {exactly(table.hint)}."
    yield from map(sentence, terms(table, near))


def _choice(selection: Selection) -> Iterator[str]:
    state, aimed = selection.state, selection.aimed if isinstance(selection, Taps) else None
    if (tile := selection.tile) is not None:
        yield f"You hold tile {tile}, {turned(selection.degrees)}: {lines_on(tile, selection.degrees)}."
    if aimed:
        yield f"Not yet confirmed: {exactly(aimed)}."
    if isinstance(aimed, Move | Place):
        after = preview_of(state, aimed).after
        for player in PLAYERS:
            yield f"{player.capitalize()} would have {_standing(after, player)}."
        if isinstance(aimed, Place) and (reach := after.board.reach(aimed.actor, state.active.token)):
            yield f"You could then reach {_nodes(after, reach)}."


def _count(path: Score, player: str) -> str:
    return f"{path.own} {player} and {path.purple} purple"


def _standing(state: State, player: str) -> str:
    if state.side(player).phase is PlayerPhase.GHOST or state.ended_by:
        return f"a score of {_count(score(state, player), player)}"
    return f"no score yet, and {_count(prospect(state, player), player)} in prospect"


def _score(view: TableView[State], player: str) -> Iterator[str]:
    state = view.state
    yield f"{_who(view, player)} has {_standing(state, player)}."
    scored = state.side(player).phase is PlayerPhase.GHOST or state.ended_by
    if path := (score if scored else prospect)(state, player).path:
        steps = ", ".join(f"{link.colour} to {NODE_NAMES[link.end]}" for link in path)
        yield f"That path runs from {NODE_NAMES[path[0].start]}: {steps}."


def _tokens(view: TableView[State], player: str) -> str:
    state, side = view.state, view.state.side(player)
    words = f"{_who(view, player)}: {side.phase.capitalize()} token at {_node(state, side.token)}"
    if side.phase is PlayerPhase.GHOST and side.exploit is not None:
        words += f", and Exploit at {NODE_NAMES[side.exploit]}"
    return f"{words}."


def _pool(state: State, player: str) -> Iterator[str]:
    pool = state.side(player).pool
    if not pool or HIDDEN in pool:
        yield f"{counted(len(pool), 'tile')}, face down." if pool else "No tiles."
        return
    for tile in pool:
        limit = ""
        if player == state.waiting.player and tile in state.turn.guarded:
            limit = (
                " Locked."
                if tile in barred_tiles(state)
                else " One of two, of which only one can be taken back."
            )
        yield f"Tile {tile}: {lines_on(tile)}.{limit}"
    if state.pool_limit:
        yield f"The limit is {state.pool_limit} tiles."


def _moves(state: State, legal: Iterable[Event]) -> Iterator[str]:
    for move in legal:
        if isinstance(move, Move):
            words = _node(state, move.node)
            if state.active.exploit is not None:
                words += f": scores {_count(score(preview_of(state, move).after, move.actor), move.actor)}"
            elif FIREWALL >> move.node & 1:
                words += ": a breach"
            yield f"{words}."


def _layings(state: State, legal: Iterable[Event]) -> Iterator[str]:
    """For each cell: its price, the lines that end at it, and the angles at which each tile fits."""
    fitting: defaultdict[int, defaultdict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for lay in legal:
        if isinstance(lay, Laying):
            fitting[lay.cell][lay.tile].add(lay.degrees)
    costs = {} if state.phase is Phase.SETUP else state.board.sites(state.active.token)
    for cell, tiles in sorted(fitting.items()):
        price = f", for {counted(costs[cell], 'action')}" if costs else ""
        ways = (f"Tile {tile} fits at {listed(sorted(angles))}°." for tile, angles in tiles.items())
        yield f"{CELL_NAMES[cell]}{price}, meets {_surroundings(state, cell)}. {' '.join(ways)}"


def _surroundings(state: State, cell: int) -> str:
    links, met = state.board.links(BLUE, RED, PURPLE), []
    for side, node in zip(SIDES, CELL_NODES[cell], strict=True):
        if colours := sorted({link.colour for link in links if node in (link.start, link.end)}):
            met.append(f"{' and '.join(colours)} in the {side}")
        elif FIREWALL >> node & 1:
            met.append(f"the firewall in the {side}")
    return ", ".join(met) or "no line"


def _networks(state: State) -> Iterator[str]:
    """A move goes anywhere within one of these."""
    board = state.board
    for colour, networks in ((BLUE, board.blue), (RED, board.red), (PURPLE, board.purple)):
        for nodes in sorted(networks, key=int.bit_count, reverse=True):
            yield f"{colour.capitalize()} joins {_nodes(state, nodes)}."


def _deck(state: State) -> Iterator[str]:
    yield f"The deck has {counted(len(state.deck), 'tile')}." if state.deck else "The deck is empty."
    if state.discarded:
        yield f"Discarded: {listed(state.discarded, 'and')}."
    for tile in unseen_tiles(state):
        yield f"Not yet seen, tile {tile}: {lines_on(tile)}."
