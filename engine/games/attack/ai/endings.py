"""The reasons for turns that end the game. They give the final count, which is exact."""

from typing import NamedTuple

from engine.ai.brain import Reason
from engine.core.events import Event
from engine.games.attack.ai.choice import valuer_of
from engine.games.attack.ai.judgement import HARD, Actions, end_of_turn, rest_of_turn
from engine.games.attack.ai.puzzle_search import lead
from engine.games.attack.ai.standing import path_between
from engine.games.attack.grid import NODE_NAMES
from engine.games.attack.rules.scoring import standing
from engine.games.attack.state import Phase, State, opponent


class _Finish(NamedTuple):
    over: State
    final_turn: Actions | None
    """The other player's best, if they get one."""

    def result(self, me: str) -> int:
        mine, theirs = standing(self.over, me), standing(self.over, opponent(me))
        return (mine > theirs) - (mine < theirs)

    def in_words(self, me: str) -> str:
        """As in 'you win 7 to 5'."""
        result = self.result(me)
        (more, purple, _), (fewer, their_purple, _) = sorted(
            (standing(self.over, player) for player in (me, opponent(me))), reverse=True
        )
        if not result:
            return f"it is a draw at {more} all"
        winner = "you win" if result > 0 else f"{opponent(me).title()} wins"
        if more > fewer:
            return f"{winner} {more} to {fewer}"
        return f"{winner} {'on purple' if purple > their_purple else 'for having breached'} at {more} all"

    def path(self, player: str) -> tuple[str, ...]:
        side = self.over.side(player)
        return tuple(
            NODE_NAMES[node] for node in path_between(self.over.board, player, side.exploit, side.token)
        )


def _best_final_turn(state: State, first: Event | None = None) -> Actions:
    valuer, player = valuer_of(HARD), state.active.player
    options = valuer.options(
        state, valuer.lister.turns_after(state, first) if first else valuer.lister.turns(state)
    )
    most = max(option.value for option in options)
    # Wide margins are all valued alike, so the count itself chooses among them.
    tied = {option.result[:3]: option.actions for option in reversed(options) if option.value == most}
    return max(reversed(tied.values()), key=lambda actions: lead(end_of_turn(state, actions), player))


def _finish(seen: State, actions: Actions) -> _Finish | None:
    end = end_of_turn(seen, actions)
    if end.phase is not Phase.ENDGAME:
        return _Finish(end, None) if end.phase is Phase.OVER else None
    final_turn = _best_final_turn(end)
    return _Finish(end_of_turn(end, final_turn), final_turn)


def ending_of(seen: State, actions: Actions) -> Reason | None:
    me, other = seen.active.player, seen.waiting.player.title()
    if not (finish := _finish(seen, actions)):
        return None
    what = "Lets you end the game" if rest_of_turn(seen, actions) else "Ends the game"
    after = f"after {other}'s best final turn, " if finish.final_turn is not None else ""
    return Reason(f"{what}: {after}{finish.in_words(me)}.", finish.path(me))


def worse_ending(seen: State, better: Actions, played: Actions) -> Reason | None:
    me, other = seen.active.player, seen.waiting.player
    if seen.phase is Phase.ENDGAME:
        played = _best_final_turn(seen, played[0]) or played
    bad, rest = _finish(seen, played), rest_of_turn(seen, played)
    if bad and seen.phase is Phase.ENDGAME and (good := _finish(seen, better)):
        otherwise = "After your action, at best" if rest else "As played,"
        return Reason(
            f"With the better finish, {good.in_words(me)}. {otherwise} {bad.in_words(me)}.", good.path(me)
        )
    if bad and bad.result(me) <= 0 and not rest:
        after = f"after {other.title()}'s best final turn, " if bad.final_turn is not None else ""
        return Reason(
            f"Your action ends the game: {after}{bad.in_words(me)}.",
            bad.path(other),
            (),
            bad.final_turn or (),
        )
    return None


def wins(seen: State, actions: Actions) -> bool:
    finish = _finish(seen, actions)
    return finish is not None and finish.result(seen.active.player) > 0


def allowed_ending(end: State, reply: Actions) -> Reason | None:
    """If the reply to a turn ends the game and wins it. The words lack their subject."""
    other = end.active.player
    finish = _finish(end, reply) if reply and not end.deck and end.phase is Phase.PLAY else None
    if finish is None or finish.result(other) <= 0:
        return None
    words = f"lets {other.title()} end the game: whatever you do then, {other.title()} wins."
    return Reason(words, finish.path(other), (), reply)


def is_safe_ending(seen: State, actions: Actions) -> bool:
    finish = _finish(seen, actions)
    return finish is not None and finish.result(seen.active.player) >= 0
