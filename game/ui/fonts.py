"""How much room text needs, and how it is fitted into less."""

from bisect import bisect_left
from functools import lru_cache

from game.ui.shaping import cluster_edges, runs
from game.ui.typefaces import EM


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(run.width for _, run in runs(text, bold)) * size / EM


@lru_cache(maxsize=1024)
def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    if text_width(text, size, bold) <= width:
        return text
    return text[: _fitting(text, size, width - text_width("…", size, bold), bold)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, size: float, width: float, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if text_width(longer, size, bold) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while text_width(line, size, bold) > width:
                if (cut := _fitting(line, size, width, bold)) == len(line):
                    break
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def _fitting(text: str, size: float, width: float, bold: bool) -> int:
    """Where the clusters that fit end. The first is taken to fit."""
    ends = cluster_edges(text)[1:] or [0]
    fitting = bisect_left(ends, True, key=lambda end: text_width(text[:end], size, bold) > width)
    return ends[max(0, fitting - 1)]
