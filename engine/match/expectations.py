"""Checking what a game's `expect:` lines say about its positions."""

import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from engine.core.game import EVERYTHING
from engine.core.words import counted, listed, plain, printable, quoted
from engine.errors import UnreadableError
from engine.match.history import Position
from engine.match.match import Match
from engine.match.steps import read_action

UNCHECKABLE = "this cannot be checked"
_FORMS = "write 'PATH = VALUE', 'legal ACTION' or 'refused ACTION'"
_MOST_KEYS_NAMED = 16


def false_expectations(match: Match) -> Iterator[tuple[Position, list[str]]]:
    """Each position at which any fail, with a sentence for each. Deleted variations do not count."""
    for number, expectations in sorted(match.annotations.expectations.items()):
        position = match.history.positions[number]
        if match.history.is_removed(position):
            continue
        lines = match.annotations.expectation_lines.get(number)
        failures = [
            printable(f"{f'line {lines[index]}' if lines else f'position {number}'}: expect: {text}: {why}")
            for index, text in enumerate(expectations)
            if (why := why_false(match, position, text))
        ]
        if failures:
            yield position, failures


def why_false(match: Match, position: Position, text: str) -> str | None:
    """None if the expectation holds. One that cannot be read never holds, not even as a refusal."""
    path, equals, value = text.partition("=")
    claim, _, action = plain(text).partition(" ")
    try:
        if equals:
            return _wrong_value(match.seen_as_json(position, EVERYTHING), plain(path), value.strip())
        if claim in ("legal", "refused") and action:
            return _wrong_ruling(match, position, action, legal=claim == "legal")
        raise UnreadableError(_FORMS)
    except UnreadableError as error:
        return f"{UNCHECKABLE}: {error}"


def illustrated(match: Match, position: Position) -> str:
    """Which position this is, and its diagram."""
    when = "the deal"
    if position.parent:
        when = f"after {counted(position.depth, 'action')}, the last being '{position.action.line}'"
    aside = "" if position in match.history.main.ancestry() else ", in a variation"
    return f"Position {position.number}{aside}: {when}\n{match.diagram(position, EVERYTHING)}"


def _wrong_ruling(match: Match, position: Position, action: str, *, legal: bool) -> str | None:
    action, _, words = (action, "", "") if legal else action.partition(" because ")
    event = read_action(match.game, action, position.state.mover or match.players[0])
    reason = match.game.refusal(position.state, event)
    if legal:
        return reason and f"expected it to be legal, found it refused: {reason}"
    if reason and words not in plain(reason):
        return f"expected a reason with {quoted(words)}, found: {reason}"
    return None if reason else "expected it to be refused, found it legal"


def _wrong_value(described: dict[str, Any], path: str, written: str) -> str | None:
    found = _value_at(described, path)
    try:
        expected = json.loads(written)
    except ValueError:
        raise UnreadableError(
            f'{quoted(written)} is not a JSON value, such as 3, "red", [13, 9], true or null; '
            f"the value here is {_json(found)}"
        ) from None
    return None if _same(expected, found) else f"expected {_json(expected)}, found {_json(found)}"


def _value_at(value: Any, path: str) -> Any:
    keys = [key.strip() for key in re.sub(r"\[(\d+)\]", r".\1", path).split(".")]
    if not all(keys):
        raise UnreadableError(f"{quoted(path)} is not a path: write keys with dots between them")
    for depth, key in enumerate(keys):
        inside: dict[str, Any] = {}
        if isinstance(value, dict | list):
            pairs = value.items() if isinstance(value, dict) else enumerate(value)
            inside = {plain(str(name)): item for name, item in pairs}
        if key not in inside:
            holder = ".".join(keys[:depth]) or "the position"
            raise UnreadableError(f"{holder} has no {quoted(key)}: {_instead(key, value)}")
        # Through JSON, so that tuples are lists and keys are strings, as `inspect --json` prints them.
        value = inside[key] if depth else json.loads(json.dumps(inside[key]))
    return value


def _instead(key: str, holder: object) -> str:
    if not (isinstance(holder, dict) and holder):
        return f"it is {_json(holder)}"
    if len(holder) > _MOST_KEYS_NAMED and (close := get_close_matches(key, holder, 1)):
        return f"did you mean '{close[0]}'?"
    return f"it has {listed(holder, 'and')}"


def _same(a: object, b: object) -> bool:
    """As JSON has it, where true is not 1."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    return a == b and isinstance(a, bool) == isinstance(b, bool)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
