"""The warnings about a text, with all the lines that share a cause named in one."""

from engine.core.words import listed

SKIPPED = "skipped, as no part of the game"
_MOST_NAMED = 8
_MOST_WARNINGS = 20


class Remarks:
    def __init__(self) -> None:
        self._spans: dict[str, list[list[int]]] = {}

    def add(self, number: int, remark: str) -> None:
        if remark not in self._spans and len(self._spans) >= _MOST_WARNINGS:
            remark = "more of the same kind"
        spans = self._spans.setdefault(remark, [])
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])

    def take(self) -> list[str]:
        """Those that have not been taken yet."""
        spans, self._spans = self._spans, {}
        return [f"{_named(lines)}: {remark}" for remark, lines in spans.items()]


def _named(spans: list[list[int]]) -> str:
    names = [str(first) if first == last else f"{first}-{last}" for first, last in spans[:_MOST_NAMED]]
    if len(spans) > _MOST_NAMED:
        names.append(f"others up to {spans[-1][1]}")
    return f"{'line' if spans[0][0] == spans[-1][1] else 'lines'} {listed(names, 'and')}"
