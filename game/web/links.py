"""The secrets that let a browser in. They are kept beside the settings, and never in a save."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import time

import msgspec

from engine.core.game import ONLOOKER
from engine.core.values import Value
from engine.errors import SaveError
from engine.match.match import Match
from game.library.paths import home
from game.library.side_file import SideFile
from game.web.addresses import Listen

_FOLDER = "hosting"
DAYS_KEPT = 60
CODE_LENGTH = 6
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, they spell no word."""


class Link(Value):
    seat: str
    secret: str
    code: str
    """What is typed in place of the secret."""
    owner: str | None = None
    """A digest of the key of the browser that opened it first."""

    @property
    def path(self) -> str:
        return f"/{'watch' if self.seat == ONLOOKER else 'seat'}/{self.secret}"


class Kept(Value):
    listen: Listen
    links: tuple[Link, ...]


def recall(match: Match) -> Kept | None:
    """None too for a damaged file, in place of which new links are made."""
    with suppress(SaveError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(_file(match).read() or b"", type=Kept)
    return None


class Links:
    """The game's thread changes them, always by a new tuple, so that the server's thread can look one up."""

    def __init__(self, listen: Listen, kept: Kept | None) -> None:
        self._listen = listen
        # A browser keeps its key for one address and port, so at any other it could not prove who it is.
        self._links = kept.links if kept and kept.listen == listen else (_new_link(ONLOOKER),)
        self._match: Match | None = None

    @property
    def seats(self) -> set[str]:
        return {link.seat for link in self._links}

    @property
    def claimed(self) -> set[str]:
        """The seats that some browser holds."""
        return {link.seat for link in self._links if link.owner}

    def of(self, seat: str) -> Link:
        """A seat that has no link gets one."""
        if not any(link.seat == seat for link in self._links):
            self._store([*self._links, _new_link(seat)])
        return next(link for link in self._links if link.seat == seat)

    def with_secret(self, secret: str) -> Link | None:
        return next((link for link in self._links if _same(link.secret, secret)), None)

    def with_code(self, code: str) -> Link | None:
        return next((link for link in self._links if _same(link.code, code.upper())), None)

    def claim(self, link: Link, key: str) -> bool:
        """Whether the link is this browser's. If it was nobody's, it is from now on."""
        owner = sha256(key.encode()).hexdigest()
        if link.owner is None:
            self._store(each.replace(owner=owner) if each == link else each for each in self._links)
        return _same(link.owner or owner, owner)

    def revoke(self, seat: str) -> None:
        self._store(link for link in self._links if link.seat != seat)

    def keep_for(self, match: Match) -> None:
        """The same links go on from one game to the next."""
        earlier, self._match = self._match, match
        if earlier and earlier is not match and earlier.finished:
            _file(earlier).clear()
        self._store(self._links)
        _forget_old_games()

    @property
    def receipts_file(self) -> Path:
        """It goes with these links from game to game."""
        return home() / _FOLDER / f"{sha256(self.of(ONLOOKER).secret.encode()).hexdigest()[:24]}.receipts"

    def _store(self, links: Iterable[Link]) -> None:
        """A full disk stops no game, and no taking back. It costs new links after a restart."""
        self._links = tuple(links)
        if self._match:
            try:
                (home() / _FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
                _file(self._match).write(msgspec.json.encode(Kept(self._listen, self._links)))
            except (SaveError, OSError):
                _file(self._match).clear()  # It would bring back a link that is spent or revoked.


def _file(match: Match) -> SideFile:
    return SideFile(_FOLDER, ".json", match, Path())


def _forget_old_games() -> None:
    with suppress(OSError):
        for file in (home() / _FOLDER).iterdir():
            if file.suffix in (".json", ".receipts") and time() - file.stat().st_mtime > DAYS_KEPT * 86400:
                file.unlink()


def _new_link(seat: str) -> Link:
    return Link(
        seat, secrets.token_urlsafe(16), "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))
    )


def _same(ours: str, theirs: str) -> bool:
    return theirs.isascii() and secrets.compare_digest(ours, theirs)
