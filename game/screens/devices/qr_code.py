"""The picture of a QR code."""

from PIL import Image

from game.ui.art import Art, Size


def qr_code(rows: tuple[tuple[bool, ...], ...]) -> Art:
    return Art(_paint, (rows,))


def _paint(size: Size, scale: float, light: bool, rows: tuple[tuple[bool, ...], ...]) -> Image.Image:
    """Black on white in both themes, and whole pixels to a square, since a camera must read it."""
    code = Image.frombytes(
        "L", (len(rows), len(rows)), bytes(255 * (not dark) for row in rows for dark in row)
    )
    side = max(1, min(size) // len(rows)) * len(rows)
    picture = Image.new("RGBA", size, "white")
    corner = (size[0] - side) // 2, (size[1] - side) // 2
    picture.paste(code.resize((side, side), Image.Resampling.NEAREST), corner)
    return picture
