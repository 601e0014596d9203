"""Puzzles of the initiative track: take turn after turn, and reach a goal before anybody else moves."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from engine.ai.puzzles import GOING, Finding, Theme, Verdict
from engine.ai.shortest_plans import shortest_plans
from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, ADMIN_ACTIONS, CENTRAL, HACK, HIDDEN, JACK_IN, OPERATIONS
from engine.games.z3r0d4y.events import Attempt, Install, Move, Pick, Resolve, Stack
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.initiative import wait_for
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import Phase, State

_MOST_POSITIONS = 1500
_MOST_ACTIONS = 9
_NO_HELP = ("eve", "mallory", "oscar", "trudy", "victor")
"""These viruses neither move a Hacker nor earn anything."""
_PROGRESS = "progress"
_WORTH_DENYING = 2
"""In progress."""
_WITHIN_REACH = 6
"""How far from the target the Admin may be."""


class TempoTheme(Theme[State]):
    @abstractmethod
    def promising(self, start: State) -> bool:
        """A quick test, before the search."""

    @abstractmethod
    def reached(self, start: State, state: State) -> bool: ...

    @abstractmethod
    def success(self, start: State, end: State) -> str: ...

    @abstractmethod
    def shortfall(self, start: State, end: State) -> str:
        """The end of a sentence, which tells how things stood when the solver's run of turns was over."""

    def barred(self, action: Event) -> str | None:
        """Why the task does not allow this action."""
        return None

    def is_puzzle(self, plan: Sequence[Event]) -> bool:
        """It takes a second turn."""
        return any(isinstance(action, Move) for action in plan)

    def find(self, start: State) -> Finding | None:
        if not self.promising(start):
            return None
        seen = GAME.view(start, start.turn.seat)
        found = shortest_plans(
            seen, partial(self._steps, seen), lambda end: self.reached(seen, end), _MOST_POSITIONS
        )
        if not found or len(found.plans[0]) > _MOST_ACTIONS or not all(map(self.is_puzzle, found.plans)):
            return None
        return Finding(found.plans[0], found.odds, (len(found.plans[0]) + 1) // 2)

    def judge(self, start: State, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict:
        state = start
        for action in actions:
            state = GAME.apply(state, action)
            if reason := self.barred(action):
                return Verdict("wrong", reason)
            if self.reached(start, state):
                return Verdict("solved", self.success(start, state))
            if state.winners == (start.mover,):
                return Verdict("solved", "That wins the game, which is better still.")
            if state.mover != start.mover:
                return Verdict("wrong", f"{_handed_on(start, state)}, and {self.shortfall(start, state)}.")
        return GOING

    def _steps(self, seen: State, state: State) -> Iterator[tuple[Event, State]]:
        # A card that the next round deals to the row cannot be foreseen, and the Admin could use it.
        if state.mover != seen.mover or (seen.mover == ADMIN and HIDDEN in dict(state.row)):
            return
        for action in GAME.legal(state):
            if not self.barred(action) and _worth_trying(state, action):
                yield action, GAME.apply(state, action)


def _worth_trying(state: State, action: Event) -> bool:
    """One card or key does as well as another here."""
    match action:
        case Move(spot=spot):
            others = (player.spot or 0 for player in state.players if player.seat != action.actor)
            return all(wait_for(state, spot) < wait_for(state, other) for other in others)
        case Install(virus=virus, key=key):
            return virus not in _NO_HELP and key == state.active.hand[0]
        case Stack(card=card, operation=name):
            return card == state.pile[0] and name in (
                _PROGRESS,
                "singularity",
                "booster",
                "invest",
                "shell",
                "toll",
            )
        case Pick() | Resolve(operation="scramble"):
            return False
    return True


def _handed_on(start: State, end: State) -> str:
    if any(news.kind == "failed" and news.seat == start.mover for news in end.news):
        return "You could not pay the initiative tile, so you lost that turn"
    if end.ended_by:
        return "The game is over"
    return "The Admin moves now" if end.mover == ADMIN else "A Hacker moves now"


class StopTheAdmin(TempoTheme):
    name, title = "deny", "Stop the Admin"
    drill = True

    def promising(self, start: State) -> bool:
        return start.phase is Phase.TRAVEL and _worth(start) >= _WORTH_DENYING and bool(_token_cells(start))

    def barred(self, action: Event) -> str | None:
        return (
            "A hack leaves Progress as it is, and the task allows none."
            if isinstance(action, Attempt)
            else None
        )

    def reached(self, start: State, state: State) -> bool:
        return not state.stack_on(_PROGRESS)

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "Without hacking, deny Progress before anybody else moves. You may take several turns."

    def success(self, start: State, end: State) -> str:
        cards = counted(len(start.stack_on(_PROGRESS)), "card")
        loss = f"The Admin loses a stack worth {_worth(start)} progress"
        return f"{loss}, and you have seen {cards} that cannot be credentials."

    def shortfall(self, start: State, end: State) -> str:
        price = counted(len(end.stack_on(_PROGRESS)), "credit")
        return f"Progress is still worth {_worth(end)}. To deny it, stand on the U token and pay {price}"


def _worth(state: State) -> int:
    return n_for(state, _PROGRESS, len(state.stack_on(_PROGRESS)))


def _token_cells(state: State) -> list[str]:
    return [cell for kind, cell in state.tokens if cell and kind == OPERATIONS[_PROGRESS].type]


class RaceToTheCentral(TempoTheme):
    name, title = "quick-hack", "The quick hack"
    drill = True

    def promising(self, start: State) -> bool:
        me = start.active
        return start.phase is Phase.TRAVEL and me.credits < HACK.credits + JACK_IN.credits * (not me.cell)

    def is_puzzle(self, plan: Sequence[Event]) -> bool:
        """It takes a third turn, or a virus."""
        return sum(isinstance(action, Move | Install) for action in plan) > 1

    def reached(self, start: State, state: State) -> bool:
        return state.phase is Phase.KEYS

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "Find the credits, and start a hack before anybody else moves. You may take several turns."

    def success(self, start: State, end: State) -> str:
        return "The hack is paid for, and the Admin has had no turn in which to get in its way."

    def shortfall(self, start: State, end: State) -> str:
        me = end.player(start.turn.seat)
        where = (
            "at the Central" if me.cell == CENTRAL else "away from the Central" if me.cell else "jacked out"
        )
        return f"you have started no hack: you are {where}, with {counted(me.credits, 'credit')}"


class FinishThePatch(TempoTheme):
    name, title = "admin-wins", "The Admin's finish"

    def promising(self, start: State) -> bool:
        near = start.target_score - start.admin.score <= _WITHIN_REACH
        # Victor's peek is a matter of chance.
        unwatched = not any(hacker.copies("victor") for hacker in start.hackers)
        return (
            start.phase is Phase.OPERATE and start.turn.actions_left == ADMIN_ACTIONS and near and unwatched
        )

    def is_puzzle(self, plan: Sequence[Event]) -> bool:
        """It takes more than piling cards on one operation."""
        used = {action.operation for action in plan if isinstance(action, Stack | Resolve)}
        return len(plan) > ADMIN_ACTIONS and (len(used) > 1 or super().is_puzzle(plan))

    def reached(self, start: State, state: State) -> bool:
        return state.ended_by == "progress"

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return f"Reach {start.target_score} progress before any Hacker moves. You may take several turns."

    def success(self, start: State, end: State) -> str:
        return f"That makes {end.admin.score} progress, and no Hacker had a turn in which to stop you."

    def shortfall(self, start: State, end: State) -> str:
        return f"you are still {start.target_score - end.admin.score} progress short"
