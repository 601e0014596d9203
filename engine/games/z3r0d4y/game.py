"""z3r0d4y, put together from its parts."""

from types import MappingProxyType

from engine.core.events import Event
from engine.core.game import Game, Outcome
from engine.core.options import SEAT_COUNT, Option, OptionFile, Options
from engine.games.z3r0d4y import components, describe, snapshot, view
from engine.games.z3r0d4y.cards import SEATS
from engine.games.z3r0d4y.city import CELLS
from engine.games.z3r0d4y.knowledge import CardKnowledge
from engine.games.z3r0d4y.notation import VOCABULARY
from engine.games.z3r0d4y.phases import TABLE_MACHINE
from engine.games.z3r0d4y.rules import (
    admin,
    automatic_steps,
    hackers,
    hacks,
    initiative,
    operations,
    setup,
    travel,
)
from engine.games.z3r0d4y.rules.refusals import DUE
from engine.games.z3r0d4y.state import Setup, State


class Z3r0d4y(Game[State]):
    name = title = "z3r0d4y"
    rules_version = 1
    seats = SEATS
    vocabulary = VOCABULARY
    knowledge = CardKnowledge
    places = CELLS
    machines = (TABLE_MACHINE,)
    verbs = (
        setup.DealingCity,
        setup.DealingTrack,
        setup.DealingOperations,
        setup.DealingViruses,
        setup.DrawingFirstPick,
        operations.Peeking,
        admin.Picking,
        admin.Placing,
        admin.Stacking,
        admin.Resolving,
        admin.Scanning,
        admin.Purging,
        admin.Finishing,
        travel.JackingIn,
        travel.Jumping,
        travel.JackingOut,
        travel.Resting,
        hackers.Using,
        hackers.Exchanging,
        hackers.Taking,
        hackers.Installing,
        hackers.Uninstalling,
        hackers.Denying,
        hacks.Hacking,
        hacks.HackingRemotely,
        hacks.Repeating,
        hacks.SpendingTrudy,
        hacks.PickingKey,
        hacks.Sending,
        hacks.Allowing,
        hacks.Protecting,
        initiative.Beginning,
        initiative.ResolvingTile,
        initiative.Running,
        initiative.Moving,
        initiative.Lifting,
        initiative.Swapping,
    )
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
            "The layouts, initiative tiles and N tables. Our reconstruction favours a skilled Admin, "
            "so the balanced set slows Progress. Or give a file with your own.",
            {"ours": "Our reconstruction", "balanced": "Balanced"},
            read_other=lambda line: components.from_record(line).recorded,
            file=OptionFile(components.OURS, components.record, {"balanced": components.BALANCED}),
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

    next_step = staticmethod(automatic_steps.next_step)
    before = staticmethod(automatic_steps.moving_on)
    view_event = staticmethod(view.view_event)
    reveals = staticmethod(view.reveals)
    privacy = staticmethod(view.privacy)
    keeps_from = staticmethod(view.keeps_from)
    pooled = staticmethod(view.pooled)
    view = staticmethod(view.view)
    snapshot = staticmethod(snapshot.snapshot)
    diagram = staticmethod(describe.diagram)
    describe = staticmethod(describe.describe)

    def start(self, options: Options) -> State:
        values = components.from_record(options["components"])
        chosen = Setup(values, options["rules"] == "advanced", options["viruses"] == "first-game")
        return setup.starting_state(chosen, len(self.players(options)))

    def not_now(self, state: State, event: Event) -> str:
        return f"it is for {state.mover} to {DUE[state.phase]}"

    def turn(self, state: State) -> int:
        return state.turn.number

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.winners, state.ended_by) if state.ended_by else None

    def scores(self, state: State) -> dict[str, int]:
        return {player.seat: player.score for player in state.players}


GAME = Z3r0d4y()
