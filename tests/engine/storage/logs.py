"""Logs for tests to break."""

from io import BytesIO
from pathlib import Path

import msgpack

from engine.storage.frames import BLANK_CHECK, seal

GOLDEN = Path(__file__).parent / "data" / "format-1.zday"
GOLDEN_2 = GOLDEN.with_name("format-2.zday")
DATA = GOLDEN.read_bytes()
HEADER, *RECORDS = msgpack.Unpacker(BytesIO(DATA))


def sealed(header=HEADER, records=()):
    """A log with right checksums, whatever it holds."""
    data, chain = seal({**header, "check": BLANK_CHECK}, 0)
    for record in records:
        piece, chain = seal([*record[:-1], BLANK_CHECK], chain)
        data += piece
    return data


ENDS = [len(sealed(HEADER, RECORDS[:count])) for count in range(len(RECORDS) + 1)]
"""The offset at which the header ends, and then each record."""


def step(match):
    match.play(match.legal()[0])
