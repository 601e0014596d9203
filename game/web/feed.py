"""Snapshots as one browser is sent them: what has changed, and each picture once.

This is the slow half of a page, and is kept off the game's thread. A change is one JSON message. Any new
pictures come just before it, end to end in one binary message, and its `pictures` gives their lengths.
"""

from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import blake2b
from io import BytesIO
from itertools import takewhile
from math import ceil
from operator import eq
from typing import Any

import msgspec

from game.ui.pictures import PictureKey, place
from game.ui.slices import sliced
from game.web.snapshot import Drawing, Snapshot

_STEPS, _SHARPEST = 8, 2
"""Pixels to a unit come in eighths, so that devices share pictures, and none can ask for huge ones."""


class Feed:
    def __init__(self, about: Mapping[str, object]) -> None:
        """`about` is whatever the browser said of itself."""
        self.wide, self._light = about.get("wide") is True, about.get("light") is True
        scale = about.get("scale")
        scale = min(scale, _SHARPEST) if isinstance(scale, int | float) and scale > 0 else 1
        self._scale = ceil(scale * _STEPS) / _STEPS
        self._shown: dict[str, Any] = {}
        self._sent: set[str] = set()

    def encode(self, snapshot: Snapshot) -> Iterator[str | bytes]:
        before, self._shown = self._shown, msgspec.structs.asdict(snapshot)
        changes = {
            name: part for name, part in self._shown.items() if name not in before or part != before[name]
        }
        if not changes:
            return
        if "log" in changes:
            kept = sum(takewhile(bool, map(eq, before.get("log", ()), snapshot.log)))
            changes["log"] = {"kept": kept, "added": snapshot.log[kept:]}
        if "panels" in changes:  # One that the browser has is given by its place among those.
            old = before.get("panels", ())
            changes["panels"] = [old.index(panel) if panel in old else panel for panel in snapshot.panels]
        new: dict[str, bytes] = {}

        def as_pictures(drawing: Drawing) -> msgspec.Raw:
            places, pictures = _placed(drawing, self._scale, self._light)
            new.update((name, picture) for name, picture in pictures.items() if name not in self._sent)
            return places

        parts = msgspec.Raw(msgspec.json.encode(changes, enc_hook=as_pictures))
        self._sent.update(new)
        if new:
            yield b"".join(new.values())
        lengths = [(name, len(picture)) for name, picture in new.items()]
        yield msgspec.json.encode({"scale": self._scale, "pictures": lengths, "changes": parts}).decode()


@lru_cache(maxsize=128)
def _placed(drawing: Drawing, scale: float, light: bool) -> tuple[msgspec.Raw, Mapping[str, bytes]]:
    """From the bottom up, each picture's name, left, top, width and height. And the pictures by name."""
    places, pictures = [], {}
    for stamp in drawing.stamps:
        for key, (left, top, right, bottom) in sliced(*place(stamp, scale, light)):
            name, pictures[name] = _picture(key)
            places.append((name, left, top, right - left, bottom - top))
    return msgspec.Raw(msgspec.json.encode(places)), pictures


@lru_cache(maxsize=8192)
def _picture(key: PictureKey) -> tuple[str, bytes]:
    """It is named for its bytes. A serial number would tell what had been painted for other seats."""
    key.paint().save(file := BytesIO(), "WEBP", lossless=True, quality=0, method=0)
    return urlsafe_b64encode(blake2b(file.getvalue(), digest_size=6).digest()).decode(), file.getvalue()
