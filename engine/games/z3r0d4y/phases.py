"""The phase machine. A trigger is an action's verb, or one of the steps that the game takes by itself."""

from enum import StrEnum, auto

from engine.core.phases import PhaseMachine, Rule


class Phase(StrEnum):
    SETUP = auto()
    CREDENTIALS = auto()
    SPOTS = auto()
    TOKENS = auto()
    MARKER = auto()
    START = auto()
    POINTER = auto()
    OPERATE = auto()
    RESOLVE = auto()
    SCRAMBLE = auto()
    SHELL = auto()
    SCAN = auto()
    PURGE = auto()
    OPTIMIZE = auto()
    TRAVEL = auto()
    LANDED = auto()
    SLUM = auto()
    KEYS = auto()
    PROTECT = auto()
    LEAVE = auto()
    OVER = auto()


UP_TO_N = (Phase.SHELL, Phase.SCAN, Phase.PURGE, Phase.OPTIMIZE)
TASKS = (Phase.SCRAMBLE, *UP_TO_N)
"""The operations whose effects need choices. Each phase has its operation's name."""


def _each(verbs: str, source: Phase, dest: Phase | None = None) -> list[Rule]:
    return [Rule(verb, [source], dest) for verb in verbs.split()]


TABLE = PhaseMachine(
    "table",
    Phase,
    [
        *_each("city track operations virus-cards", Phase.SETUP),
        Rule("first-pick", [Phase.SETUP], Phase.CREDENTIALS),
        Rule("pick", [Phase.CREDENTIALS], Phase.SPOTS, when="fourth"),
        Rule("pick", [Phase.CREDENTIALS, Phase.SCRAMBLE]),
        Rule("move", [Phase.SPOTS], Phase.TOKENS, when="all_placed"),
        Rule("move", [Phase.SPOTS]),
        Rule("place", [Phase.TOKENS], Phase.MARKER, when="all_placed"),
        Rule("place", [Phase.TOKENS]),
        Rule("reaches_player", [Phase.MARKER], Phase.START),
        Rule("round_ends", [Phase.MARKER], Phase.OVER, when="last_round"),
        Rule("round_ends", [Phase.MARKER], Phase.TOKENS, when="denied"),
        Rule("round_ends", [Phase.MARKER]),
        *_each("run tile begin", Phase.START),
        Rule("points", [Phase.START], Phase.POINTER),
        Rule("swap", [Phase.POINTER], Phase.START),
        Rule("cannot_pay", [Phase.START], Phase.MARKER),
        Rule("ready", [Phase.START], Phase.OPERATE, when="admin"),
        Rule("ready", [Phase.START], Phase.TRAVEL),
        Rule("stack", [Phase.OPERATE, Phase.SHELL]),
        Rule("resolve", [Phase.OPERATE], Phase.RESOLVE),
        Rule("peek", [Phase.RESOLVE]),
        *(Rule("takes_effect", [Phase.RESOLVE], task, when=str(task)) for task in TASKS),
        Rule("takes_effect", [Phase.RESOLVE], Phase.OPERATE),
        Rule("remove", [Phase.SCAN]),
        Rule("purge", [Phase.PURGE]),
        *_each("lift swap", Phase.OPTIMIZE),
        Rule("done", UP_TO_N),
        Rule("finished", TASKS, Phase.OPERATE),
        Rule("spent", [Phase.OPERATE], Phase.LEAVE),
        *_each("jack-in jump", Phase.TRAVEL, Phase.LANDED),
        *_each("jack-out rest", Phase.TRAVEL, Phase.LEAVE),
        Rule("use", [Phase.LANDED], Phase.SLUM, when="slum"),
        *_each("use install uninstall deny", Phase.LANDED),
        Rule("exchange", [Phase.SLUM]),
        Rule("take", [Phase.SLUM], Phase.LANDED),
        *_each("hack remote repeat", Phase.LANDED, Phase.KEYS),
        *_each("spend key", Phase.KEYS),
        Rule("send", [Phase.KEYS], Phase.PROTECT, when="guarded"),
        Rule("send", [Phase.KEYS], Phase.LANDED),
        *_each("allow protect", Phase.PROTECT, Phase.LANDED),
        Rule("move", [Phase.OPERATE, Phase.LANDED, Phase.LEAVE], Phase.MARKER),
        Rule("wins", [Phase.START, Phase.OPERATE, Phase.LANDED], Phase.OVER),
    ],
)
