"""The phase machine. A trigger is an event's verb, or one of the steps that the game takes by itself."""

from engine.core.phases import PhaseMachine, Rule
from engine.games.z3r0d4y.rules.admin import credentials_set, tokens_placed
from engine.games.z3r0d4y.rules.automatic_steps import count_scores, denied, last_round, next_round
from engine.games.z3r0d4y.rules.hackers import in_the_slum
from engine.games.z3r0d4y.rules.hacks import guarded, pay_out
from engine.games.z3r0d4y.rules.initiative import (
    admins_turn,
    cannot_pay,
    flip_tile,
    lose_turn,
    points,
    resolve_tile,
    spots_taken,
)
from engine.games.z3r0d4y.rules.operations import working_on
from engine.games.z3r0d4y.state import TASKS, UP_TO_N, Phase, State

TABLE_MACHINE = PhaseMachine[State](
    "table",
    "phase",
    Phase,
    [
        Rule("city track operations virus-cards", [Phase.SETUP]),
        Rule("first-pick", [Phase.SETUP], Phase.CREDENTIALS),
        Rule("pick", [Phase.CREDENTIALS], Phase.SPOTS, when=credentials_set),
        Rule("pick", [Phase.CREDENTIALS, Phase.SCRAMBLE]),
        Rule("move", [Phase.SPOTS], Phase.TOKENS, when=spots_taken),
        Rule("move", [Phase.SPOTS]),
        Rule("place", [Phase.TOKENS], Phase.MARKER, when=tokens_placed),
        Rule("place", [Phase.TOKENS]),
        Rule("reaches_player", [Phase.MARKER], Phase.START),
        Rule("round_ends", [Phase.MARKER], Phase.OVER, when=last_round, then=count_scores),
        Rule("round_ends", [Phase.MARKER], Phase.TOKENS, when=denied, then=next_round),
        Rule("round_ends", [Phase.MARKER], then=next_round),
        Rule("run", [Phase.START]),
        Rule("tile begin", [Phase.START], Phase.MARKER, when=cannot_pay, then=lose_turn),
        Rule("tile begin", [Phase.START], Phase.POINTER, when=points, then=flip_tile),
        Rule("tile begin", [Phase.START], then=resolve_tile),
        Rule("swap", [Phase.POINTER], Phase.MARKER, when=cannot_pay, then=lose_turn),
        Rule("swap", [Phase.POINTER], Phase.START, then=resolve_tile),
        Rule("ready", [Phase.START], Phase.OPERATE, when=admins_turn),
        Rule("ready", [Phase.START], Phase.TRAVEL),
        Rule("stack", [Phase.OPERATE, Phase.SHELL]),
        Rule("resolve", [Phase.OPERATE], Phase.RESOLVE),
        Rule("peek", [Phase.RESOLVE]),
        *(Rule("takes_effect", [Phase.RESOLVE], task, when=working_on(task)) for task in TASKS),
        Rule("takes_effect", [Phase.RESOLVE], Phase.OPERATE),
        Rule("remove", [Phase.SCAN]),
        Rule("purge", [Phase.PURGE]),
        Rule("lift swap", [Phase.OPTIMIZE]),
        Rule("done", UP_TO_N),
        Rule("finished", TASKS, Phase.OPERATE),
        Rule("spent", [Phase.OPERATE], Phase.LEAVE),
        Rule("jack-in jump", [Phase.TRAVEL], Phase.LANDED),
        Rule("jack-out rest", [Phase.TRAVEL], Phase.LEAVE),
        Rule("use", [Phase.LANDED], Phase.SLUM, when=in_the_slum),
        Rule("use install uninstall deny", [Phase.LANDED]),
        Rule("exchange", [Phase.SLUM]),
        Rule("take", [Phase.SLUM], Phase.LANDED),
        Rule("hack remote repeat", [Phase.LANDED], Phase.KEYS),
        Rule("spend key", [Phase.KEYS]),
        Rule("send", [Phase.KEYS], Phase.PROTECT, when=guarded),
        Rule("send", [Phase.KEYS], Phase.LANDED, then=pay_out),
        Rule("allow protect", [Phase.PROTECT], Phase.LANDED),
        Rule("move", [Phase.OPERATE, Phase.LANDED, Phase.LEAVE], Phase.MARKER),
        Rule("wins", [Phase.START, Phase.OPERATE, Phase.LANDED], Phase.OVER),
    ],
)
