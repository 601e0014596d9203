"""What a hack should bring, by the Hacker's own notes, and how lucky it then was."""

from collections.abc import Sequence

from engine.ai.brain import Namer
from engine.core.words import counted
from engine.games.z3r0d4y.cards import CREDENTIALS, HIDDEN
from engine.games.z3r0d4y.deduction import SETS, belief, odds
from engine.games.z3r0d4y.rules.hacks import key_range, matches
from engine.games.z3r0d4y.state import Phase, Player, State

_SURPRISE = 0.5
"""The fewest matches by which a hack must miss what was expected of it, to be called lucky or unlucky."""


def key_chances(state: State) -> dict[str, float]:
    """Each key's chance to match in the hack under way."""
    me, chances = state.active, odds(belief(state, state.turn.seat))
    if not state.hack.target:
        return {key: chances[key] for key in me.hand}
    in_pile = len(state.pile) / (len(state.pile) + sum(len(stack) for _, stack in state.row))
    return {key: (1 - chances[key]) * in_pile for key in me.hand}


def ranked_keys(state: State, hacker: Player) -> list[str]:
    """Their hand, from the likeliest credential down."""
    return sorted(hacker.hand, key=odds(belief(state, hacker.seat)).__getitem__, reverse=True)


def likeliest_keys(state: State) -> list[str]:
    """The keys of the hack under way: those that are picked, and the likeliest for the rest."""
    chances, picked = key_chances(state), [key for key in state.draft if key != HIDDEN]
    count = key_range(state)[1] if state.phase is Phase.KEYS else len(state.draft)
    rest = sorted((key for key in chances if key not in picked), key=chances.__getitem__, reverse=True)
    return picked + rest[: count - len(picked)]


def is_shown(state: State) -> bool:
    """Whether keys have been sent, and this view shows how many of them match."""
    return state.phase is Phase.PROTECT and HIDDEN not in (*state.draft, *state.credentials)


def expected_info(state: State) -> float:
    return sum(map(key_chances(state).__getitem__, likeliest_keys(state)))


def winning_chance(state: State, hacker: Player, keys: Sequence[str]) -> float:
    """That these keys match enough credentials to win, even against protection."""
    need = state.target_score - hacker.score + bool(state.protection)
    if need > CREDENTIALS:
        return 0.0
    shares = zip(belief(state, hacker.seat), SETS, strict=True)
    return sum(share for share, cards in shares if share and len(cards.intersection(keys)) >= need)


def luck(before: State, after: State, name: Namer) -> str | None:
    """Only sending keys is a gamble. A Deny or a resolved stack does what everybody could foresee."""
    sent = after.phase is Phase.PROTECT or len(after.notes) > len(before.notes)
    if before.phase is not Phase.KEYS or not sent:
        return None
    me, keys, found = before.active, before.draft, matches(before)
    who, expected = name(me.seat), sum(map(key_chances(before).__getitem__, keys))
    hope = 0.0 if before.hack.target else winning_chance(before, me, keys)
    if 0.01 < hope < 0.99:
        beside = f"By the notes, the hack had a chance of {hope:.0%} to win"
    elif abs(found - expected) < _SURPRISE:
        return None
    elif not (found or before.hack.target):
        beside = "That rules them all out as credentials"
    else:
        beside = f"The notes promised {'fewer' if found > expected else 'more'}"
    secret = ", as only the Admin saw" * (after.phase is Phase.PROTECT)
    return f"Of {who}'s {counted(len(keys), 'key')}, {found or 'none'} matched{secret}. {beside}."
