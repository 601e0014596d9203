"""Which parts of a kept picture must be drawn again."""

from collections import Counter
from collections.abc import Hashable, Sequence

from game.ui.art import Size
from game.ui.pictures import Box

_PASS_COST = 0.01
"""An area of its own costs about as much as drawing this share of the picture."""


def changed(before: Sequence[tuple[Hashable, Box]], after: Sequence[tuple[Hashable, Box]]) -> list[Box]:
    """Where a picture has come, gone, or risen over another."""
    if before == after:
        return []
    rank = {piece: index for index, piece in enumerate(_told_apart(before))}
    boxes, highest = [], -1
    for piece in _told_apart(after):
        was = rank.pop(piece, -1)
        if was > highest:
            highest = was
        else:
            boxes.append(piece[1])
    return boxes + [box for _, box in rank]


def _told_apart(pieces: Sequence[tuple[Hashable, Box]]) -> Sequence[tuple[Hashable, Box]]:
    """The same picture may lie twice in one place."""
    if len(set(pieces)) == len(pieces):
        return pieces
    seen: Counter[Hashable] = Counter()
    distinct = []
    for piece in pieces:
        times = seen[piece] = seen.get(piece, 0) + 1
        distinct.append(piece if times == 1 else ((piece[0], times), piece[1]))
    return distinct


def merged(boxes: list[Box], size: Size) -> list[Box]:
    """Few boxes that cover these, as far as they are in sight."""
    w, h = size
    cost = _PASS_COST * w * h
    in_sight = {(max(x, 0), max(y, 0), min(r, w), min(b, h)) for x, y, r, b in boxes}
    waiting = sorted((box for box in in_sight if box[0] < box[2] and box[1] < box[3]), key=_area)
    areas: list[Box] = []
    while waiting:
        left, top, right, bottom = box = waiting.pop()
        if any(x <= left and y <= top and r >= right and b >= bottom for x, y, r, b in areas):
            continue
        worth = _area(box) + cost
        for area in areas:
            x, y, r, b = area
            both = min(x, left), min(y, top), max(r, right), max(b, bottom)
            if _area(both) <= (r - x) * (b - y) + worth:
                areas.remove(area)
                waiting.append(both)
                break
        else:
            areas.append(box)
    return areas if sum(_area(area) + cost for area in areas) < w * h else [(0, 0, w, h)]


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])
