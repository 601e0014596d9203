"""What one action does on the board, for its player or against them, each in a few words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.core.events import Event
from engine.core.words import counted
from engine.games.attack.ai.standing import (
    a_move_away,
    best_path,
    empty_cells_at,
    in_reach,
    moves_to,
    path_between,
    standing,
)
from engine.games.attack.ai.whole_turns import taken
from engine.games.attack.events import Discard, Draw, Laying, Move, Steal
from engine.games.attack.grid import CELL_MASKS, CELL_NAMES, FIREWALL, NODE_CELLS, NODE_NAMES
from engine.games.attack.rules.actions import fitting_placements
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import Phase, State, opponent
from engine.games.attack.tiles import HIDDEN, segments

_TILES_TO_COME = 19
_SPARE = 0.3


class Effect(NamedTuple):
    kind: str
    worth: float
    """Roughly in segments, and below 0 for harm. It only chooses what is told, never what is played."""
    words: str
    """They follow 'it', as in 'connects you to the firewall through d5'."""
    path: tuple[int, ...] = ()
    places: tuple[str, ...] = ()


def share_to_come(state: State) -> float:
    """1 at the start of the game, falling to 0 as the tiles run out."""
    held = len(state.active.pool) + len(state.waiting.pool)
    return min(1.0, (len(state.deck) + held / 2) / _TILES_TO_COME)


def effects(before: State, action: Event, reader: str) -> list[Effect]:
    """The weightiest first. The reader is called 'you'."""
    found = _Effects(before, action, reader)
    return sorted(found.all(), key=lambda effect: -effect.worth)


class _Use(NamedTuple):
    """What a tile could do for a player. The greater is the better."""

    connects: bool
    best: int
    network: int
    beside: bool
    """Whether the token touches the cell already."""
    cell: int


@lru_cache(maxsize=64)
def _best_use(state: State, player: str, tile: int, nodes: int) -> _Use | None:
    """On an empty cell at these nodes. None if the tile fits on none."""
    board, was, uses = state.board, standing(state, player), []
    for cell in empty_cells_at(board, nodes) if tile != HIDDEN else ():
        around = CELL_MASKS[cell]
        fitting = fitting_placements(player, cell, board.red_alone & around, board.blue_alone & around)
        for place in fitting[tile]:
            now = standing(state.replace(board=board.lay(tile, cell, place.degrees)), player)
            connects, beside = bool(was.gap) and now.gap == 0, bool(around >> state.side(player).token & 1)
            uses.append(_Use(connects, now.best, now.network, beside, cell))
    return max(uses, key=lambda use: (use.best, use), default=None)


class _Effects:
    def __init__(self, before: State, action: Event, reader: str) -> None:
        self.before, self.action, self.after = before, action, taken(before, action)
        self.me, self.other = action.actor, opponent(action.actor)
        self.was, self.now = standing(before, self.me), standing(self.after, self.me)
        self.late = 1 - share_to_come(before)
        (self.who, self.whose), (self.them, self.their) = (
            ("you", "your") if player == reader else (player.title(), f"{player.title()}'s")
            for player in (self.me, self.other)
        )

    def all(self) -> Iterator[Effect]:
        match self.action:
            case Laying(cell=cell):
                yield from self._building(CELL_NAMES[cell])
                yield from self._hindering(cell)
            case Move(node=node):
                yield from self._moving(node)
            case Steal(tile=tile):
                yield from self._stealing(tile)
            case Discard(tile=tile):
                yield from self._discarding(tile)
            case Draw():
                yield from self._drawing()

    def _path(self, player: str) -> tuple[int, ...]:
        return best_path(self.after, player)

    def _building(self, cell: str) -> Iterator[Effect]:
        was, now, who, whose = self.was, self.now, self.who, self.whose
        path, there = self._path(self.me), (cell,)
        if was.gap and now.gap == 0:
            yield Effect(
                "way", 1.5 + 2 * self.late, f"connects {who} to the firewall through {cell}", (), there
            )
        elif was.gap and now.gap is None:
            yield Effect("way", -6, f"shuts {who} off from the firewall for good", (), there)
        elif was.gap and now.gap and now.gap < was.gap:
            words = f"brings {who} within {counted(now.gap, 'tile')} of the firewall"
            yield Effect("way", 0.5 + self.late, words, (), there)
        elif was.gap and now.gap and now.gap > was.gap:
            words = f"puts {who} {now.gap} tiles from the firewall, instead of {was.gap}"
            yield Effect("way", -0.5 - 2 * self.late, words, (), there)
        if now.best > was.best:
            words = f"lengthens {whose} best path from {was.best} to {now.best} through {cell}"
            yield Effect("path", now.best - was.best, words, path, there)
        elif now.network > was.network:
            words = (
                f"brings {counted(now.network - was.network, 'more segment')} of {whose} colour within reach"
            )
            yield Effect("network", 0.3 * (now.network - was.network), words, (), there)
        elif now.gap == was.gap and self.before.phase is Phase.PLAY:
            words = f"neither lengthens {whose} best path nor brings more of {whose} colour within reach"
            yield Effect("waste", -0.15, words, (), there)
        if was.best and was.growth and not now.growth and self.late < 0.85:
            yield Effect(
                "growth", -1.2, f"leaves {whose} best path with no open end to build on", path, there
            )

    def _hindering(self, cell: int) -> Iterator[Effect]:
        had, has = standing(self.before, self.other), standing(self.after, self.other)
        name, them, their = CELL_NAMES[cell], self.them, self.their
        if had.gap and has.gap is None:
            yield Effect("block", 6, f"shuts {them} off from the firewall for good", (), (name,))
        elif had.gap and has.gap and has.gap > had.gap:
            words = f"puts {them} {has.gap} tiles from the firewall, instead of {had.gap}"
            yield Effect("block", 1 + 2 * self.late, words, (), (name,))
        elif had.gap and has.gap == 0:
            yield Effect(
                "block", -1 - 2 * self.late, f"connects {them} to the firewall through {name}", (), (name,)
            )
        if CELL_MASKS[cell] >> self.before.waiting.token & 1 and self.before.phase is Phase.PLAY:
            words = f"fills {name}, where {their} token stood ready to build"
            yield Effect("spot", 0.35, words, (), (name,))
        elif CELL_MASKS[cell] & a_move_away(self.before, self.other) and self.before.phase is Phase.PLAY:
            yield Effect(
                "spot", 0.2, f"fills {name}, where {them} could have built after one move", (), (name,)
            )
        if has.best > had.best:
            words = f"lengthens {their} best path from {had.best} to {has.best} through {name}"
            yield Effect("gift", had.best - has.best, words, self._path(self.other), (name,))
        elif had.best and cell in had.growth and not has.growth and self.before.phase is Phase.PLAY:
            words = f"leaves {their} best path with no open end to build on"
            yield Effect("cap", 1.6 - self.late, words, self._path(self.other), (name,))

    def _moving(self, node: int) -> Iterator[Effect]:
        was, now, whose, there = self.was, self.now, self.whose, (NODE_NAMES[node],)
        had, has = (score(state, self.me).own for state in (self.before, self.after))
        exploit = self.after.side(self.me).exploit
        if exploit != self.before.active.exploit:
            breach = f"breaches the firewall at {CELL_NAMES[NODE_CELLS[node][0]]}"
            words = f"{breach}, where a path of {now.best} starts" if now.best else breach
            worth = 0.4 + 2 * self.late**2 + now.best * self.late**5
            yield Effect("breach", worth, words, self._path(self.me), there)
            if now.best < was.best:
                words = f"{breach}, which cuts {whose} best path from {was.best} to {now.best}"
                yield Effect("path", now.best - was.best, words, best_path(self.before, self.me), there)
        elif has != had:
            words = f"{'raises' if has > had else 'drops'} {whose} score from {had} to {has}"
            path = path_between((self.after if has > had else self.before).board, self.me, exploit, node)
            lost = path_between(self.before.board, self.me, exploit, self.before.active.token)
            # Early on, the score on show means next to nothing.
            worth = (has - had) * (0.002 + self.late**5)
            yield Effect("score", worth, words, path if has > had else lost, there)
        if self.before.phase is not Phase.PLAY or self.late > 0.95:
            return
        board = self.before.board
        left, reached = (empty_cells_at(board, 1 << at) for at in (self.before.active.token, node))
        at_end, was_at_end = reached and now.here == now.best > 0, left and was.here == was.best > 0
        if at_end:
            cell = CELL_NAMES[reached[0]]
            words = f"reaches the open end of {whose} best path, ready to build on {cell}"
            yield Effect("post", 0.3 if was_at_end else 0.9, words, self._path(self.me), (cell,))
        elif reached:
            cell = CELL_NAMES[reached[0]]
            yield Effect("post", 0.35, f"puts {whose} token beside {cell}, ready to build there", (), (cell,))
        else:
            yield from self._nearing()
        if was_at_end and not at_end:
            cell = CELL_NAMES[left[0]]
            words = f"walks away from the open end of {whose} best path, beside {cell}"
            yield Effect("post", -0.6, words, best_path(self.before, self.me), (cell,))
        else:
            yield from self._straying()

    def _straying(self) -> Iterator[Effect]:
        cells = empty_cells_at(self.before.board, in_reach(self.before, self.me))
        cells = [cell for cell in cells if cell in self.was.growth] or cells
        if cells:
            (had, cell), (has, _) = (
                min((moves_to(state, self.me, cell) or 0, cell) for cell in cells)
                for state in (self.before, self.after)
            )
            if has > had:
                words = (
                    f"takes {self.whose} token further from {CELL_NAMES[cell]}, where {self.who} could build"
                )
                yield Effect("post", -0.12, words, (), (CELL_NAMES[cell],))

    def _nearing(self) -> Iterator[Effect]:
        board, whose = self.before.board, self.whose
        had, has = (a_move_away(state, self.me) for state in (self.before, self.after))
        cells = [cell for cell in empty_cells_at(board, has) if not CELL_MASKS[cell] & had]
        if cells:
            cell = max(cells, key=lambda cell: cell in self.now.growth)
            words = f"brings {whose} token within one move of {CELL_NAMES[cell]}, to build there"
            yield Effect("post", 0.5 if cell in self.now.growth else 0.2, words, (), (CELL_NAMES[cell],))
        else:
            yield from self._setting_out()
        if self.after.side(self.me).exploit is None and has & FIREWALL and not had & FIREWALL:
            yield Effect("way", 0.15 + self.late**2, f"brings {whose} token within one move of the firewall")

    def _setting_out(self) -> Iterator[Effect]:
        for cell in sorted(self.now.growth & self.was.growth):
            had, has = (moves_to(state, self.me, cell) for state in (self.before, self.after))
            if had and has and 1 < has < had:
                words = f"brings {self.whose} token within {has} moves of {CELL_NAMES[cell]}, to build there"
                yield Effect("post", 0.15, words, self._path(self.me), (CELL_NAMES[cell],))
                return

    def _uses(self, tile: int) -> Iterator[Effect]:
        """For either player, within a move of their token. The words follow 'a tile that'."""
        sides = ("denial", self.other, self.them, self.their), ("supply", self.me, self.who, self.whose)
        for kind, player, who, whose in sides:
            near = a_move_away(self.before, player)
            if not (use := _best_use(self.before, player, tile, near)):
                continue
            was, cell = standing(self.before, player), CELL_NAMES[use.cell]
            if use.best > was.best:
                worth, words = (
                    0.3 + 0.5 * (use.best - was.best),
                    f"would lengthen {whose} best path to {use.best}",
                )
            elif use.connects:
                worth, words = 0.8, f"would connect {who} to the firewall"
            elif use.network > was.network:
                worth, words = 0.35, f"would bring more of {whose} colour within reach"
            else:
                worth, words = 0.1 * (player == self.other), f"{who} could place"
            # It is little loss, or gain, to a player who holds another tile that does as much.
            others = (each for each in self.before.side(player).pool if each != tile)
            rivals = filter(None, (_best_use(self.before, player, each, near) for each in others))
            if any(each.best >= use.best and each.connects >= use.connects for each in rivals):
                worth *= _SPARE
            if worth:
                path = self._path(player) if use.best > was.best else ()
                yield Effect(kind, worth * (1 if use.beside else 0.7), f"{words} on {cell}", path, (cell,))

    def _stealing(self, tile: int) -> Iterator[Effect]:
        if self.before.phase is not Phase.PLAY:
            return
        for use in self._uses(tile):
            yield use._replace(words=f"takes a tile that {use.words}")
        if not self.before.deck and not self.before.active.pool:
            yield Effect("delay", 1, "keeps the game going, since an empty pool would start the final turn")
        if len(self.before.waiting.pool) == 1:
            yield Effect("tiles", 0.45, f"leaves {self.them} with no tile to place")
        for player, whose, worth in ((self.me, self.whose, 0.2), (self.other, self.their, 0.15)):
            # Nearly every tile has one.
            if (count := sum(colour == player for colour, _ in segments(tile, 0))) > 1:
                words = f"takes one of the few tiles with {count} segments of {whose} colour"
                yield Effect("tiles", worth * (1.2 - self.late), words)

    def _discarding(self, tile: int) -> Iterator[Effect]:
        if self.before.phase is not Phase.PLAY:
            return
        for use in self._uses(tile):
            worth = min(0.7, use.worth) * (-1 if use.kind == "supply" else 1)
            yield use._replace(worth=worth, words=f"throws away a tile that {use.words}")
        if self.before.deck:
            yield Effect("tiles", 0.2, f"makes room in {self.whose} full pool")
        elif left := len(self.before.active.pool) - 1:
            yield Effect("hurry", 0.3, f"leaves {self.who} {counted(left, 'tile')} from ending the game")

    def _drawing(self) -> Iterator[Effect]:
        beside = empty_cells_at(self.before.board, 1 << self.before.active.token)
        if beside and self.after.mover == self.me:
            cell = CELL_NAMES[beside[0]]
            yield Effect(
                "tiles", 0.4, f"looks for a tile for {cell}, with an action left to place it", (), (cell,)
            )
        elif self.was.growth and not self._holds_a_way_on():
            words = (
                f"looks for a tile to lengthen {self.whose} best path, which none in {self.whose} pool does"
            )
            yield Effect("tiles", 0.3, words, best_path(self.before, self.me))
        if not self.after.deck:
            yield Effect("hurry", 0.35, "takes the deck's last tile, so that an empty pool can end the game")

    def _holds_a_way_on(self) -> bool:
        state = self.before
        reached = in_reach(state, self.me)
        uses = (_best_use(state, self.me, tile, reached) for tile in state.active.pool)
        return HIDDEN in state.active.pool or any(use and use.best > self.was.best for use in uses)
