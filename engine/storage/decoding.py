"""Turning the bytes of a text into characters."""

import codecs

from engine.core.words import printable
from engine.errors import UnreadableError

_GUESSES = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}


def decode(data: bytes) -> tuple[str, str | None]:
    """Text as an editor saved it, without its byte order mark, and a warning if its encoding is a guess."""
    import ftfy  # Here, since the import takes longer than opening a log.

    try:
        text, encoding = ftfy.guess_bytes(data.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        raise UnreadableError("the text starts as UTF-16 but is cut off or damaged: use UTF-8") from None
    if encoding not in _GUESSES:
        return text, None
    return text, (
        f"not all of the text is Unicode, so {_GUESSES[encoding]} was assumed, which may garble names and "
        "comments; name another with 'zeroday convert IN OUT --encoding NAME', such as cp1251, "
        "or utf-8 to find a stray byte"
    )


def decode_as(data: bytes, encoding: str) -> str:
    """Raises LookupError for an unknown encoding."""
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode(encoding)
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        byte = error.object[error.start : error.end].hex(" ")
        raise UnreadableError(f"line {line}: the byte {byte} is not {printable(encoding)}") from None
    except UnicodeError:
        raise UnreadableError(f"the text is not {printable(encoding)}") from None
