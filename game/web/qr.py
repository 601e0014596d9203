"""A link as a QR code."""

from functools import lru_cache

import segno


@lru_cache(maxsize=8)
def modules(link: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of squares, True for a dark one, with the light margin that a camera needs."""
    return tuple(tuple(map(bool, row)) for row in segno.make_qr(link).matrix_iter())
