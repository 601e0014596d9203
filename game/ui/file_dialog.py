"""What is asked of the system's file dialog, and what it answers."""

from pathlib import Path
from typing import NamedTuple


class Request(NamedTuple):
    title: str
    folder: Path
    name: str | None = None
    """The name to suggest for a new file. Without one, the dialog opens a file."""


class Answer(NamedTuple):
    path: Path | None = None
    """None if the dialog was cancelled, or failed."""
    failure: str | None = None


class FileDialog:
    """This base serves where the system has none."""

    @property
    def available(self) -> bool:
        return False

    def open(self, request: Request) -> None:
        pass

    def answer(self) -> Answer | None:
        """None while the dialog is open. Never waits."""
        return Answer(failure="there is none")

    def close(self) -> None:
        pass
