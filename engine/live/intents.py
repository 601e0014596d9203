"""All that a seat can ask of a live game. Each is plain data, and survives JSON."""

from typing import Any, TypeAlias

import msgspec

from engine.core.values import Value
from engine.errors import UnreadableError


class _Intent(Value, tag=True, forbid_unknown_fields=True):
    pass


class Act(_Intent):
    action: str
    """In notation, with or without `player:`."""


class Draw(_Intent):
    """End the pause before a draw."""


class Hold(_Intent):
    """While this is on, the seat lets every chance to step in go by, unasked."""

    on: bool


class TakeBack(_Intent):
    pass


class Redo(_Intent):
    pass


class Unpick(_Intent):
    """Take one of the seat's last few picks out of the game, and keep those made after it."""

    action: str


class Consent(_Intent):
    """The answer to a takeback. Its asker withdraws it by refusing."""

    given: bool


class Pause(_Intent):
    on: bool


class AskHint(_Intent):
    pass


class OpenHands(_Intent):
    pass


class Agree(_Intent):
    """To a teammate's proposal, as far as it was shown."""

    steps: tuple[str, ...]


class Decline(_Intent):
    """It names the proposal too, so that a late answer is never taken for one to the next."""

    steps: tuple[str, ...]


class AgreeAlways(_Intent):
    on: bool


class MakeRequest(_Intent):
    """Of a computer teammate, in place of any other of its kind to that seat."""

    request: dict[str, Any]


class WithdrawRequest(_Intent):
    request: dict[str, Any]


Speech: TypeAlias = Agree | Decline | AgreeAlways | MakeRequest | WithdrawRequest
Intent: TypeAlias = (
    Act | Draw | Hold | TakeBack | Redo | Unpick | Consent | Pause | AskHint | OpenHands | Speech
)


def checked(sent: object) -> Intent:
    """An intent, or one decoded from JSON, once every field has proved to be of its type."""
    try:
        intent: Intent = msgspec.convert(msgspec.to_builtins(sent), Intent)
    except (msgspec.ValidationError, TypeError, RecursionError) as error:
        raise UnreadableError(f"that is not an intent: {error}") from None
    return intent
