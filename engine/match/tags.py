"""What a save says about a game besides its play: who sat where, when, and how undo works."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from engine.core.words import listed, name_key, number, plain, quoted, storable
from engine.errors import UnreadableError
from engine.match.time_control import read_time_controls, write_time_controls

PERSON = "person"
FREE, FAIR, CONSENT, NO_UNDO = UNDO_MODES = ("free", "fair", "consent", "none")
SERIES_LENGTHS = ("3", "5", "7")
LONGEST_TEXT = 200
LONGEST_BOT_NAME = 40
BOT = "bot"
_BOT = f"{BOT} "

ID, STARTED, FINISHED, IMPORTED = IDENTITY = ("id", "started", "finished", "imported")
"""Which game it is, and when. They take any value, since a game of format 2 was free to give them one."""
MOST_TAGS = 60
"""Besides those of `IDENTITY`, for which an upgrade must always find room."""

OPEN_HANDS, GIVEN_UP, ATTEMPT, HANDED_OVER = _FLAGS = ("open-hands", "given-up", "attempt", "handed-over")
"""Any value is accepted for these, as for a tag that means nothing to us."""
DEALT_AGAIN = "dealt-again"
"""What `GIVEN_UP` says in place of yes, once the same deal has been started in another save."""
SEEDED = "series-seeded"
RULES_VERSION = "rules-version"
"""The header of a text that was played under other rules than the first."""
CRASH = "crash"
"""The header that makes a game a report. It names the error, and `crash-1` and so on say what was tried."""
_BOOKKEEPING = ("seed", "undo", "hints", "rated", "series-id", SEEDED, *_FLAGS)

RESERVED_KEYS = ("game", "arrows", "expect", "variation", "clocks", "out-of-time")
"""The lines of a text that are neither headers nor events."""
_OTHER_KEY = re.compile(r"[^\W\d_][\w-]{0,39}")
"""Such as `site`. It is kept, and means nothing to us."""
_CHOICES = {
    "undo": UNDO_MODES,
    "hints": ("on", "off"),
    "rated": ("no", "yes"),
    "series": SERIES_LENGTHS,
    "series-deals": ("fresh", "paired"),
    SEEDED: ("no", "yes"),
}
_GAME_TAGS = ("title", "date", "seed", "clock", "series-id", "series-game", *_CHOICES)


def name_tag(player: str) -> str:
    return f"{player}-name"


def seat_tag(player: str) -> str:
    return f"{player}-seat"


def bot_seat(name: str) -> str:
    """The value of a seat's tag, when a bot has the seat."""
    return _BOT + name


def bot_in(seat: str) -> str | None:
    """The name of the bot, if the value of a seat's tag is one."""
    return seat.removeprefix(_BOT) if seat.startswith(_BOT) else None


def level_in_words(seat: str) -> str:
    """To follow a player's name, which for a bot is usually its own."""
    return BOT if bot_in(seat) else seat.replace("-", " ")


def read_bot_name(text: str) -> str:
    name = " ".join(storable(text).split())
    if not (name_key(name) and name.isprintable() and len(name) <= LONGEST_BOT_NAME) or {*name} & {*",=#"}:
        raise UnreadableError(
            f"{quoted(text)} cannot name a bot: use 1 to {LONGEST_BOT_NAME} characters, and no comma, = or #"
        )
    return name


def holds_tag(player: str) -> str:
    return f"{player}-holds"


def agrees_tag(player: str) -> str:
    return f"{player}-agrees"


def device_tag(player: str) -> str:
    return f"{player}-device"


def is_crash_tag(key: str) -> bool:
    return key.partition("-")[0] == CRASH


def is_bookkeeping(key: str, players: Iterable[str]) -> bool:
    """Whether the program keeps this tag for itself, so that its value is no word about the game."""
    of_players = (tag(player) for player in players for tag in (seat_tag, holds_tag, agrees_tag, device_tag))
    return key in _BOOKKEEPING or key in IDENTITY or is_crash_tag(key) or key in of_players


def attempt_of(tags: Mapping[str, str]) -> int:
    """How many times this deal has been started."""
    text = tags.get(ATTEMPT, "")
    return int(text) if text.isdecimal() else 1


def write_instant(instant: datetime) -> str:
    return f"{instant.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


def read_instant(text: str) -> datetime | None:
    """None for anything but a time with its zone."""
    try:
        instant = datetime.fromisoformat(text.upper())
        return instant.astimezone(UTC) if instant.tzinfo else None
    except (ValueError, OverflowError):
        return None


def tag_keys(players: Iterable[str]) -> list[str]:
    return [*_GAME_TAGS, *(tag(player) for player in players for tag in (name_tag, seat_tag))]


def read_tag(key: str, text: str, players: Sequence[str], levels: Sequence[str]) -> str:
    """The value as it is stored. Names, titles and dates are kept to the letter."""
    if key not in tag_keys(players) and (key.endswith(("-name", "-seat")) or not _OTHER_KEY.fullmatch(key)):
        raise UnreadableError(f"{quoted(key)} is not a header of this game")
    if key == "seed":
        word = plain(text)
        size = number(word.removeprefix("-"), "a seed: use a whole number of up to 20 digits")
        return str(-size if word.startswith("-") else size)
    if key == "clock":
        return write_time_controls(read_time_controls(text, len(players)))
    if key == "series-game":
        return str(number(plain(text), "the number of a game in its series"))
    if key.endswith("-seat") and plain(text).startswith(_BOT):
        return bot_seat(read_bot_name("".join(text.split(maxsplit=1)[1:])))
    if choices := (PERSON, *levels) if key.endswith("-seat") else _CHOICES.get(key):
        if plain(text) not in choices:
            raise UnreadableError(f"{key} must be {listed(choices)}, not {quoted(text)}")
        return plain(text)
    if len(text) > LONGEST_TEXT:
        raise UnreadableError(f"{key} is longer than {LONGEST_TEXT} characters")
    return storable(text)
