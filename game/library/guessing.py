"""When a game was played, if its tags do not say: by its date and the name of its file."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

_DAY = re.compile(r"\s*(\d{4})[-./](\d\d?)[-./](\d\d?)\b", re.ASCII)
_OUR_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{4})-.*?(?:-(\d{1,4}))?\.\w+", re.ASCII)
_NO_TIME = "9999"
"""After every time of day, so that an original comes before a copy that has lost its name."""


def guessed_order(tags: Mapping[str, str], written_on: str, file_name: str) -> str:
    """A copy's name has the time of copying, so a name counts only if the `date` tag does not gainsay it."""
    dated, named = _DAY.match(tags.get("date", "")), _OUR_FILE_NAME.fullmatch(file_name)
    day = "{}-{:0>2}-{:0>2}".format(*dated.groups()) if dated else named[1] if named else written_on
    time, repeat = (named[2], named[3] or "") if named and named[1] == day else (_NO_TIME, "")
    return f"{day} {time} {tags.get('series-game', ''):0>3} {repeat:0>4}"


def guessed_instant(order: str) -> datetime | None:
    """The day and the time are local ones. None if there is no such day."""
    day, time, *counts = order.split(" ")
    since_midnight = timedelta(
        hours=min(int(time[:2]), 23), minutes=min(int(time[2:]), 59), seconds=min(sum(map(int, counts)), 59)
    )
    try:
        return (datetime.fromisoformat(day) + since_midnight).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None
