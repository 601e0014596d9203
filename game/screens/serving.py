"""What screens may ask of the server for other devices, which lies on a floor above them."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from engine.live.game import LiveGame
from game.library.open_save import OpenSave


class Served(NamedTuple):
    address: str
    here: frozenset[str] = frozenset()
    """The seats whose devices are connected."""
    dropped: frozenset[str] = frozenset()
    watching: int = 0
    reached: bool = False
    """Whether any browser has got through at all."""


class Invitation(NamedTuple):
    link: str
    short: str
    """To be typed."""
    code: tuple[tuple[bool, ...], ...]
    """The link as a QR code, by rows, with its margin."""


class Serving(Protocol):
    asked: bool
    """Whether a player has asked already for the next game's devices to be let in."""
    served: Served | None
    """None while no socket is open."""

    def sit_down(self, live: LiveGame, open_save: OpenSave) -> None:
        """The game on the table. If the one before it was being served, so is this."""

    def stand_up(self) -> None: ...

    def open(self, address: str | None = None) -> None:
        """Unless it is open there already. By default where a phone is likeliest to reach it."""

    def close(self) -> None: ...

    def addresses(self) -> Mapping[str, str]:
        """Those that could be opened, the best first, each with the name of its adapter."""

    def invitation(self, seat: str) -> Invitation:
        """Spectators get the onlooker's."""

    def shut_out(self, seat: str) -> None:
        """Its browser loses the seat, and everybody is told. Its next invitation is a new one."""

    def tell(self, words: str) -> None:
        """On every device."""
