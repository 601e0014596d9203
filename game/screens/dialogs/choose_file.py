"""Asking where a file is, or where to write one."""

import configparser
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from os.path import expanduser, isdir, lexists
from pathlib import Path
from tempfile import gettempdir

import platformdirs

from engine.core.options import Option
from engine.core.words import printable
from engine.storage.reading import load_option
from engine.storage.writing import LOG_SUFFIX, free_name, write_whole
from game.screens.dialogs.message import Message
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.store.paths import home
from game.store.session import Session, file_stem
from game.ui.widgets import Command

_LONGEST_PATH = 1024
_PLACES: dict[str, Callable[[], str | Path]] = {
    "Documents": platformdirs.user_documents_path,
    "Desktop": platformdirs.user_desktop_path,
    "Home folder": Path.home,
    "Temporary": gettempdir,
}


def _typed_path(text: str) -> Path:
    # Unlike Path's, this expanduser leaves a name alone where it knows no such home.
    return Path(expanduser("~"), expanduser(text.strip("\"'")))  # noqa: PTH111


def _writable_places() -> Iterator[tuple[str, Path]]:
    for label, find in _PLACES.items():
        # Finding a folder reads the user's own configuration, which may be out of reach or damaged.
        with suppress(OSError, RuntimeError, ValueError, configparser.Error):
            folder = Path(find())
            if folder.is_dir() and os.access(folder, os.W_OK | os.X_OK):
                yield label, folder


def ask_for_option_file(app: Program, option: Option, accept: Callable[[str], object]) -> None:
    """Where there is no file yet, offers to write one to start from."""
    file = option.file
    assert file

    def write_template(path: Path) -> None:
        write_whole(path, file.template.read_bytes())
        app.notify(f"Edit {path}, then choose it here")

    def take(text: str) -> None:
        path = _typed_path(text)
        if lexists(path):
            accept(load_option(file, path))
            return
        write = Command("Write one there", partial(write_template, path), "Copy our values.", key="confirm")
        words = f"There is no file {printable(str(path))}. A copy of ours, with notes, is a good start."
        app.open(Message(app, "No such file", words, [write]))

    app.open(TextEntry(app, f"{option.label} file", str(home() / file.template.name), take, _LONGEST_PATH))


def ask_for_path(app: Program, title: str, name: str, accept: Callable[[Path], object]) -> None:
    """Whatever is typed, the file gets the extension of `name`. A folder gets the whole name."""
    places = [(label, str(free_name(folder / name))) for label, folder in _writable_places()]

    def take(text: str) -> None:
        path, suffix = _typed_path(text), Path(name).suffix
        if isdir(path):  # noqa: PTH112
            path = free_name(path / name)
        accept(path if path.suffix.lower() == suffix else Path(f"{path}{suffix}"))

    app.open(TextEntry(app, title, places[0][1] if places else name, take, _LONGEST_PATH, places))


def ask_to_save_elsewhere(app: Program, session: Session) -> None:
    def save_there(path: Path) -> None:
        session.save_as(path)
        app.notify(f"The game is now saved in {path}")

    ask_for_path(app, "Save the game as", file_stem(session.match) + LOG_SUFFIX, save_there)
