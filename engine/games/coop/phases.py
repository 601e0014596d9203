"""The two phase machines: the table's, and Dark Web Search, which can interrupt any of its phases."""

from enum import StrEnum, auto

from engine.core.phases import PhaseMachine, Rule


class Phase(StrEnum):
    SETUP = auto()
    ACTIONS = auto()
    DRAW = auto()
    DISCOVERY = auto()
    DISCARD = auto()
    INFECT = auto()
    OVER = auto()


class SearchPhase(StrEnum):
    IDLE = auto()
    ORDERING = auto()


MOVE_VERBS = ("direct", "ssh", "reverse", "tunnel", "join", "hop")
ACTION_VERBS = (*MOVE_VERBS, "install", "remove", "give", "take", "patch", "store")
EVENT_VERBS = frozenset(("vpn", "search", "grant", "holiday", "harden"))
WINDOWS = (Phase.DRAW, Phase.DISCOVERY, Phase.INFECT)
"""The phases that run by themselves, and stop only to ask about Events."""

TABLE = PhaseMachine(
    "table",
    Phase,
    [
        *(Rule(verb, [Phase.SETUP]) for verb in ("dealt-roles", "role")),
        Rule("infections", [Phase.SETUP, Phase.DISCOVERY]),
        Rule("deck", [Phase.SETUP], Phase.ACTIONS),
        *(Rule(verb, [Phase.ACTIONS]) for verb in (*ACTION_VERBS, "end")),
        *(Rule(verb, [Phase.ACTIONS, Phase.DISCARD, *WINDOWS]) for verb in sorted(EVENT_VERBS)),
        *(Rule(verb, WINDOWS) for verb in ("pass", "mute")),
        Rule("discard", [Phase.DISCARD]),
        Rule("acted", [Phase.ACTIONS], Phase.OVER, when="all_patched"),
        Rule("acted", [Phase.ACTIONS], Phase.DISCARD, when="over_limit"),
        Rule("acted", [Phase.ACTIONS], Phase.DRAW, when="spent"),
        Rule("acted", [Phase.ACTIONS]),
        Rule("drew", [Phase.DRAW], Phase.DISCOVERY, when="discovered"),
        Rule("drew", [Phase.DRAW, Phase.DISCOVERY], Phase.DISCARD, when="over_limit"),
        Rule("drew", [Phase.DRAW, Phase.DISCOVERY], Phase.INFECT),
        Rule("within_limit", [Phase.DISCARD], Phase.INFECT, when="drawn"),
        Rule("within_limit", [Phase.DISCARD], Phase.DRAW, when="spent"),
        Rule("within_limit", [Phase.DISCARD], Phase.ACTIONS),
        Rule("turn_ends", [Phase.INFECT], Phase.ACTIONS),
        Rule("lose", WINDOWS, Phase.OVER),
    ],
)

SEARCHING = PhaseMachine(
    "search",
    SearchPhase,
    [
        Rule("search", [SearchPhase.IDLE], SearchPhase.ORDERING),
        Rule("order", [SearchPhase.ORDERING], SearchPhase.IDLE, when="one_left"),
        Rule("order", [SearchPhase.ORDERING]),
        Rule("keep", [SearchPhase.ORDERING], SearchPhase.IDLE),
    ],
)
