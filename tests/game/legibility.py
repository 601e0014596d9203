"""Checks that the words in a scene can be read."""

from collections import defaultdict
from itertools import combinations

from PIL import ImageStat

from game.ui import theme
from game.ui.art import paint_box, paint_text
from game.ui.geometry import CANVAS
from game.ui.painter import Painter

_PAINTERS = [Painter((960, 540), light=light) for light in (False, True)]


def _is_opaque_box(stamp):
    return stamp.art.painter is paint_box and (fill := stamp.art.arguments[0]) and len(fill.dark) == 3


def _ink(stamp):
    """Without the margin and the leading."""
    short = min(stamp.rect.w, stamp.rect.h)
    return stamp.rect.inset(*((short / 6, 3) if stamp.quarter_turns % 2 else (3, stamp.rect.h / 6)))


def _texts(scene):
    """The text in sight, and that which lies under a box that was never meant to hide it."""
    seen, buried = [], []
    stamps = list(enumerate(scene.stamps))[scene.covered :]
    boxes = [(index, stamp.rect) for index, stamp in stamps if _is_opaque_box(stamp)]
    for index, stamp in stamps:
        if stamp.art.painter is paint_text:
            ink = _ink(stamp)
            if any(index < overlay.over and overlay.rect.overlaps(ink) for overlay in scene.overlays):
                continue
            hidden = any(index < later and box.inset(2).overlaps(ink) for later, box in boxes)
            (buried if hidden else seen).append(stamp)
    return seen, buried


def coverings(scene):
    """Tooltips, notices and lessons' cards that lie on what must be read, or on one another."""
    floating, found = [overlay for overlay in scene.overlays if overlay.floats], []
    for overlay in floating:
        words = next(s.art.arguments[0] for s in scene.stamps[overlay.over :] if s.art.painter is paint_text)
        if any(overlay.rect.overlaps(rect) for rect in scene.to_read):
            found.append(f"{words!r} covers what must be read")
        if any(overlay.rect.overlaps(other.rect) for other in floating if other.over < overlay.over):
            found.append(f"{words!r} covers a notice or a lesson's card")
    return found


def shared_keys(scene):
    """Keys with two owners, disabled or not. Esc may cancel first, and each player has the same buttons."""
    typing = "field" in scene.controls  # A text field takes its editing keys for as long as it has the caret.
    owners = defaultdict(
        set, {key: {"the screen"} for key in scene.shortcuts if key != "escape" and not typing}
    )
    for control in scene.controls.values():
        for key in control.shortcuts:
            owners[key].add(control.key.removeprefix("blue:").removeprefix("red:"))
    return [f"{key} belongs to {sorted(names)}" for key, names in owners.items() if len(names) > 1]


def faults(scene, may_be_cut=()):
    """Text that is covered, overlaps other text, leaves the canvas, or is cut short, small or faint."""
    texts, buried = _texts(scene)
    found = shared_keys(scene) + coverings(scene)
    found += [f"{stamp.art.arguments[0]!r} lies under a box" for stamp in buried]
    found += [
        f"{one.art.arguments[0]!r} overlaps {other.art.arguments[0]!r}"
        for one, other in combinations(texts, 2)
        if _ink(one).overlaps(_ink(other))
    ]
    wordless = [stamp for stamp in scene.stamps if stamp.art.painter is not paint_text]
    pictures = {painter: painter.paint(wordless) for painter in _PAINTERS}
    for stamp in texts:
        (text, size, colour, _), ink = stamp.art.arguments, _ink(stamp)
        if ink.union(CANVAS) != CANVAS:
            found.append(f"{text!r} leaves the canvas")
        elif ink.w >= 4 and ink.h >= 4:
            for painter, picture in pictures.items():
                behind = picture.crop([round(v / 2) for v in (ink.x, ink.y, ink.right, ink.bottom)])
                ratio = theme.contrast(colour.shade(painter.light), ImageStat.Stat(behind).median)
                if ratio < theme.LEAST_CONTRAST:
                    found.append(
                        f"{text!r} has a contrast of {ratio:.1f} ({'light' if painter.light else 'dark'})"
                    )
        if size < theme.SMALL:
            found.append(f"{text!r} is too small")
        if stamp.art in scene.cut and not any(text[:6] in whole for whole in may_be_cut):
            found.append(f"{text!r} is cut short")
    return found + [
        f"{key} has no name" for key, c in scene.controls.items() if not (c.label or c.tip or c.refusal)
    ]
