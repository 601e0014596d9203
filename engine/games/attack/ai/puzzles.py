"""The puzzles of Zero-Day Attack. Each is one whole turn, and is judged by the position in which it ends."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import reduce

from engine.ai.puzzles import GOING, Finding, Theme, Verdict
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.attack.ai.puzzle_search import (
    Actions,
    after,
    ahead,
    breach,
    lead,
    length,
    longest_path,
    turn_ends,
    turns,
    walk,
)
from engine.games.attack.events import Draw, End, Move, Place, Resign, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, State, opponent

_RARITY = 10
"""At most one in so many of the turn's ends may solve a puzzle."""
_CLEAR_MARGIN = 2
"""In segments: by how much the right breach or steal must beat the alternatives."""
_FEWEST_BREACHES = 2
_MOST_DETOURS = 30
_MOST_TILES = 16
"""On the board, in a puzzle about the longest path. Beyond that, counting is a chore."""


class TurnTheme(Theme[State]):
    phase = Phase.PLAY
    replies_matter = False

    @abstractmethod
    def promising(self, start: State) -> bool:
        """A quick test, before the turn's ends are listed."""

    @abstractmethod
    def answers(self, start: State, ends: Mapping[State, Actions]) -> Collection[State]:
        """All the ends that solve the puzzle, or none if there is no good puzzle here."""

    @abstractmethod
    def verdict(self, end: State, solver: str, model: State) -> Verdict:
        """`model` is where the puzzle's own solution ends."""

    def detour(self, state: State) -> Actions:
        """A turn could as well have ended with a draw."""
        draw = Draw(state.active.player)
        return (draw,) if state.turn.actions_left == 1 and draw in GAME.legal(state) else ()

    def find(self, start: State) -> Finding | None:
        fresh = start.phase is self.phase and start.turn.actions_left == ACTIONS_PER_TURN
        if not (fresh and self.promising(start)):
            return None
        ends = turn_ends(start)
        answers = self.answers(start, ends)
        if not 0 < len(answers) * _RARITY <= len(ends):
            return None
        solution = min((ends[end] for end in answers), key=length)
        if not length(solution):
            return None
        return Finding(solution, len(ends) / len(answers), length(solution) + self.replies_matter)

    def judge(self, start: State, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict:
        state = start
        for action in actions:
            state = GAME.apply(state, action)
            if isinstance(action, Resign):
                return Verdict("wrong", "Resigning loses the game.")
            if isinstance(action, Draw):
                return Verdict("wrong", "A draw is a gamble, and the tiles on the table are enough.")
            if state.mover != start.mover:
                return self.verdict(state, start.active.player, reduce(after, solution, start))
        return GOING


def _can_close(state: State) -> bool:
    return not state.deck and len(state.active.pool) <= state.turn.actions_left


def _count(end: State, solver: str) -> str:
    """How the final count comes out."""
    other = opponent(solver)
    mine, theirs = score(end, solver), score(end, other)
    result = "you win" if ahead(end, solver) else f"{other.title()} wins"
    if mine.own != theirs.own:
        return f"{result} by {max(mine.own, theirs.own)} to {min(mine.own, theirs.own)}"
    level = f"it is {mine.own} all"
    if mine.purple != theirs.purple:
        more, fewer = max(mine.purple, theirs.purple), min(mine.purple, theirs.purple)
        return f"{level}, and {result} on purple by {more} to {fewer}"
    return f"{level}, and {result} for having breached" if any(lead(end, solver)) else f"{level}: only a draw"


def _told(actions: Actions) -> str:
    """What a player does, without the subject."""
    parts = []
    for action in actions:
        match action:
            case Move(node=node):
                parts.append(f"moves to {NODE_NAMES[node]}")
            case Place(tile=tile, cell=cell):
                parts.append(f"places tile {tile} on {CELL_NAMES[cell]}")
            case Steal(tile=tile):
                parts.append(f"steals tile {tile}")
            case End():
                pass
            case _:
                parts.append("discards")
    return listed(parts, "and") if parts else "stays put"


class FinalTurn(TurnTheme):
    name, title, phase = "final-turn", "The final turn", Phase.ENDGAME

    def promising(self, start: State) -> bool:
        return not ahead(start, start.active.player)

    def detour(self, state: State) -> Actions:
        """The most tempting way to end the game too soon, since good players seldom really do."""
        if not (state.phase is Phase.PLAY and _can_close(state)):
            return ()
        closer, ends = state.active.player, turn_ends(state)
        tempting = [end for end in ends if end.phase is Phase.ENDGAME and ahead(end, closer)]
        tempting.sort(key=lambda end: lead(end, closer), reverse=True)
        return next((ends[end] for end in tempting[:_MOST_DETOURS] if self.find(end)), ())

    def answers(self, start: State, ends: Mapping[State, Actions]) -> list[State]:
        return [end for end in ends if ahead(end, start.active.player)]

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "This is the final turn: win the game."

    def verdict(self, end: State, solver: str, model: State) -> Verdict:
        return Verdict("solved" if ahead(end, solver) else "wrong", f"At the count, {_count(end, solver)}.")


class CloseItOut(TurnTheme):
    name, title, replies_matter = "close-it-out", "Close it out", True

    def promising(self, start: State) -> bool:
        return _can_close(start)

    def answers(self, start: State, ends: Mapping[State, Actions]) -> list[State]:
        solver, found = start.active.player, []
        for end in ends:
            if end.phase is Phase.ENDGAME and all(ahead(last, solver) for last, _ in turns(end)):
                found.append(end)
                if len(found) * _RARITY > len(ends):
                    return []
        return found

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return f"End this turn with no tiles, so that you win whatever {start.waiting.player.title()} does."

    def verdict(self, end: State, solver: str, model: State) -> Verdict:
        other = opponent(solver).title()
        if end.phase is not Phase.ENDGAME:
            pool = end.side(solver).pool
            held = f"tile{'s' * (len(pool) > 1)} {listed(pool, 'and')}"
            return Verdict("wrong", f"You still hold {held}, so {other} is not down to a final turn.")
        last, reply = min(turns(end), key=lambda turn: lead(turn[0], solver))
        if ahead(last, solver):
            return Verdict("solved", f"Even after {other}'s best reply, {_count(last, solver)}.")
        return Verdict("wrong", f"{other} {_told(reply)}. Then {_count(last, solver)}.", reply)


class Block(TurnTheme):
    name, title, replies_matter = "block", "The block", True
    drill = True

    def promising(self, start: State) -> bool:
        if start.waiting.exploit is not None:
            return False
        waited = after(start, End(start.active.player))
        if waited.phase is not Phase.PLAY or not breach(waited):
            return False
        # No tile can close a way that is open already.
        return not breach(waited.replace(active=waited.active.replace(pool=())))

    def answers(self, start: State, ends: Mapping[State, Actions]) -> list[State]:
        # Of all that the turn can change, only the board and the other pool bear on the breach.
        alike = {(end.board, end.side(start.waiting.player).pool): end for end in ends}
        stopped = {key for key, end in alike.items() if not breach(end)}
        if any(board == start.board for board, _ in stopped) or any(end.ended_by for end in ends):
            return []
        return [end for end in ends if (end.board, end.active.pool) in stopped]

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return f"Without drawing, stop {start.waiting.player.title()} from breaching on the next turn."

    def verdict(self, end: State, solver: str, model: State) -> Verdict:
        other = opponent(solver).title()
        if way := breach(end):
            return Verdict("wrong", f"{other} {_told(way)}, and has breached.", way)
        return Verdict("solved", f"{other} has no way to the firewall on this turn.")


def _potential(state: State, player: str) -> int:
    exploit = state.side(player).exploit
    return 0 if exploit is None else longest_path(state.board, player, exploit)[0]


class LongestPath(TurnTheme):
    """The answer leaves the longest path from the solver's Exploit, wherever the Ghost is for now."""

    drill = True

    def goal(self, start: State, solution: Sequence[Event]) -> str:
        solver = start.active.player
        return counted(_potential(reduce(after, solution, start), solver), f"{solver} segment")

    def verdict(self, end: State, solver: str, model: State) -> Verdict:
        exploit, wanted = end.side(solver).exploit, _potential(model, solver)
        if exploit is None:
            return Verdict("wrong", "You have not breached: no move of yours ended on the firewall.")
        most, node = longest_path(end.board, solver, exploit)
        path, segments = f"The best path from {NODE_NAMES[exploit]}", counted(most, f"{solver} segment")
        if most >= wanted:
            return Verdict("solved", f"{path} runs to {NODE_NAMES[node]}, with {segments}.")
        why = f"{path} has {segments}, not {wanted}, even if {opponent(solver).title()} lets you walk it."
        return Verdict("wrong", why, walk(end, solver, node))


class RightBreach(LongestPath):
    name, title = "right-breach", "The longest breach"

    def promising(self, start: State) -> bool:
        small = start.board.occupied.bit_count() <= _MOST_TILES
        return small and start.active.exploit is None and breach(start) is not None

    def answers(self, start: State, ends: Mapping[State, Actions]) -> list[State]:
        solver, by_node = start.active.player, dict[int, int]()
        for end in ends:
            if (node := end.side(solver).exploit) is not None:
                by_node[node] = max(by_node.get(node, 0), _potential(end, solver))
        best, *others = sorted(by_node.values(), reverse=True)
        if len(by_node) < _FEWEST_BREACHES or best < others[0] + _CLEAR_MARGIN:
            return []
        return [end for end in ends if _potential(end, solver) == best]

    def task(self, start: State, solution: Sequence[Event]) -> str:
        goal = self.goal(start, solution)
        return f"Without drawing, breach so that the turn ends with a path of {goal} from your Exploit."


class RightSteal(LongestPath):
    name, title = "steal", "The steal"

    def promising(self, start: State) -> bool:
        me = start.active
        if (
            me.exploit is None
            or len(start.waiting.pool) < 2
            or start.board.occupied.bit_count() > _MOST_TILES
        ):
            return False
        own, stolen = (self._best_placement(start, pool) for pool in (me.pool, start.waiting.pool))
        return stolen >= own + _CLEAR_MARGIN

    @staticmethod
    def _best_placement(start: State, pool: tuple[int, ...]) -> int:
        """The longest path after one action, if the solver held these tiles."""
        me = start.active
        state = start.replace(active=me.replace(pool=pool), turn=start.turn.replace(actions_left=1))
        placed = [after(state, action) for action in GAME.offered(state, me.player, [Place.verb])]
        return max(_potential(each, me.player) for each in (state, *placed))

    def answers(self, start: State, ends: Mapping[State, Actions]) -> list[State]:
        solver = start.active.player
        best = self._best_placement(start, start.waiting.pool)
        answers, tiles = [], set()
        for end, actions in ends.items():
            reached = _potential(end, solver)
            if reached > best - _CLEAR_MARGIN:
                # Only one tile may come near the best, and it has to be stolen.
                tiles.add(actions[0].tile if isinstance(actions[0], Steal) else None)
                if None in tiles or len(tiles) > 1:
                    return []
            if reached == best:
                answers.append(end)
        return answers

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return f"Without drawing, make the best path from your Exploit {self.goal(start, solution)} long."


THEMES = (FinalTurn(), CloseItOut(), RightBreach(), Block(), RightSteal())
