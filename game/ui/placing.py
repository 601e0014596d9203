"""Finding the place where a tooltip, a notice or a lesson's card hides least."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import hypot, inf
from typing import TypeAlias

from game.ui.art import paint_text
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene

_Obstacle: TypeAlias = tuple[float, float, float, float, float]
"""Left, top, right and bottom, and what it costs to hide a square unit of it."""

_BOUNDS = CANVAS.inset(6)
_FORBIDDEN, _LIT, _TEXT, _CONTROL = 1e6, 4, 2, 0.6
_STEP_ACROSS, _STEP_DOWN = 48, 20


def clearest(scene: Scene, wishes: Sequence[Rect], keep_off: Iterable[Rect], pull: float) -> tuple[int, Rect]:
    """One of the wishes, by its index, and where to put it. `pull` is the cost of moving it by one unit."""
    texts = (stamp.rect for stamp in scene.stamps[scene.covered :] if stamp.art.painter is paint_text)
    controls = (control.rect for control in scene.controls.values() if control.focusable)
    costs = (
        ((*scene.to_read, *keep_off), _FORBIDDEN),
        ((*scene.lit, *scene.spotlit), _LIT),
        (texts, _TEXT),
        (controls, _CONTROL),
    )
    obstacles = tuple((x, y, x + w, y + h, cost) for rects, cost in costs for x, y, w, h in rects)
    return _search(tuple(wish.kept_inside(_BOUNDS) for wish in wishes), obstacles, pull)


def is_clear(scene: Scene, rect: Rect, keep_off: Iterable[Rect]) -> bool:
    return not any(rect.overlaps(other) for other in (*scene.to_read, *keep_off))


@lru_cache(maxsize=8)
def _search(wishes: tuple[Rect, ...], obstacles: tuple[_Obstacle, ...], pull: float) -> tuple[int, Rect]:
    """Outwards from each wish, until distance alone costs more than the best place so far."""
    costs = [_hidden(wish.x, wish.w, _band(obstacles, wish.y, wish.h), inf) for wish in wishes]
    least = min(costs)
    best = costs.index(least), wishes[costs.index(least)]
    for index, wish in enumerate(wishes):
        lefts = _outwards(wish.x, _BOUNDS.x, _BOUNDS.right - wish.w, _STEP_ACROSS)
        for y in _outwards(wish.y, _BOUNDS.y, _BOUNDS.bottom - wish.h, _STEP_DOWN):
            if pull * abs(y - wish.y) >= least:
                break
            band = _band(obstacles, y, wish.h)
            for x in lefts:
                if (cost := pull * hypot(x - wish.x, y - wish.y)) >= least:
                    break
                if (cost := cost + _hidden(x, wish.w, band, least - cost)) < least:
                    least, best = cost, (index, Rect(x, y, wish.w, wish.h))
    return best


def _outwards(start: float, low: float, high: float, step: int) -> list[float]:
    steps = range(-int((start - low) // step), int((high - start) // step) + 1)
    return sorted({low, high, *(start + step * count for count in steps)}, key=lambda at: abs(at - start))


def _band(obstacles: Iterable[_Obstacle], y: float, h: float) -> list[tuple[float, float, float]]:
    """What lies at that height: its left, its right, and the cost of a unit of its width."""
    low = y + h
    return [
        (left, right, cost * (min(bottom, low) - max(top, y)))
        for left, top, right, bottom, cost in obstacles
        if top < low and y < bottom
    ]


def _hidden(x: float, w: float, band: Iterable[tuple[float, float, float]], enough: float) -> float:
    total, far = 0.0, x + w
    for left, right, cost in band:
        if left < far and x < right:
            total += cost * (min(right, far) - max(left, x))
            if total >= enough:
                break
    return total
