"""Tidying memory between inputs, where nobody waits for it."""

import gc

_YOUNG_DUE, _DUE = 7000, 10
"""As Python would have it: new objects to a lesser collection, and lesser collections to a full one."""
_YOUNG_OVERDUE, _OVERDUE = 20_000, 100


def put_off_collections() -> None:
    """A full one takes several frames' time. Python now starts one only if `tidy` is long in coming."""
    gc.set_threshold(_YOUNG_OVERDUE, 1, _OVERDUE)


def tidy() -> None:
    young, _, lesser = gc.get_count()
    if lesser >= _DUE:
        gc.collect()
    elif young >= _YOUNG_DUE:
        gc.collect(1)
