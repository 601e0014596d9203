"""The two phase machines: one for the table, and one that each player passes through alone."""

from enum import StrEnum, auto

from engine.core.phases import PhaseMachine, Rule


class Phase(StrEnum):
    SETUP = auto()
    PLAY = auto()
    ENDGAME = auto()
    OVER = auto()


class PlayerPhase(StrEnum):
    ATTACK = auto()
    EXPLOIT = auto()
    GHOST = auto()


_TURN_ACTIONS = ("place", "move", "draw", "steal", "discard", "end")

TABLE = PhaseMachine(
    "table",
    Phase,
    [
        Rule("open", [Phase.SETUP]),
        Rule("shuffle", [Phase.SETUP], Phase.PLAY, when="both_opened"),
        Rule("shuffle", [Phase.SETUP]),
        *(Rule(action, [Phase.PLAY, Phase.ENDGAME]) for action in _TURN_ACTIONS),
        # In this order, so that the final turn is played when both endings fall together.
        Rule("turn_ends", [Phase.PLAY], Phase.ENDGAME, when="out_of_tiles"),
        Rule("turn_ends", [Phase.PLAY], Phase.OVER, when="stalled"),
        Rule("turn_ends", [Phase.PLAY]),
        Rule("turn_ends", [Phase.ENDGAME], Phase.OVER),
        Rule("resign", [Phase.SETUP, Phase.PLAY, Phase.ENDGAME], Phase.OVER),
    ],
)

PLAYER = PhaseMachine(
    "player",
    PlayerPhase,
    [
        Rule("move", [PlayerPhase.ATTACK], PlayerPhase.EXPLOIT, when="on_firewall"),
        Rule("move", [PlayerPhase.EXPLOIT], PlayerPhase.GHOST),
        Rule("move", [PlayerPhase.ATTACK, PlayerPhase.GHOST]),
    ],
)
