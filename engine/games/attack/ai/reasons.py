"""Why a turn is good, and why it beats another. Each sentence is worked out on the board."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.brain import MOST_WORDS, Reason
from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.words import counted
from engine.games.attack.ai.effects import Effect, effects
from engine.games.attack.ai.endings import allowed_ending, ending_of, is_safe_ending, wins, worse_ending
from engine.games.attack.ai.judgement import Actions, end_of_turn, expected_reply, rest_of_turn
from engine.games.attack.ai.whole_turns import taken, with_last_tile
from engine.games.attack.events import Discard, Draw, Move, Open, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import Phase, State, opponent
from engine.games.attack.tiles import segments

_MOST_WORDS = MOST_WORDS - 2
"""This leaves room for a name of several words."""
_WORTH_TELLING = 0.05
_DECISIVE = 10.0
_REPLY_SHARE = 0.8
"""What shows at once is told before what is only expected."""
_PLAYED = {
    "open": "Your opening",
    "place": "Your tile",
    "move": "Your move",
    "draw": "Drawing",
    "steal": "Your steal",
    "discard": "Your discard",
    "end": "Ending your turn",
}
_NOUNS = {"open": "opening", "place": "placing", "move": "move", "steal": "steal", "discard": "discard"}
_INSTEAD = {
    "place": "Placing a tile instead",
    "move": "Moving instead",
    "draw": "Drawing instead",
    "steal": "Stealing instead",
    "discard": "Discarding instead",
    "end": "Ending your turn instead",
}


class _Step(NamedTuple):
    """An effect, and which action of a turn has it."""

    at: int
    effect: Effect


def reason_for(seen: State, actions: Actions) -> Reason:
    """Why the first action is taken. A second one is how the turn is meant to go on."""
    unfinished = seen.phase is Phase.ENDGAME and rest_of_turn(seen, actions)
    if not unfinished and (ending := ending_of(seen, actions)):
        return ending
    gains = [step for step in _steps(seen, actions, seen.active.player) if step.effect.worth > 0]
    told = [step for step in gains if not step.at or _prepares(seen, actions)]
    for step in sorted(told, key=lambda step: -step.effect.worth * (0.9 if step.at else 1)):
        if _is_short(reason := _gain(seen, actions, step)):
            return reason
    return ending_of(seen, actions) or Reason(_plainly(seen, actions))


def outlook(seen: State, actions: Actions) -> str:
    """A turn as an onlooker would tell it, to follow 'Red can'."""
    if seen.phase is Phase.SETUP:
        return ""
    if wins(seen, actions):
        return "end the game and win"
    at, effect = max(_steps(seen, actions, ONLOOKER), key=lambda step: step.effect.worth, default=(0, None))
    if effect is None or effect.worth <= 0:
        return _deeds(actions)
    does = _without_cell(effect, actions[at]).removeprefix("takes a tile that ")
    return f"{_deeds(actions[: at + 1])}, which {does}"


def reason_against(seen: State, better: Actions, played: Actions) -> Reason:
    """What the better line wins that the played one does not, or what the played one allows."""
    if ending := worse_ending(seen, better, played):
        return ending
    if is_safe_ending(seen, better) and (ending := ending_of(seen, better)):
        return _instead(ending, better[0], played[0])
    found = [
        each for each in _contrasts(seen, better, played) if each[0] > _WORTH_TELLING and _is_short(each[1])
    ]
    if found:
        return max(found, key=lambda each: each[0])[1]
    return _instead(reason_for(seen, better), better[0], played[0])


def _instead(reason: Reason, better: Event, played: Event) -> Reason:
    """With a subject, since a review's summary gives the reason without the better action beside it."""
    subject = f"The better {_NOUNS[better.verb]}" if better.verb == played.verb else _INSTEAD[better.verb]
    return reason._replace(words=f"{subject} {reason.words[0].lower()}{reason.words[1:]}")


def _contrasts(seen: State, better: Actions, played: Actions) -> Iterator[tuple[float, Reason]]:
    me, subject = seen.active.player, _PLAYED[played[0].verb]
    won, had = (_steps(seen, line, me) for line in (better, played))
    ahead = _totals([*won, *(_Step(at, effect._replace(worth=-effect.worth)) for at, effect in had)])
    for step in won:
        if not step.at or _prepares(seen, better) or not _goes_on(seen, played[0], better[-1]):
            gain = _instead(_gain(seen, better, step), better[0], played[0])
            yield min(step.effect.worth, ahead[step.effect.kind]), gain
    for at, effect in had:
        if not at:
            yield min(-effect.worth, ahead[effect.kind]), _shown(f"{subject} {effect.words}.", effect)
    if isinstance(played[0], Open):
        yield from _kept(me, better[0], played[0])
        return
    end, otherwise, rest = end_of_turn(seen, played), end_of_turn(seen, better), rest_of_turn(seen, played)
    # After a draw, the best follow-up is not known until the tile is.
    if end.phase is not Phase.PLAY or (rest and isinstance(played[0], Draw)):
        return
    answer, usual = expected_reply(end), expected_reply(otherwise)
    allowed = _steps(end, answer, me)
    expected = _totals(_steps(otherwise, usual, me))
    opening = f"Even with the best follow-up, {subject.lower()}" if rest else subject
    if (ending := allowed_ending(end, answer)) and not allowed_ending(otherwise, usual):
        yield _DECISIVE, ending._replace(words=f"{opening} {ending.words}")
    for at, effect in allowed:
        reply = answer[: at + 1]
        again = _totals(_steps(otherwise, reply, me) if _is_legal(otherwise, reply) else [])
        gained = _totals(allowed)[effect.kind] - max(expected[effect.kind], again[effect.kind])
        words = (
            f"{opening} lets {opponent(me).title()} {_deeds(reply)}. That {_without_cell(effect, reply[-1])}."
        )
        yield _REPLY_SHARE * min(effect.worth, gained), _shown(words, effect, reply)


def _kept(me: str, better: Event, played: Event) -> Iterator[tuple[float, Reason]]:
    assert isinstance(better, Open) and isinstance(played, Open)
    if played.returned not in (better.returned, better.tile):
        kept, spared = (_own_segments(each.returned, me) for each in (played, better))
        words = (
            f"The better opening keeps tile {played.returned}, with {counted(kept, 'segment')} of your colour"
        )
        yield 0.4 * (kept - spared), Reason(f"{words}, and returns one with {spared or 'none'}.")


def _own_segments(tile: int, player: str) -> int:
    return sum(colour == player for colour, _ in segments(tile, 0))


def _steps(state: State, actions: Actions, reader: str) -> list[_Step]:
    found, state = [], with_last_tile(state)
    for at, action in enumerate(actions):
        found += [_Step(at, effect) for effect in effects(state, action, reader)]
        state = taken(state, action)
    return found


def _totals(steps: list[_Step]) -> defaultdict[str, float]:
    totals: defaultdict[str, float] = defaultdict(float)
    for _, effect in steps:
        totals[effect.kind] += effect.worth
    return totals


def _is_legal(state: State, actions: Actions) -> bool:
    for action in actions:
        if GAME.refusal(state, action):
            return False
        state = taken(state, action)
    return True


def _is_short(reason: Reason) -> bool:
    return len(reason.words.split()) <= _MOST_WORDS


def _shown(words: str, effect: Effect, reply: Actions = ()) -> Reason:
    path = tuple(NODE_NAMES[node] for node in effect.path)
    return Reason(words[0].upper() + words[1:], path, effect.places, reply)


def _prepares(seen: State, actions: Actions) -> bool:
    """Whether the second action needs the first."""
    walks_on = isinstance(actions[0], Move | Place) and isinstance(actions[-1], Move)
    return walks_on or GAME.refusal(seen, actions[-1]) is not None


def _goes_on(seen: State, first: Event, then: Event) -> bool:
    return _is_legal(with_last_tile(seen), (first, then))


def _gain(seen: State, actions: Actions, step: _Step) -> Reason:
    first, then, effect = actions[0], actions[-1], step.effect
    if not step.at:
        return _shown(f"{effect.words}.", effect)
    if isinstance(first, Move | Place) and isinstance(then, Move):
        return _shown(f"Sets up a {'second ' * isinstance(first, Move)}move that {effect.words}.", effect)
    lead = (
        f"Lets you {_deed(then)} next" if GAME.refusal(seen, then) else f"Leaves an action to {_deed(then)}"
    )
    return _shown(f"{lead}. That {_without_cell(effect, then)}.", effect)


def _without_cell(effect: Effect, action: Event) -> str:
    """For a sentence that has named the cell already."""
    return effect.words.removesuffix(
        f" through {CELL_NAMES[action.cell]}" if isinstance(action, Place) else ""
    )


def _deeds(actions: Actions) -> str:
    return " and then ".join(map(_deed, actions))


def _deed(action: Event) -> str:
    match action:
        case Place(tile=tile, cell=cell):
            return f"place tile {tile} on {CELL_NAMES[cell]}"
        case Steal(tile=tile) | Discard(tile=tile):
            return f"{action.verb} tile {tile}"
    return "end the turn" if action.verb == "end" else action.verb


def _plainly(seen: State, actions: Actions) -> str:
    """For an action that changes nothing that can be counted."""
    other, held = seen.waiting.player.title(), counted(len(seen.active.pool) + 1, "tile")
    match actions[0]:
        case Open(tile=tile, cell=cell, returned=returned):
            return f"Takes {CELL_NAMES[cell]} with tile {tile}, and keeps the others but tile {returned}."
        case Place(tile=tile, cell=cell):
            return f"Fills {CELL_NAMES[cell]}, so that {other} can use neither that cell nor tile {tile}."
        case Move():
            mine = score(end_of_turn(seen, actions), seen.active.player).own
            return f"Ends your turn on a score of {mine}."
        case Steal():
            return (
                f"Gives you {held} to choose from, and leaves {other} {len(seen.waiting.pool) - 1 or 'none'}."
            )
        case Discard(tile=tile):
            return f"Throws tile {tile} away, so that {other} cannot steal it."
        case Draw():
            return f"Gives you {held} to choose from."
    return "Keeps your token where it is, and your pool as it is."
