"""The two phase machines: one for the table, and one that each player passes through alone."""

from engine.core.phases import PhaseMachine, Rule
from engine.games.attack.rules.actions import on_firewall, plant_exploit
from engine.games.attack.rules.automatic_steps import ending_by, out_of_tiles, stalled
from engine.games.attack.rules.setup import begin_play
from engine.games.attack.state import Phase, PlayerPhase, State, both_opened

TABLE_MACHINE = PhaseMachine[State](
    "table",
    "phase",
    Phase,
    [
        Rule("open", [Phase.SETUP]),
        Rule("deck", [Phase.SETUP], Phase.PLAY, when=both_opened, then=begin_play),
        Rule("deck", [Phase.SETUP]),
        Rule("place move draw steal discard end", [Phase.PLAY, Phase.ENDGAME]),
        # In this order, so that the final turn is played when both endings fall together.
        Rule("turn_ends", [Phase.PLAY], Phase.ENDGAME, when=out_of_tiles),
        Rule("turn_ends", [Phase.PLAY], Phase.OVER, when=stalled, then=ending_by("stall")),
        Rule("turn_ends", [Phase.PLAY]),
        Rule("turn_ends", [Phase.ENDGAME], Phase.OVER, then=ending_by("tiles")),
        Rule("resign", [Phase.SETUP, Phase.PLAY, Phase.ENDGAME], Phase.OVER, then=ending_by("resign")),
    ],
)

PLAYER_MACHINE = PhaseMachine[State](
    "player",
    "active.phase",
    PlayerPhase,
    [
        Rule("move", [PlayerPhase.ATTACK], PlayerPhase.EXPLOIT, when=on_firewall, then=plant_exploit),
        Rule("move", [PlayerPhase.EXPLOIT], PlayerPhase.GHOST),
        Rule("move", [PlayerPhase.ATTACK, PlayerPhase.GHOST]),
    ],
)
