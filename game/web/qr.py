"""A link as a QR code."""


def modules(link: str) -> list[list[bool]]:
    """Rows of squares, True for a dark one, with the light margin that a camera needs."""
    import segno

    return [[bool(dark) for dark in row] for row in segno.make_qr(link).matrix_iter()]
