"""Zero Day, the cooperative game by Stephen Houser, adapted from Matt Leacock's Pandemic."""

from collections.abc import Callable
from types import MappingProxyType

from engine.core.game import Option, Options, Outcome
from engine.core.grammar import typed_words
from engine.core.phrased import SEAT_COUNT, PhrasedGame
from engine.core.words import plain
from engine.errors import UnreadableError
from engine.games.coop import describe as report
from engine.games.coop import game as rules
from engine.games.coop import view as views
from engine.games.coop.notation import GRAMMAR, ROLE
from engine.games.coop.phases import SEARCHING, TABLE
from engine.games.coop.rules import setup
from engine.games.coop.state import DIFFICULTIES, LOSING_OUTBREAKS, SEATS, Setup, State


def _read_roles(text: str) -> str:
    words, roles = typed_words(plain(text)), list[str]()
    while words and len(roles) <= len(SEATS):
        roles.append(str(ROLE.take(words)))
    if not 0 < len(set(roles)) == len(roles) <= len(SEATS):
        raise UnreadableError("roles must be dealt, chosen, or a different role for each of the first seats")
    return ",".join(roles)


class Coop(PhrasedGame[State]):
    name = "co-op"
    title = "Zero Day"
    rules_version = 1
    grammar = GRAMMAR
    machines = (TABLE, SEARCHING)
    options = (
        SEAT_COUNT,
        Option(
            "difficulty",
            "Difficulty",
            "The deck has 4, 5 or 6 Zero Day Discoveries.",
            {level: level.capitalize() for level in DIFFICULTIES},
        ),
        Option(
            "roles",
            "Roles",
            "Roles are dealt at random, or each player chooses one before the cards are dealt.",
            {"dealt": "Dealt", "chosen": "Chosen"},
            read_other=_read_roles,
            examples=("help-desk-manager,project-manager", "white-hat-hacker"),
        ),
        Option(
            "hands",
            "Hands",
            "By the rules, hands are open in the Introductory game and private in the others.",
            {"by-rule": "By the rules", "open": "Always open"},
        ),
    )
    endings = MappingProxyType(
        {
            "patched": "All four vulnerabilities were patched.",
            "outbreaks": f"The {LOSING_OUTBREAKS}th outbreak took the Internet down.",
            "cubes": "Malware spread so far that its cubes ran out.",
            "time": "The Player deck ran out before the last patch was ready.",
        }
    )

    legal = staticmethod(rules.legal)
    interjections = staticmethod(rules.interjections)
    apply = staticmethod(rules.apply)
    roll = staticmethod(setup.roll)
    view = staticmethod(views.view)
    view_event = staticmethod(views.view_event)
    reveals = staticmethod(views.reveals)
    snapshot = staticmethod(report.snapshot)
    describe = staticmethod(report.describe)
    diagram = staticmethod(report.diagram)

    def start(self, options: Options) -> State:
        count, level = len(self.players(options)), options["difficulty"]
        roles = [] if options["roles"] in ("dealt", "chosen") else options["roles"].split(",")
        if len(roles) > count:
            raise UnreadableError(f"{len(roles)} roles are named, but the game has {count} seats")
        open_hands = options["hands"] == "open" or level == "introductory"
        chosen = Setup(DIFFICULTIES[level], open_hands, options["roles"] == "chosen")
        return setup.starting_state(chosen, [*roles, *[None] * (count - len(roles))])

    def outcome(self, state: State) -> Outcome | None:
        if state.ended_by is None:
            return None
        return Outcome(SEATS[: len(state.team)] if state.ended_by == "patched" else (), state.ended_by)

    def verdict(self, outcome: Outcome, name: Callable[[str], str]) -> str:
        return "The team wins" if outcome.winners else "The team loses"

    def scores(self, state: State) -> dict[str, int]:
        return {"patches": len(state.patched), "outbreaks": state.outbreaks}


GAME = Coop()
