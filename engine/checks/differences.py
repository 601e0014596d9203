"""How the rules have parted from a recorded playthrough, in words."""

from difflib import unified_diff
from itertools import islice

from engine.checks.playthrough import Told, narrate, narrate_like, newer_keys, read_positions
from engine.core.words import counted, printable
from engine.match.match import Match

_MOST_ACTIONS = 12
_MOST_VALUES = 5
_MOST_LINES = 30


def differences(match: Match, recorded: str) -> tuple[list[str], int | None]:
    """Lines that explain, if it differs at all, and the number of the first position that does."""
    text = narrate_like(match, recorded)
    if text.splitlines() == recorded.splitlines():
        return [], None
    was = read_positions(recorded)
    now = read_positions(narrate(match, omitting=newer_keys(match, recorded)))
    both = [number for number in now if number in was]
    strayed = next((number for number in both if was[number].events != now[number].events), None)
    both = both[: both.index(strayed)] if strayed is not None else both
    in_actions = [number for number in both if _other_actions(was[number], now[number])]
    in_values = [number for number in both if was[number].values != now[number].values]

    found = [(number, _about_actions(was[number], now[number])) for number in in_actions[:1]]
    found += [(number, _about_values(was[number], now[number])) for number in in_values[:1]]
    if strayed is not None:
        found.append((strayed, [f"the playthrough has '{was[strayed].events}' here: is it another game's?"]))
    if not found:
        # A game that stops early has a flaw, which says more than its missing lines would.
        diff = unified_diff(recorded.splitlines(), text.splitlines(), "recorded", "now", n=1, lineterm="")
        return [] if match.flaw or match.torn else list(map(printable, islice(diff, _MOST_LINES))), None
    lines, shown = [], []
    for number, sentences in sorted(found, key=lambda pair: pair[0]):
        if number not in shown:
            shown.append(number)
            action = now[number].events.partition(";")[0]
            lines.append(f"position {number}, " + (f"after '{action}':" if number else "the deal:"))
        lines += [f"  {printable(sentence)}" for sentence in sentences]
    if others := len({*in_actions, *in_values}.difference(shown)):
        lines.append(f"and {counted(others, 'other position')}")
    return lines, shown[0]


def _other_actions(was: Told, now: Told) -> bool:
    return (was.count, was.checksum) != (now.count, now.checksum) or was.legal not in (None, now.legal)


def _about_actions(was: Told, now: Told) -> list[str]:
    counts = f"{counted(was.count, 'legal action')} recorded, {now.count} now"
    if was.legal is None:
        return [f"{counts}; this playthrough has only their checksum, which does not tell which"]
    before, after = set(was.legal), set(now.legal or ())
    changes = {"appeared": after - before, "vanished": before - after}
    return [counts, *(f"{how}: {_some(actions)}" for how, actions in changes.items() if actions)]


def _some(actions: set[str]) -> str:
    more = len(actions) - _MOST_ACTIONS
    return ", ".join(sorted(actions)[:_MOST_ACTIONS]) + (f" and {more} more" if more > 0 else "")


def _about_values(was: Told, now: Told) -> list[str]:
    keys = [key for key in was.values | now.values if was.values.get(key) != now.values.get(key)]
    lines = [
        f"{key}: recorded {was.values.get(key, 'nothing')}, found {now.values.get(key, 'nothing')}"
        for key in keys[:_MOST_VALUES]
    ]
    more = len(keys) - _MOST_VALUES
    return [*lines, f"and {counted(more, 'more value')}"] if more > 0 else lines
