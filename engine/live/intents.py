"""All that a seat can ask of a live game. Each is plain data, and survives JSON."""

from typing import Any, TypeAlias

from engine.core.values import Value


class _Intent(Value, tag=True):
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

    steps: int


class Decline(_Intent):
    pass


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
