"""Writing a report of an unexpected error. It stays on this machine."""

import platform
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from traceback import format_exception
from typing import NamedTuple

from engine.checks.crash_replay import Attempt, crash_text, headline
from engine.errors import SaveError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.log import LogWriter
from engine.storage.upgrades import FORMAT_VERSION
from engine.storage.writing import free_name, write_whole
from game.library.paths import crashes_folder

SUMMARY, LOG, TEST = "report.md", "game.zday", "crash.txt"
_PACKAGES = ("zero-day", "arcade", "pyglet", "pillow", "transitions", "msgpack", "msgspec")


class Crash(NamedTuple):
    error: Exception
    match: Match | None = None
    position: Position | None = None
    attempts: Sequence[Attempt] = ()

    @property
    def headline(self) -> str:
        return headline(self.error)

    @property
    def public_headline(self) -> str:
        """An error's words may quote a card or an action that is still a secret."""
        return type(self.error).__name__ if self.match and not self.match.finished else self.headline

    def account(self) -> str:
        """For a person to read."""
        facts = [f"Python {platform.python_version()} on {platform.platform()}", *_versions()]
        lines = [f"# {self.headline}", "", "## Versions", "", *(f"- {fact}" for fact in facts)]
        if self.match and self.position:
            game, here = self.match.game, self.position
            tried = [f"- `{line}`" for attempt in self.attempts for line in attempt.lines()]
            lines += [f"- log format {FORMAT_VERSION}, rules {game.rules_version} of {game.name}"]
            lines += ["", "## What was attempted", ""]
            lines += [f"In position {here.number} of {LOG}, after action {here.depth}:", ""]
            lines += tried or ["- No action, and no question to the computer."]
            lines += ["", f"`zeroday reproduce {TEST}` tries it again."]
        trace = "".join(format_exception(self.error)).rstrip()
        return "\n".join([*lines, "", "## Traceback", "", "```text", trace, "```", ""])


def _versions() -> list[str]:
    from importlib import metadata  # Here, since it would slow the start of every command.

    found = []
    for name in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            found.append(f"{name} {metadata.version(name)}")
    return found


def write_report(crash: Crash) -> Path:
    """Returns the report's folder. Raises SaveError if it cannot be written."""
    return _write(report_files(crash))


def filed(headline: str, files: Mapping[str, bytes]) -> str:
    """Writes a report, and says so in words for a terminal."""
    try:
        where = f"there is a report in {_write(files)}"
    except SaveError as failure:
        where = f"its report is lost: {failure}"
    return f"something went wrong ({headline}); {where}"


def report_files(crash: Crash) -> dict[str, bytes]:
    files, account = {}, crash.account()
    if (match := crash.match) and (position := crash.position):
        makers: dict[str, Callable[[], bytes]] = {
            LOG: lambda: bytes(LogWriter(match).data()),
            TEST: lambda: crash_text(match, position, crash.headline, crash.attempts).encode(),
        }
        for name, make in makers.items():
            try:
                files[name] = make()
            except Exception as error:  # The fault may lie in the very code that writes a game.
                account += f"\n{name} could not be made: {error!r}\n"
    return {SUMMARY: account.encode(errors="backslashreplace"), **files}


def _write(files: Mapping[str, bytes]) -> Path:
    folder = free_name(crashes_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}")
    for name, data in files.items():
        write_whole(folder / name, data)
    return folder
