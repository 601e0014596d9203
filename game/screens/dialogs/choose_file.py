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
from engine.errors import SaveError
from engine.storage.reading import load_option
from engine.storage.writing import LOG_SUFFIX, free_name, write_whole
from game.library.open_save import OpenSave, file_stem
from game.library.paths import home
from game.library.saves import check_not_in_use, keep_if_flawed, replacing
from game.screens.dialogs.message import Message
from game.screens.dialogs.text_entry import TextEntry
from game.screens.dialogs.waiting_for_file import WaitingForFile
from game.screens.layer import Program
from game.ui.file_dialog import Request
from game.ui.widgets import Command

_LONGEST_PATH = 1024
_PLACES: dict[str, Callable[[], str | Path]] = {
    "Documents": platformdirs.user_documents_path,
    "Desktop": platformdirs.user_desktop_path,
    "Home folder": Path.home,
    "Temporary": gettempdir,
}


def _typed_path(text: str, folder: Path | None = None) -> Path:
    # Unlike Path's, this expanduser leaves a name alone where it knows no such home.
    return Path(folder or expanduser("~"), expanduser(text.strip("\"'")))  # noqa: PTH111


def _writable_places(*, here_first: bool = False) -> Iterator[tuple[str, Path]]:
    for label, find in (({"This folder": Path.cwd} if here_first else {}) | _PLACES).items():
        # Finding a folder reads the user's own configuration, which may be out of reach or damaged.
        with suppress(OSError, RuntimeError, ValueError, configparser.Error):
            folder = Path(find())
            if folder.is_dir() and os.access(folder, os.W_OK | os.X_OK):
                yield label, folder


def _usual_folder() -> Path:
    return next((folder for _, folder in _writable_places()), Path())


def _last_folder(app: Program, otherwise: Path) -> Path:
    return Path(app.settings.folder) if isdir(app.settings.folder) else otherwise  # noqa: PTH112


def _has_system_dialog(app: Program) -> bool:
    # Round a tabletop there is no keyboard, and the system's dialog would face one way only.
    return not app.settings.tabletop and app.file_dialog().available


def ask_to_open(app: Program) -> None:
    title = "Open a game"
    folder = _usual_folder()

    def type_it() -> None:
        def take(text: str) -> None:
            app.view_file(_typed_path(text))

        places = [(label, f"{folder}{os.sep}") for label, folder in _writable_places()]
        app.open(TextEntry(app, title, f"{folder}{os.sep}", take, _LONGEST_PATH, places))

    if _has_system_dialog(app):
        app.open(WaitingForFile(app, Request(title, _last_folder(app, folder)), app.view_file, type_it))
    else:
        type_it()


def ask_for_option_file(app: Program, option: Option, accept: Callable[[str], object]) -> None:
    """For whoever has no such file yet, offers to write one to start from."""
    file, title = option.file, f"{option.label} file"
    assert file

    def write_template(path: Path, *, overwrite: bool = False) -> None:
        write_whole(path, file.template.read_bytes(), overwrite=overwrite)
        app.notify(f"Edit {path}, then choose it here")

    def take(path: Path) -> None:
        if lexists(path):
            accept(load_option(file, path))
            return
        write = Command("Write one there", partial(write_template, path), key="confirm")
        words = f"There is no file {printable(str(path))}. A copy of ours, with notes, is a good start."
        app.open(Message(app, "No such file", words, [write]))

    def type_it() -> None:
        usual = str(home() / file.template.name)
        app.open(TextEntry(app, title, usual, lambda text: take(_typed_path(text)), _LONGEST_PATH))

    def browse() -> None:
        app.open(WaitingForFile(app, Request(title, _last_folder(app, _usual_folder())), take, type_it))

    if not _has_system_dialog(app):
        type_it()
        return
    copy = partial(ask_for_path, app, title, file.template.name, partial(write_template, overwrite=True))
    offers = [
        Command("Choose a file", browse, key="browse", primary=True),
        Command("Write a copy", copy, key="template"),
    ]
    app.open(
        Message(app, title, "If you have none yet, a copy of ours, with notes, is a good start.", offers)
    )


def ask_for_path(
    app: Program, title: str, name: str, accept: Callable[[Path], object], *, here_first: bool = False
) -> None:
    """Where to write. `accept` gets a path that is free, or a file that the user has agreed to replace.

    Whatever is chosen, the file gets the extension of `name`. A folder gets the whole name.
    With `here_first`, it starts from the folder in which the program was started.
    """
    places = [(label, free_name(folder / name)) for label, folder in _writable_places(here_first=here_first)]
    usual = places[0][1] if places else Path(name)

    def completed(path: Path) -> Path:
        if isdir(path):  # noqa: PTH112
            return free_name(path / name)
        return path if path.suffix.lower() == usual.suffix else Path(f"{path}{usual.suffix}")

    def take_typed(text: str) -> None:
        path = completed(_typed_path(text, usual.parent if here_first else None))
        if lexists(path):
            raise SaveError(f"{printable(str(path))}: the file already exists")
        accept(path)

    def replace(path: Path) -> None:
        check_not_in_use(path)
        keep_if_flawed(path)
        accept(path)

    def take_chosen(chosen: Path) -> None:
        path = completed(chosen)
        if not lexists(path):
            accept(path)
        elif path == chosen:
            replace(path)
        else:  # The dialog saw the name without its extension, and so has not asked.
            go = Command("Replace it", partial(replace, path), key="confirm")
            app.open(Message(app, "Replace the file?", f"{printable(str(path))} already exists.", [go]))

    def type_it() -> None:
        suggestions = [(label, str(path)) for label, path in places]
        app.open(TextEntry(app, title, str(usual), take_typed, _LONGEST_PATH, suggestions))

    if _has_system_dialog(app):
        start = free_name(_last_folder(app, usual.parent) / name)
        app.open(WaitingForFile(app, Request(title, start.parent, start.name), take_chosen, type_it))
    else:
        type_it()


def ask_to_save_elsewhere(app: Program, open_save: OpenSave) -> None:
    def save_there(path: Path) -> None:
        with replacing(path):
            open_save.save_as(path)
        app.notify(f"The game is now saved in {path}")

    ask_for_path(app, "Save the game as", file_stem(open_save.match) + LOG_SUFFIX, save_there)
