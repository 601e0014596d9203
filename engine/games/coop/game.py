"""The cooperative game, put together from its parts."""

from collections.abc import Callable
from types import MappingProxyType

from engine.core.events import Event
from engine.core.game import Game, Outcome
from engine.core.grammar import typed_words
from engine.core.options import SEAT_COUNT, Option, Options
from engine.core.words import plain
from engine.errors import UnreadableError
from engine.games.coop import describe, snapshot, view, waiting
from engine.games.coop.knowledge import CardKnowledge
from engine.games.coop.notation import ROLE, VOCABULARY
from engine.games.coop.phases import SEARCH_MACHINE, TABLE_MACHINE
from engine.games.coop.rules import actions, automatic_steps, event_cards, setup, travel
from engine.games.coop.state import DIFFICULTIES, HAND_LIMIT, LOSING_OUTBREAKS, SEATS, Phase, Setup, State
from engine.games.coop.world import PLACES

_BUSY = {
    Phase.SETUP: "the game is still being set up",
    Phase.ACTIONS: "it is time for actions, and nobody is being asked that",
    Phase.DISCARD: f"a hand must first come down to {HAND_LIMIT} cards",
}


def _read_roles(text: str) -> str:
    words, roles = typed_words(plain(text)), list[str]()
    while words and len(roles) <= len(SEATS):
        roles.append(str(ROLE.take(words)))
    if not 0 < len(set(roles)) == len(roles) <= len(SEATS):
        raise UnreadableError("roles must be dealt, chosen, or a different role for each of the first seats")
    return ",".join(roles)


class Coop(Game[State]):
    name = "co-op"
    title = "Zero Day"
    rules_version = 1
    cooperative = True
    seats = SEATS
    vocabulary = VOCABULARY
    knowledge = CardKnowledge
    places = PLACES
    machines = (TABLE_MACHINE, SEARCH_MACHINE)
    verbs = (
        setup.ShufflingInfections,
        setup.DealingRoles,
        setup.Dealing,
        setup.ChoosingRole,
        travel.DirectConnection,
        travel.SshJump,
        travel.ReverseConnection,
        travel.SecureTunnel,
        travel.Joining,
        travel.Hopping,
        actions.Installing,
        actions.Removing,
        actions.Giving,
        actions.Taking,
        actions.Patching,
        actions.Storing,
        actions.Discarding,
        actions.Ending,
        actions.Passing,
        actions.Muting,
        event_cards.UsingVpn,
        event_cards.Granting,
        event_cards.TakingHoliday,
        event_cards.Hardening,
        event_cards.SearchingDarkWeb,
        event_cards.Ordering,
        event_cards.Keeping,
    )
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

    next_step = staticmethod(automatic_steps.next_step)
    before = staticmethod(view.before_event)
    view_event = staticmethod(view.view_event)
    reveals = staticmethod(view.reveals)
    privacy = staticmethod(waiting.privacy)
    stays_shown = staticmethod(waiting.stays_shown)
    declining = staticmethod(waiting.declining)
    is_worth_asking = staticmethod(waiting.is_worth_asking)
    is_idle = staticmethod(waiting.is_idle)
    draws_next = staticmethod(waiting.draws_next)
    pooled = staticmethod(view.pooled)
    view = staticmethod(view.view)
    snapshot = staticmethod(snapshot.snapshot)
    diagram = staticmethod(describe.diagram)
    describe = staticmethod(describe.describe)

    def start(self, options: Options) -> State:
        count, level = len(self.players(options)), options["difficulty"]
        roles = [] if options["roles"] in ("dealt", "chosen") else options["roles"].split(",")
        if len(roles) > count:
            raise UnreadableError(f"{len(roles)} roles are named, but the game has {count} seats")
        open_hands = options["hands"] == "open" or level == "introductory"
        chosen = Setup(DIFFICULTIES[level], open_hands, options["roles"] == "chosen")
        return setup.starting_state(chosen, [*roles, *[None] * (count - len(roles))])

    def not_now(self, state: State, event: Event) -> str:
        if event.verb in self.admitted(state):
            return f"it is for {state.mover} to decide; the others can only play an Event"
        if state.search.seat:
            return f"{state.search.seat} must first finish the Dark Web Search"
        return _BUSY.get(state.phase, "this turn's actions are over: play an Event, or pass")

    def with_open_hands(self, state: State) -> State:
        return state.replace(setup=state.setup._replace(open_hands=True))

    def is_dealt(self, state: State) -> bool:
        return state.phase is not Phase.SETUP

    def turn(self, state: State) -> int:
        return state.turn.number

    def outcome(self, state: State) -> Outcome | None:
        if state.ended_by is None:
            return None
        return Outcome(SEATS[: len(state.team)] if state.ended_by == "patched" else (), state.ended_by)

    def verdict(self, outcome: Outcome, name: Callable[[str], str]) -> str:
        return "The team wins" if outcome.winners else "The team loses"

    def winner(self, outcome: Outcome) -> str:
        return "team" if outcome.winners else "malware"

    def scores(self, state: State) -> dict[str, int]:
        return {"patches": len(state.patched), "outbreaks": state.outbreaks}


GAME = Coop()
