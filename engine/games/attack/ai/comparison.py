"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.ai.contrast import Measure, Measures
from engine.games.attack.ai.evaluation import own_segments, share_to_come
from engine.games.attack.ai.path_features import NO_WAY, prospects
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, Phase, State
from engine.games.attack.tiles import HIDDEN


def measures(state: State, side: str, name: Namer) -> Measures:
    found, early = dict[str, Measure](), share_to_come(state)
    for player in PLAYERS:
        each, whose, sign = state.side(player), f"{name(player)}'s", 1 if player == side else -1
        ahead = prospects(state.board, player, each.token, each.exploit)[0]
        figures = {"score": (score(state, player).own, 0.1 * (1 - early))}
        if state.phase is Phase.OVER:
            figures = {"final score": (score(state, player).own, 9.0)}
        elif state.phase is Phase.ENDGAME and player != state.active.player:
            figures["score"] = (score(state, player).own, 1.0)
        else:
            figures |= {
                "best path": (int(ahead.longest), 0.7),
                "best score within two moves": (int(ahead.after_two_moves), 0.1 + 0.3 * (1 - early)),
                "free cells to grow into": (int(ahead.room), 0.3 * early),
                "open ends": (int(ahead.open_ends), 0.2 * early),
                "segments within reach": (int(ahead.connected), 0.2 * early),
                "tiles in hand": (len(each.pool), 0.1),
            }
            if ahead.gap < NO_WAY:
                figures["distance in tiles from the firewall"] = (int(ahead.gap), -0.3 - 1.7 * (1 - early))
            if HIDDEN not in each.pool:
                held = int(sum(own_segments(tile, player) for tile in each.pool))
                figures["own-colour segments in hand"] = (held, 0.05 + 0.15 * early)
        found |= {f"{whose} {what}": Measure(value, sign * worth) for what, (value, worth) in figures.items()}
    return found


def luck(before: State, after: State, name: Namer) -> str | None:
    player = before.active.player
    if before.phase is Phase.SETUP:
        return None if after.phase is not Phase.PLAY else "The tiles kept from both hands were turned up."
    if len(after.deck) < len(before.deck):
        return f"{name(player)} drew tile {before.deck[0]}."
    return None
