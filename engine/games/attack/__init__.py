"""Zero-Day Attack, by Bradley Momberger, Jonathon Myers, Joshua A.C. Newman and Jonathan Venezian."""

from random import Random
from types import MappingProxyType

from engine.core.game import RANDOM, Event, Game, Option, Options
from engine.core.words import number, plain
from engine.errors import UnreadableError
from engine.games.attack import describe as report
from engine.games.attack import notation
from engine.games.attack.events import DECK, Open, Resign, Shuffle
from engine.games.attack.phases import PLAYER, TABLE, Phase
from engine.games.attack.rules import actions as rules
from engine.games.attack.rules import scoring
from engine.games.attack.state import PLAYERS, STALL_TURNS, State, pools_are_open, starting_state, view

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
    machines = (TABLE, PLAYER)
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

    legal = staticmethod(rules.legal)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(scoring.outcome)
    view = staticmethod(view)
    parse = staticmethod(notation.parse)
    to_move = staticmethod(report.to_move)
    snapshot = staticmethod(report.snapshot)
    describe = staticmethod(report.describe)
    diagram = staticmethod(report.diagram)

    def start(self, options: Options) -> State:
        limit = options["pool-limit"]
        return starting_state(options["first"], None if limit == "none" else int(limit))

    def players(self, options: Options) -> tuple[str, ...]:
        return PLAYERS

    def chance_due(self, state: State) -> str | None:
        return DECK if state.shuffle_due else None

    def roll(self, state: State, rng: Random) -> Event:
        return Shuffle(DECK, tuple(rng.sample(sorted(state.deck), len(state.deck))))

    def scores(self, state: State) -> dict[str, int]:
        return {player: scoring.score(state, player).own for player in PLAYERS}

    def view_event(self, event: Event, player: str) -> str:
        if isinstance(event, Shuffle):
            return " ".join("?" * len(event.tiles))
        if isinstance(event, Open) and event.actor != player:
            return str(event).rpartition(" ")[0] + " ?"
        return str(event)

    def reveals(self, before: State, after: State) -> bool:
        drew = len(after.deck) < len(before.deck)
        # A finished game can be replayed with the deck face up.
        ended_early = after.phase is Phase.OVER and bool(after.deck)
        return drew or ended_early or pools_are_open(before) != pools_are_open(after)

    def resignation(self, state: State, player: str) -> Event | None:
        return Resign(player)


GAME = Attack()
