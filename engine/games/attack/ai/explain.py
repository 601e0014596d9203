"""One true sentence about what an action achieves."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.core.words import counted
from engine.games.attack.ai.path_features import NO_WAY, Prospects, prospects
from engine.games.attack.events import Discard, Draw, End, Move, Open, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, State, Turn
from engine.games.attack.tiles import HIDDEN


def explain(seen: State, actions: tuple[Event, ...]) -> str:
    """Why the first action is taken. A second one is how the turn is meant to go on."""
    return next(_Reasons(seen, actions).best_first())


def _prospects(state: State, player: str) -> Prospects:
    side = state.side(player)
    return prospects(state.board, player, side.token, side.exploit)[0]


class _Reasons:
    def __init__(self, seen: State, actions: tuple[Event, ...]) -> None:
        self.before, self.after = seen, GAME.apply(seen, actions[0])
        self.action, self.then = actions[0], actions[-1] if len(actions) > 1 else None
        self.me, self.other = seen.active.player, seen.waiting.player
        self.name = self.other.capitalize()
        self.was, self.now = _prospects(seen, self.me), _prospects(self.after, self.me)

    def best_first(self) -> Iterator[str]:
        mine, theirs = (score(self.after, player).own for player in (self.me, self.other))
        if self.after.phase is Phase.OVER:
            yield f"Finishes the game with {mine} against {self.name}'s {theirs}."
        if self.after.phase is Phase.ENDGAME and self.before.phase is Phase.PLAY:
            yield f"Leaves {self.name} one final turn, with your {mine} against their {theirs}."
        match self.action:
            case Open(tile=tile, cell=cell, returned=returned):
                yield from self._lengthening()
                yield f"Starts with tile {tile} on {CELL_NAMES[cell]}, and can best spare tile {returned}."
            case Place():
                yield from self._placing(self.action)
            case Move():
                yield from self._moving(self.action)
            case Steal():
                yield from self._stealing(self.action)
            case Discard():
                yield from self._discarding(self.action)
            case Draw():
                yield from self._drawing()
            case End():
                yield f"Keeps your token on {NODE_NAMES[self.before.active.token]} and your pool as it is."

    def _lengthening(self) -> Iterator[str]:
        if int(self.now.longest) > int(self.was.longest):
            yield f"Lengthens your best path from {int(self.was.longest)} to {int(self.now.longest)}."

    def _placing(self, action: Place) -> Iterator[str]:
        cell = CELL_NAMES[action.cell]
        if self.was.gap and not self.now.gap:
            yield f"Connects you to the firewall through {cell}."
        if self.now.gap < self.was.gap:
            yield f"Brings you within {counted(int(self.now.gap), 'tile')} of the firewall."
        yield from self._lengthening()
        had, has = _prospects(self.before, self.other), _prospects(self.after, self.other)
        if has.gap > had.gap:
            way = "last open" if has.gap == NO_WAY else "shortest"
            yield f"Blocks {self.name}'s {way} way to the firewall."
        if has.growing < had.growing and has.longest <= had.longest:
            yield f"Takes {cell}, leaving {self.name}'s path less room to grow."
        if isinstance(self.then, Move):
            yield f"Lays tile {action.tile} on {cell} before you move to {NODE_NAMES[self.then.node]}."
        if self.now.connected > self.was.connected:
            yield f"Adds {counted(int(self.now.connected - self.was.connected), 'segment')} to your network."
        if self.now.open_ends > self.was.open_ends:
            yield "Gives your network another open end to build on."
        yield f"Fills {cell}, so that {self.name} can use neither that cell nor tile {action.tile}."

    def _moving(self, action: Move) -> Iterator[str]:
        node = NODE_NAMES[action.node]
        if self.was.unbreached and not self.now.unbreached:
            yield f"Breaches the firewall on {node}, where a path of {int(self.now.longest)} starts."
        if isinstance(self.then, Place):
            yield f"Moves next to {CELL_NAMES[self.then.cell]}, to place tile {self.then.tile} there."
        if self.now.unbreached and self.now.moves_to_breach < self.was.moves_to_breach:
            yield (
                "Heads for the open end that is nearest the firewall."
                if self.now.gap
                else "Heads for the firewall."
            )
        if int(self.now.now) > int(self.was.now):
            yield f"Raises your score from {int(self.was.now)} to {int(self.now.now)}."
        if isinstance(self.then, Move):
            yield f"Goes by way of {node} to reach {NODE_NAMES[self.then.node]}."
        if int(self.now.after_two_moves) > int(self.was.after_two_moves):
            yield f"Brings a score of {int(self.now.after_two_moves)} within two moves."
        if sites := self.after.board.sites(action.node):
            yield f"Moves to where you can build on {CELL_NAMES[min(sites, key=sites.__getitem__)]}."
        yield f"Waits on {node}, with a score of {int(self.now.now)}."

    def _stealing(self, action: Steal) -> Iterator[str]:
        if isinstance(self.then, Place) and self.then.tile == action.tile:
            yield f"Takes tile {action.tile} to place it on {CELL_NAMES[self.then.cell]}."
        if self.before.phase is Phase.PLAY:
            if (cell := self._needed_on(action.tile)) is not None:
                yield f"Takes the tile that {self.name} needs on {CELL_NAMES[cell]}."
            if not self.before.deck and not self.before.active.pool:
                yield "Keeps the game going: an empty pool would start the final turn."
        left = counted(len(self.before.waiting.pool) - 1, "tile")
        yield f"Takes tile {action.tile}, leaving {self.name} {left}."

    def _discarding(self, action: Discard) -> Iterator[str]:
        if self.before.deck:
            yield "Makes room in your full pool."
        if self._needed_on(action.tile) is not None and self.before.phase is Phase.PLAY:
            yield f"Throws tile {action.tile} away before {self.name} can steal and use it."
        yield f"Brings the end nearer, leaving you {counted(len(self.before.active.pool) - 1, 'tile')}."

    def _drawing(self) -> Iterator[str]:
        sites = self.before.board.sites(self.before.active.token)
        beside = [CELL_NAMES[cell] for cell, cost in sites.items() if cost == 1]
        if beside and self.before.turn.actions_left == ACTIONS_PER_TURN:
            yield f"Looks for a tile for {beside[0]}, with an action left to place it."
        if not self.after.deck:
            yield "Takes the deck's last tile, so that an empty pool can end the game."
        yield f"Adds a tile to your pool, and runs the deck down to {len(self.after.deck)}."

    def _needed_on(self, tile: int) -> int | None:
        """Where the opponent could use this tile at once, to lengthen their path or to near the firewall."""
        them = self.before.waiting.replace(pool=(tile,))
        me = self.before.active.replace(pool=())
        theirs = self.before.replace(active=them, waiting=me, turn=Turn(ACTIONS_PER_TURN), deck=(HIDDEN,))
        had = _prospects(theirs, self.other)
        best, needed_on = (-had.gap, int(had.longest)), None
        for action in GAME.legal(theirs):
            if isinstance(action, Place):
                has = _prospects(GAME.apply(theirs, action), self.other)
                if (gain := (-has.gap, int(has.longest))) > best:
                    best, needed_on = gain, action.cell
        return needed_on
