"""z3r0d4y, by Tomoki Motohashi: one Admin against one to three Hackers."""

from types import MappingProxyType

from engine.core.game import Option, OptionFile, Options, Outcome
from engine.core.phrased import SEAT_COUNT, PhrasedGame
from engine.games.z3r0d4y import components
from engine.games.z3r0d4y import describe as report
from engine.games.z3r0d4y import game as rules
from engine.games.z3r0d4y import view as views
from engine.games.z3r0d4y.notation import GRAMMAR
from engine.games.z3r0d4y.phases import TABLE
from engine.games.z3r0d4y.rules import setup
from engine.games.z3r0d4y.state import Setup, State


class ZeroDay(PhrasedGame[State]):
    name = title = "z3r0d4y"
    rules_version = 1
    grammar = GRAMMAR
    machines = (TABLE,)
    options = (
        SEAT_COUNT,
        Option(
            "rules",
            "Rules",
            "The advanced game adds card X, remote hacks and a personal virus for each Hacker.",
            {"basic": "Basic", "advanced": "Advanced"},
        ),
        Option(
            "viruses",
            "Viruses",
            "One of each type is dealt. For a first game the rulebook advises Alice, Bob and Walter.",
            {"dealt": "Dealt", "first-game": "Alice, Bob and Walter"},
        ),
        Option(
            "components",
            "Components",
            "A file with your own layouts, initiative tiles and N tables, in place of our reconstruction.",
            {"ours": "Our reconstruction"},
            read_other=lambda line: components.from_record(line).recorded,
            file=OptionFile(components.OURS, components.record),
            examples=('round_limit = 3\ntokens = ["econ", "econ", "util"]',),
        ),
    )
    endings = MappingProxyType(
        {
            "progress": "The Admin patched the Central.",
            "info": "A Hacker stole enough info.",
            "rounds": "The last round ended, so the highest score wins.",
        }
    )

    legal = staticmethod(rules.legal)
    apply = staticmethod(rules.apply)
    roll = staticmethod(rules.roll)
    view = staticmethod(views.view)
    view_event = staticmethod(views.view_event)
    reveals = staticmethod(views.reveals)
    snapshot = staticmethod(report.snapshot)
    describe = staticmethod(report.describe)
    diagram = staticmethod(report.diagram)

    def start(self, options: Options) -> State:
        values = components.from_record(options["components"])
        chosen = Setup(values, options["rules"] == "advanced", options["viruses"] == "first-game")
        return setup.starting_state(chosen, len(self.players(options)))

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.winners, state.ended_by) if state.ended_by else None

    def scores(self, state: State) -> dict[str, int]:
        return {player.seat: player.score for player in state.players}


GAME = ZeroDay()
