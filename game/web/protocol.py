"""What a browser and the host say to each other, as JSON, apart from what a page shows.

static/connection.js is the other end. It sends one `Input` at a time, and again until it is answered.
"""

from enum import StrEnum
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

Token: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16,64}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**53)]
Outcome: TypeAlias = Literal["done", "refused", "stale", "unsaved"]


class Presence(StrEnum):
    INVITED = "invited"
    """Nobody has opened the seat's link."""
    HERE = "here"
    DROPPED = "dropped"


class Message(Struct, frozen=True, tag_field="door", tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(Message, frozen=True):
    """A browser's first message."""

    link: Token
    key: Token
    """The browser makes it up and keeps it, so a reply that is lost cannot lose the seat."""
    tab: Token
    """New at each load of the page, whose inputs are then numbered from 1."""
    about: dict[str, Any]


class Input(Message, frozen=True):
    number: Count
    run: Token
    revision: Count | None
    """With `run`, the position in which the person acted. None for what cannot go stale."""
    body: dict[str, Any]


class Beat(Message, frozen=True):
    """It is sent straight back. A script cannot see the socket's own pings."""


class Welcome(Message, frozen=True):
    """A whole view follows."""

    seat: str | None
    run: str
    """New for each game and each start of the host, since revisions then begin again."""


class Answer(Message, frozen=True):
    number: int
    outcome: Outcome
    words: str = ""


class Wait(Message, frozen=True):
    """There is no game on the table, until the next `Welcome`."""

    words: str


class Farewell(Message, frozen=True):
    words: str
    retry: Literal["never", "soon", "when looked at"] = "never"


UNKNOWN_LINK = Farewell("This link is no longer in use. Ask the host for a new one.")
