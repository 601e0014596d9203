"""The two phase machines: the table's, and Dark Web Search, which holds up all else while it lasts."""

from engine.core.phases import PhaseMachine, Rule
from engine.games.coop.rules.automatic_steps import (
    all_patched,
    discovering,
    drawn,
    infected_enough,
    lost,
    next_turn,
    spent,
    too_many_cards,
    win,
)
from engine.games.coop.rules.event_cards import close_search, one_left
from engine.games.coop.state import Phase, SearchPhase, State

MOVE_VERBS = ("direct", "ssh", "reverse", "tunnel", "join", "hop")
ACTION_VERBS = (*MOVE_VERBS, "install", "remove", "give", "take", "patch", "store")
EVENT_VERBS = ("vpn", "grant", "holiday", "harden", "search")
WINDOWS = (Phase.DRAW, Phase.DISCOVERY, Phase.INFECT)
"""The phases that run by themselves, and stop only to ask about Events."""

_ACTIONS, _EVENTS = " ".join(ACTION_VERBS), " ".join(EVENT_VERBS)

TABLE_MACHINE = PhaseMachine[State](
    "table",
    "phase",
    Phase,
    [
        Rule("infections dealt-roles role", [Phase.SETUP]),
        Rule("deck", [Phase.SETUP], Phase.ACTIONS),
        Rule("patch", [Phase.ACTIONS], Phase.OVER, when=all_patched, then=win),
        Rule("give take", [Phase.ACTIONS], Phase.DISCARD, when=too_many_cards),
        Rule(_ACTIONS, [Phase.ACTIONS], Phase.DRAW, when=spent),
        Rule(_ACTIONS, [Phase.ACTIONS]),
        Rule("end", [Phase.ACTIONS], Phase.DRAW),
        Rule(_EVENTS, [Phase.ACTIONS, Phase.DISCARD, *WINDOWS]),
        Rule("pass mute", WINDOWS),
        Rule("draws", [Phase.DRAW], Phase.OVER, when=lost),
        Rule("draws", [Phase.DRAW], Phase.DISCOVERY, when=discovering),
        Rule("draws", [Phase.DRAW], Phase.DISCARD, when=too_many_cards),
        Rule("draws", [Phase.DRAW], Phase.INFECT),
        Rule("discovers", [Phase.DISCOVERY], Phase.OVER, when=lost),
        Rule("discovers intensifies infections", [Phase.DISCOVERY]),
        Rule("discovery_ends", [Phase.DISCOVERY], Phase.DISCARD, when=too_many_cards),
        Rule("discovery_ends", [Phase.DISCOVERY], Phase.INFECT),
        Rule("discard", [Phase.DISCARD]),
        Rule("within_limit", [Phase.DISCARD], Phase.INFECT, when=drawn),
        Rule("within_limit", [Phase.DISCARD], Phase.DRAW, when=spent),
        Rule("within_limit", [Phase.DISCARD], Phase.ACTIONS),
        Rule("infects", [Phase.INFECT], Phase.OVER, when=lost),
        Rule("infects", [Phase.INFECT], Phase.ACTIONS, when=infected_enough, then=next_turn),
        Rule("infects", [Phase.INFECT]),
        Rule("skips_infection", [Phase.INFECT], Phase.ACTIONS, then=next_turn),
    ],
)

SEARCH_MACHINE = PhaseMachine[State](
    "search",
    "search.phase",
    SearchPhase,
    [
        Rule(f"{_ACTIONS} end discard pass mute vpn grant holiday harden", [SearchPhase.IDLE]),
        Rule("search", [SearchPhase.IDLE], SearchPhase.ORDERING),
        Rule("order", [SearchPhase.ORDERING], SearchPhase.IDLE, when=one_left, then=close_search),
        Rule("order", [SearchPhase.ORDERING]),
        Rule("keep", [SearchPhase.ORDERING], SearchPhase.IDLE, then=close_search),
    ],
)
