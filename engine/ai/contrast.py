"""Telling two positions apart, in words that are true of one and false of the other."""

from collections.abc import Mapping
from typing import NamedTuple

_MOST_POINTS = 2


class Measure(NamedTuple):
    value: float
    """Rounded as it is to be shown."""
    worth: float
    """What one more is worth to the side in question, beside its other measures."""


Measures = Mapping[str, Measure]
"""By a name that fits the words 'leaves ... at 3'."""


def advantages(better: Measures, worse: Measures) -> list[str]:
    """The names of the measures that favour the first most."""
    gains = {
        name: (value - worse[name].value) * worth for name, (value, worth) in better.items() if name in worse
    }
    chosen: list[str] = []
    for name in sorted((name for name in gains if gains[name] > 0), key=lambda name: -gains[name]):
        # "Blue's score" and "Blue's score after the best reply" make one point.
        if not any(name.startswith(other) or other.startswith(name) for other in chosen):
            chosen.append(name)
    return chosen[:_MOST_POINTS]


def contrast(better: Measures, worse: Measures) -> str:
    """Such as "Blue's score at 7, not 5". It is empty if nothing favours the first."""
    return ", and ".join(
        f"{name} at {better[name].value:g}, not {worse[name].value:g}" for name in advantages(better, worse)
    )


def setback(before: Measures, after: Measures) -> str:
    """Such as "Blue's score from 7 to 5". It is empty if nothing got worse."""
    return ", and ".join(
        f"{name} from {before[name].value:g} to {after[name].value:g}" for name in advantages(before, after)
    )
