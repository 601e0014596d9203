"""What can be expected of a position, and the game in text that expects it."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.checks.crash_replay import without_crash
from engine.core.events import Event
from engine.core.game import EVERYTHING
from engine.core.words import plain, printable, quoted
from engine.errors import UnreadableError
from engine.match.annotations import LONGEST_EXPECTATION, MOST_EXPECTATIONS
from engine.match.expectations import UNCHECKABLE, why_false
from engine.match.history import Position
from engine.match.journal import Expected
from engine.match.match import Match
from engine.match.tags import LONGEST_TEXT
from engine.storage.text import write_text

VALUES, LEGAL, REFUSED = "values", "legal", "refused"
_RESULT = {"winner", "ended_by", "score"}
_NEARBY = 40
_REFUSALS_A_VERB = 8


class Offer(NamedTuple):
    kind: str
    text: str
    remark: str = ""
    """What the value was before the last action, or why the action is refused."""
    usual: bool = False
    """Whether it is chosen to begin with."""
    fails: bool = False
    """Whether it is false today, and waits for a fault to be mended. The remark says what is found."""


def offers(match: Match, position: Position) -> list[Offer]:
    legal = [Offer(LEGAL, f"legal {action}") for action in match.seen_as_json(position, EVERYTHING)["legal"]]
    found = [*_values(match, position), *legal, *_refusals(match, position)]
    return [offer for offer in found if len(offer.text) <= LONGEST_EXPECTATION]


def as_typed(typed: str) -> str:
    return typed.strip().removeprefix("expect:").strip()


def own_offer(match: Match, position: Position, typed: str) -> Offer:
    """Of an expectation in somebody's own words, which is refused if no change of the rules could meet it."""
    text = as_typed(typed)
    why = why_false(match, position, text)
    if why and why.startswith(UNCHECKABLE) and not _names_a_missing_part(match, position, text):
        raise UnreadableError(printable(f"{quoted(text)}: {why}"))
    kind = VALUES if "=" in text else LEGAL if text.lower().startswith(LEGAL) else REFUSED
    return Offer(kind, text, printable(f"fails today: {why}") if why else "", fails=bool(why))


def _names_a_missing_part(match: Match, position: Position, text: str) -> bool:
    """Such as a cell that ought to hold a tile, and is not in `board` at all."""
    path, _, value = text.partition("=")
    try:
        json.loads(value)
    except ValueError:
        return False
    first, *rest = re.split(r"[.\[]", plain(path))
    return bool(rest) and isinstance(match.seen_as_json(position, EVERYTHING).get(first), dict | list)


def as_test(match: Match, position: Position, expectations: Sequence[str], title: str) -> str:
    """The game up to the position. Earlier expectations stay only if they hold."""
    test = copy(match)
    for each in position.line():
        held = match.annotations.expectations.get(each.number, ())
        kept = expectations if each is position else [e for e in held if not why_false(match, each, e)]
        if held or kept:
            test.edit(Expected(each.number, tuple(dict.fromkeys(kept))))
    test.tags = without_crash(test.tags)
    test.set_tag("title", title)
    return write_text(test, position, EVERYTHING)


def title_from(path: Path) -> str:
    words = " ".join(path.stem.replace("_", "-").split("-")).replace("co op", "co-op")
    return (words[:1].upper() + words[1:])[:LONGEST_TEXT]


def _values(match: Match, position: Position) -> list[Offer]:
    """A result comes first, then what the last action changed: a test is likely to be about those."""
    now = dict(_flat(match.seen_as_json(position, EVERYTHING)))
    before = dict(_flat(match.seen_as_json(position.parent, EVERYTHING))) if position.parent else now
    result, found = _result_paths(match, position, now), []
    for path in dict.fromkeys([*result, *now]):
        changed = before.get(path) != now[path]
        remark = (f"was {before[path]}" if path in before else "new") if changed else ""
        found.append(Offer(VALUES, f"{path} = {now[path]}", remark, changed or path in ("to_move", *result)))
    return sorted(found, key=lambda offer: not offer.usual)


def _result_paths(match: Match, position: Position, paths: Iterable[str]) -> list[str]:
    """Who won, how, and the scores, if the game is over."""
    if match.mover_at(position):
        return []
    scores = match.game.scores(position.state)
    return [path for path in paths if path.rpartition(".")[2] in _RESULT or path.partition(".")[0] in scores]


def _flat(described: dict[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in described.items():
        if isinstance(value, dict) and value:
            yield from _flat(value, f"{prefix}{key}.")
        elif prefix or key != "legal":
            yield f"{prefix}{key}", json.dumps(value, ensure_ascii=False)


def _refusals(match: Match, position: Position) -> Iterator[Offer]:
    """There is no end of refused actions. These are the ones that were legal in the positions around."""
    game, state = match.game, position.state
    actor = state.mover or match.players[0]
    nearby = [*islice(position.ancestry(), _NEARBY), *match.history.positions[position.number :][:_NEARBY]]
    actions: dict[Event, None] = {
        action.replace(actor=actor): None for each in nearby for action in game.legal(each.state)
    }
    by_verb: dict[str, dict[str, Event]] = {}
    for action in actions:
        if reason := game.refusal(state, action):
            by_verb.setdefault(action.verb, {}).setdefault(reason, action)
    for reasons in by_verb.values():
        for reason, action in islice(reasons.items(), _REFUSALS_A_VERB):
            yield Offer(REFUSED, f"refused {action}", reason)
    # And one by somebody whose turn it is not.
    for action in game.legal(state)[:1]:
        other = action.replace(actor=next(player for player in match.players if player != actor))
        if reason := game.refusal(state, other):
            yield Offer(REFUSED, f"refused {other.line}", reason)


def first_choice(match: Match, position: Position, among: Sequence[Offer]) -> list[Offer]:
    """What the game already expects here, if that holds, and then the usual ones while there is room."""
    held = match.annotations.expectations.get(position.number, ())
    own = [own_offer(match, position, text) for text in held if not why_false(match, position, text)]
    usual = [offer for offer in among if offer.usual and offer.text not in held]
    return [*own, *usual][:MOST_EXPECTATIONS]
