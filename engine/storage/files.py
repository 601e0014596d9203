"""Opening whatever file we are given, and writing a whole game in one piece."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from engine.core.options import OptionFile
from engine.core.words import printable
from engine.errors import SaveError, UnreadableError, ZeroDayError
from engine.match.match import Match
from engine.storage import frames
from engine.storage.limits import LONGEST_RECORD, MOST_BYTES, MOST_RECORDS
from engine.storage.log import MAGIC, OUTGROWN, LogWriter, read_log
from engine.storage.text import NO_GAME, read_text, write_text

LOG_SUFFIX, TEXT_SUFFIX = ".zday", ".txt"

_FOREIGN = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): "a picture",
    (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0"): "a formatted document (save it as plain text)",
    (b"PK\x03\x04", b"\x1f\x8b"): "an archive or an office document",
}
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_WINDOWS_1252 = bytes(range(256)).decode("cp1252", errors="replace")
"""With its five gaps filled, since the codec takes seconds over a file that is full of them."""
_GAME_HEADER = re.compile(r"game\s{0,80}[:：]", re.IGNORECASE)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Reread the rest of the line, so that one line typed in Windows-1252 leaves the others UTF-8."""
    assert isinstance(error, UnicodeDecodeError)
    end = error.object.find(b"\n", error.start)
    end = len(error.object) if end < 0 else end
    return codecs.charmap_decode(error.object[error.start : end], "strict", _WINDOWS_1252)[0], end


codecs.register_error("zeroday-1252", _as_windows_1252)


def load(path: str | os.PathLike[str]) -> Match:
    """Read a log or a text, told apart by content. Errors and the match's `flaw` name the file."""
    label = printable(os.fspath(path))
    try:
        match = read_game(_read_bytes(Path(path)))
    except ZeroDayError as error:
        raise type(error)(f"{label}: {error}") from None
    if match.flaw:
        match.flaw = f"{label}: {match.flaw}"
    return match


def load_option(file: OptionFile, path: Path) -> str:
    """The value of an option that is supplied as a file. Errors name the file."""
    try:
        data = _read_bytes(path)
        if not data.strip() or len(data) > LONGEST_RECORD:
            raise UnreadableError(f"the file is {'too large' if data.strip() else 'empty'}")
        return file.read(decode(data))
    except ZeroDayError as error:
        raise type(error)(f"{printable(str(path))}: {error}") from None


def read_game(data: bytes) -> Match:
    check_size(len(data))
    if not data:
        raise UnreadableError("the file is empty")
    if is_log(data):
        return read_log(data)
    for signatures, kind in _FOREIGN.items():
        if data.startswith(signatures):
            raise UnreadableError(f"this is {kind}, not a saved game")
    if data.count(b"\n") > MOST_RECORDS:
        raise UnreadableError(f"the file has more than {MOST_RECORDS:,} lines, which is the limit")
    text = decode(_up_to_an_endless_line(data))
    if not _GAME_HEADER.search(text):
        raise UnreadableError(_what_else(data, text))
    text = text.rstrip("\0")  # Rebound, so that a huge text is not held twice.
    return read_text(text)


def _up_to_an_endless_line(data: bytes) -> bytes:
    """A line that is too long in any encoding is going to be refused, so nothing past it need be decoded."""
    step = 4 * (LONGEST_RECORD + 1)
    for end in range(step, len(data), step):
        if data.find(b"\n", end - step, end) < 0 and data.find(b"\r", end - step, end) < 0:
            return data[:end]
    return data


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(f"the file is larger than {MOST_BYTES >> 20} MiB, which is the limit")


def is_log(data: bytes) -> bool:
    starts_a_map = data[0] in range(0x80, 0x90) or data[0] in (0xDE, 0xDF)
    return starts_a_map and (MAGIC in data[:_SAMPLE] or MAGIC.startswith(data[1:]))


def decode(data: bytes) -> str:
    """Text in whichever encoding an editor saved it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    return data.decode("utf-8-sig", errors="zeroday-1252")


def _what_else(data: bytes, text: str) -> str:
    """Why a file that is no log and has no `game:` cannot be opened."""
    if sum(a == b for a, b in zip(data[1:], MAGIC, strict=False)) >= len(MAGIC) - 2:
        return "the log's header is damaged, so there is no game to open"
    if (data.startswith(b"BM") and "\0" in text) or data[8:12] == b"WEBP":
        return "this is a picture, not a saved game"
    if frames.is_msgpack(data):
        return "this is another program's msgpack, not a Zero Day log"
    if any(character < "\t" for character in text[:_SAMPLE]):
        return "this is not a saved game: it is neither a Zero Day log nor text"
    return NO_GAME


def _read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise UnreadableError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(1 << 16)
            # Asking for the limit at once would allocate it for every small file.
            return data + file.read(MOST_BYTES) if len(data) == 1 << 16 else data
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UnreadableError("there is no such file") from None
    except OSError as error:
        raise UnreadableError(f"the file cannot be read: {cause(error)}") from None


def save(match: Match, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Write the whole history as a log (`.zday`), or the current line as text (`.txt`)."""
    target = Path(path)
    if target.suffix.lower() == LOG_SUFFIX:
        write_log(match, target, overwrite=overwrite)
    elif target.suffix.lower() == TEXT_SUFFIX:
        write_whole(target, write_text(match).encode(), overwrite=overwrite)
    else:
        raise SaveError(f"{printable(str(target))}: the name must end in {LOG_SUFFIX} or {TEXT_SUFFIX}")


def write_log(match: Match, path: Path, *, overwrite: bool = False) -> int:
    """Returns the log's size."""
    writer = LogWriter(match)
    if writer.outgrown():
        raise SaveError(f"{printable(str(path))}: {OUTGROWN}; save it as text")
    write_whole(path, bytes(writer.data()), overwrite=overwrite)
    return len(writer.data())


def write_whole(path: Path, data: bytes, *, overwrite: bool = False) -> None:
    """All of the data or none of it, even if the process is killed."""
    draft = path.parent / f".zeroday-{os.urandom(6).hex()}.part"
    try:
        if not overwrite and os.path.lexists(path):
            raise SaveError(f"{printable(str(path))}: the file already exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if overwrite:
            draft.replace(path)
        else:
            _claim(draft, path)
    except (OSError, ValueError) as error:
        raise SaveError(f"{printable(str(path))}: cannot be written: {cause(error)}") from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def _claim(draft: Path, path: Path) -> None:
    """A link, unlike a rename, fails if another process took the name first."""
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        raise
    except OSError:  # FAT and some network drives have no links.
        draft.rename(path)


def free_name(path: Path) -> Path:
    """The path itself, or the first of `name-2`, `name-3`... that is not taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
