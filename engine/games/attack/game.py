"""Zero-Day Attack, put together from its parts."""

from types import MappingProxyType

from engine.core.events import Event
from engine.core.game import Game, Privacy
from engine.core.options import RANDOM, Option, Options
from engine.core.words import number, plain
from engine.errors import UnreadableError
from engine.games.attack import describe, snapshot, view
from engine.games.attack.events import Open, Resign
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.knowledge import TileKnowledge
from engine.games.attack.notation import VOCABULARY
from engine.games.attack.phases import PLAYER_MACHINE, TABLE_MACHINE
from engine.games.attack.rules import actions, automatic_steps, scoring, setup
from engine.games.attack.state import PLAYERS, STALL_TURNS, State, both_opened

_LEAST_POOL_LIMIT = 3


def _read_pool_limit(text: str) -> str:
    limit = number(plain(text), "a pool limit: use a number, or 'none'")
    if not _LEAST_POOL_LIMIT <= limit < 1000:
        raise UnreadableError(f"pool-limit must be at least {_LEAST_POOL_LIMIT} and below 1000, not {limit}")
    return str(limit)


class Attack(Game[State]):
    name = "attack"
    title = "Zero-Day Attack"
    rules_version = 1
    seats = PLAYERS
    vocabulary = VOCABULARY
    knowledge = TileKnowledge
    places = (*CELL_NAMES, *NODE_NAMES)
    ladder = tuple(f"level-{rung}" for rung in range(1, 9))
    machines = (TABLE_MACHINE, PLAYER_MACHINE)
    verbs = (
        setup.Shuffling,
        setup.Opening,
        actions.Placing,
        actions.Moving,
        actions.Drawing,
        actions.Stealing,
        actions.Discarding,
        actions.Ending,
        actions.Resigning,
    )
    options = (
        Option(
            "first",
            "Who starts",
            "The player who opens first, and then takes the first turn.",
            {RANDOM: "Random", "blue": "Blue", "red": "Red"},
            required=True,
        ),
        Option(
            "pool-limit",
            "Pool limit",
            "A house rule: a player who holds this many tiles cannot draw or steal, but may discard.",
            {"none": "None", "3": "3", "4": "4", "5": "5", "6": "6"},
            read_other=_read_pool_limit,
            examples=("7", "999"),
        ),
    )
    endings = MappingProxyType(
        {
            "tiles": "The deck ran out, a player had no tiles left, and the final turn was played.",
            "stall": f"{STALL_TURNS} turns in a row passed with no draw, place or discard.",
            "resign": "A player resigned.",
        }
    )

    next_step = staticmethod(automatic_steps.next_step)
    outcome = staticmethod(scoring.outcome)
    view_event = staticmethod(view.view_event)
    reveals = staticmethod(view.reveals)
    pooled = staticmethod(view.pooled)
    view = staticmethod(view.view)
    snapshot = staticmethod(snapshot.snapshot)
    diagram = staticmethod(describe.diagram)
    describe = staticmethod(describe.describe)

    def start(self, options: Options) -> State:
        limit = options["pool-limit"]
        return setup.starting_state(options["first"], None if limit == "none" else int(limit))

    def not_now(self, state: State, event: Event) -> str:
        if event.verb in self.admitted(state):
            return f"it is {state.mover}'s turn"
        if isinstance(event, Open):
            return "both players have already opened"
        return "each player must first open, with one tile on c2 or c4"

    def turn(self, state: State) -> str | None:
        return state.mover

    def scores(self, state: State) -> dict[str, int]:
        return {player: scoring.score(state, player).own for player in PLAYERS}

    def privacy(self, seen: State, player: str) -> Privacy:
        return Privacy.PUBLIC if both_opened(seen) else Privacy.SECRET

    def resignation(self, state: State, player: str) -> Event | None:
        return Resign(player)


GAME = Attack()
