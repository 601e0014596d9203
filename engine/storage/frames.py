"""The bytes of a log: msgpack values that each end in a checksum of the whole file so far."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zlib import crc32

import msgpack

from engine.errors import UnreadableError
from engine.storage.limits import LONGEST_RECORD, MOST_RECORDS

BLANK_CHECK = b"\0\0\0\0"
_MOST_ITEMS = 64
_RECORD_STARTS = b"\x95\xdc\xdd"
"""The ways in which msgpack can begin an array of five."""
_DIGEST_OPENS, _CHECK_OPENS = b"\xc4\x08", b"\xc4\x04"
_RECORD_END = re.compile(_DIGEST_OPENS + b".{8}" + _CHECK_OPENS + b".{4}", re.DOTALL)
"""No text can hold these bytes, since they are not UTF-8."""


class TornError(UnreadableError):
    """The bytes end inside the last value, as when its writer is killed."""


class DamagedError(UnreadableError):
    """The bytes are not the ones that were written."""


def seal(value: object, chain: int) -> tuple[bytes, int]:
    """Pack a value whose last item is BLANK_CHECK, with the checksum in its place."""
    body = msgpack.packb(value)[:-4]
    chain = crc32(body, chain)
    return body + chain.to_bytes(4), chain


def _unpacker(data: bytes | None = None) -> Any:
    # The small buffer and lengths stop a few bytes from claiming gigabytes.
    return msgpack.Unpacker(
        None if data is None else BytesIO(data),
        use_list=False,
        max_buffer_size=2 * LONGEST_RECORD,
        max_array_len=_MOST_ITEMS,
        max_map_len=_MOST_ITEMS,
    )


def first_value(data: bytes) -> Any:
    """The value at the start of the bytes, unchecked."""
    try:
        return _unpacker(data[:LONGEST_RECORD]).unpack()
    except msgpack.OutOfData:
        raise (TornError if len(data) < LONGEST_RECORD else DamagedError)() from None
    except (ValueError, msgpack.UnpackException):
        raise DamagedError from None


def too_many(data: bytes) -> bool:
    """Whether more whole records follow the header than a log may have. Builds none of them."""
    if len(data) <= MOST_RECORDS:
        return False
    unpacker = _unpacker(data)
    try:
        unpacker.skip()
        for _ in range(MOST_RECORDS + 1):
            # A crash can leave a long run of zeros or other filler, each byte a value but none a record.
            if data[unpacker.tell()] not in _RECORD_STARTS:
                return False
            unpacker.skip()
    except (IndexError, ValueError, msgpack.UnpackException):
        return False
    return True


def values(data: bytes) -> Iterator[Any]:
    """Each value whose checksum holds. Raises TornError or DamagedError at the first that does not."""
    unpacker = _unpacker()
    start = chain = count = 0
    try:
        # Fed in pieces, since nested arrays would otherwise build one value out of the whole file.
        for fed in range(0, len(data), LONGEST_RECORD):
            if fed - start > LONGEST_RECORD:
                raise DamagedError
            unpacker.feed(data[fed : fed + LONGEST_RECORD])
            for value in unpacker:
                end = unpacker.tell()
                chain = crc32(data[start : end - 4], chain)
                if end - start > LONGEST_RECORD or chain.to_bytes(4) != data[end - 4 : end]:
                    raise DamagedError
                start, count = end, count + 1
                yield value
    except (ValueError, msgpack.UnpackException):
        raise DamagedError from None
    if start < len(data):
        raise TornError if not count or _is_cut_off(data[start:], count) else DamagedError


def _is_cut_off(tail: bytes, number: int) -> bool:
    """Whether this is the start of that record. A changed length also makes a value run past the end."""
    opening = _RECORD_STARTS[:1] + msgpack.packb(number)
    if not opening.startswith(tail[: len(opening)]) or _RECORD_END.search(tail):
        return False
    unpacker = _unpacker(tail[len(opening) :])
    try:
        unpacker.skip()  # The kind.
        unpacker.skip()  # The value.
    except msgpack.OutOfData:
        return True
    end = tail[len(opening) + unpacker.tell() :]
    return _DIGEST_OPENS.startswith(end[:2]) and _CHECK_OPENS.startswith(end[10:12])
