"""A plain whole-turn player: breach, lengthen the best path, and stand at its end."""

from math import inf

from engine import Match
from engine.ai.advice import dice_for
from engine.core.events import Event
from engine.games.attack.ai.path_features import prospects
from engine.games.attack.events import Draw
from engine.games.attack.game import GAME
from engine.games.attack.state import Phase, Side, State
from engine.match.view import movers_view


def _worth(state: State, side: Side) -> float:
    mine, _ = prospects(state.board, side.player, side.token, side.exploit)
    breaching = 20 * (not mine.unbreached) - 5 * mine.gap - mine.moves_to_breach
    # It needs tiles to build with, and must be rid of them for the game to end.
    tiles = min(len(side.pool), 3) - len(state.deck) / 2 if state.deck else -len(side.pool)
    if state.phase in (Phase.ENDGAME, Phase.OVER):
        return breaching + 3 * mine.now
    return breaching + 2 * mine.longest + mine.now + tiles / 10


def _best_finish(state: State, action: Event) -> float:
    after, player = GAME.apply(state, action), state.active.player
    if after.mover != player:
        return _worth(after, after.side(player))
    # The drawn tile is not known yet, so the plan for the rest of the turn does without it.
    planning = after.replace(active=state.active) if isinstance(action, Draw) else after
    best = -inf
    for second in GAME.legal(planning):
        if second.verb not in ("draw", "steal") or after.pool_limit is None:
            last = GAME.run_on(GAME.take(after, second))
            best = max(best, _worth(last, last.side(player)))
    return best


def whole_turn_player(match: Match[State]) -> str:
    view = movers_view(match)
    seen = view.state
    actions = list(GAME.legal(seen))
    dice_for(view).shuffle(actions)
    return str(max(actions, key=lambda action: _best_finish(seen, action)))
