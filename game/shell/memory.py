"""Tidying memory between inputs, where nobody waits for it."""

import ctypes
import gc
import sys

_DUE = 10
"""Python's own count of lesser collections to a full one."""
_OVERDUE = 300


def put_off_full_collections() -> None:
    """One takes as long as several frames. Python now starts one only if `tidy` is long in coming."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _OVERDUE)


def tidy(*, after_large_art: bool) -> None:
    if gc.get_count()[2] >= _DUE:
        gc.collect()
    # Art is drawn at twice its size or more, and glibc would keep the room that this took.
    if (
        after_large_art
        and sys.platform == "linux"
        and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None))
    ):
        trim(0)
