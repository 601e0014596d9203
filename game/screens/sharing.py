"""Getting a game out of the window and into it: the clipboard, and files."""

import configparser
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from os.path import expanduser, isdir, lexists
from pathlib import Path
from tempfile import gettempdir
from typing import TYPE_CHECKING

import platformdirs

from engine.core.options import Option
from engine.core.words import printable
from engine.errors import UnreadableError, ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.files import LOG_SUFFIX, TEXT_SUFFIX, free_name, load_option, read_game, save, write_whole
from engine.storage.text import write_text
from game.play.privacy import is_sealed, shared_view
from game.screens.layer import Menu, Message, Progress
from game.screens.prompt import Prompt
from game.store.paths import home
from game.store.session import Session, file_stem
from game.tables.export import Export
from game.ui.widgets import Command

if TYPE_CHECKING:
    from game.shell.app import App

_LONGEST_PATH = 1024
_MASKED = ", with ? for all that is hidden"
_PLACES: dict[str, Callable[[], str | Path]] = {
    "Documents": platformdirs.user_documents_path,
    "Desktop": platformdirs.user_desktop_path,
    "Home folder": Path.home,
    "Temporary": gettempdir,
}


def title_of(match: Match) -> str:
    return printable(match.tags.get("title", "")) or ", ".join(map(match.name, match.players))


def _reader(match: Match, viewer: str | None) -> str | None:
    """Whose knowledge leaves the window unasked: that of the view on the screen."""
    return viewer or (shared_view(match) if is_sealed(match) else None)


class _Offer(Message):
    """Something has been done, and more can be, so there is nothing to cancel."""

    def cancel(self, label: str = "OK", *, primary: bool = True) -> Command:
        return super().cancel(label, primary=primary)


def copy_command(app: "App", match: Match, end: Position, viewer: str | None) -> Command:
    def copy(reader: str | None) -> None:
        app.platform.copy(write_text(match, end, reader))
        words = f"The game is on the clipboard as text{_MASKED if reader else ''}"
        if reader is None or is_sealed(match):
            app.notify(words)
            return
        whole = Command("Copy every secret", partial(copy, None), "Copy the whole game.", key="confirm")
        app.open(_Offer(app, "Copied", f"{words}. To be opened again, it needs every secret.", [whole]))

    tip = "Put this line of play on the clipboard, as the screen shows it."
    return Command("Copy as text", partial(copy, _reader(match, viewer)), tip, ("ctrl+c",), key="copy")


def paste_command(app: "App") -> Command:
    def paste() -> None:
        text = app.platform.paste()
        if not text.strip():
            raise UnreadableError("The clipboard holds no text.")
        try:
            match = read_game(text.encode(errors="replace"))
        except ZeroDayError as error:
            raise type(error)(f"The clipboard: {error}") from None
        app.leave_for(partial(app.view, match))

    return Command(
        "Paste a game", paste, "View the game whose text is on the clipboard.", ("ctrl+v",), key="paste"
    )


def replay_session(app: "App", session: Session) -> None:
    from game.screens.viewer import ViewerScreen

    app.show(ViewerScreen(app, session.saved, session.hand_over(), app.go_home))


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


def ask_for_option_file(app: "App", option: Option, accept: Callable[[str], object]) -> None:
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

    app.open(Prompt(app, f"{option.label} file", str(home() / file.template.name), take, _LONGEST_PATH))


def ask_for_path(app: "App", title: str, name: str, accept: Callable[[Path], object]) -> None:
    """Whatever is typed, the file gets the extension of `name`. A folder gets the whole name."""
    places = [(label, str(free_name(folder / name))) for label, folder in _writable_places()]

    def take(text: str) -> None:
        path, suffix = _typed_path(text), Path(name).suffix
        if isdir(path):  # noqa: PTH112
            path = free_name(path / name)
        accept(path if path.suffix.lower() == suffix else Path(f"{path}{suffix}"))

    app.open(Prompt(app, title, places[0][1] if places else name, take, _LONGEST_PATH, places))


def ask_to_save_elsewhere(app: "App", session: Session) -> None:
    def save_there(path: Path) -> None:
        session.save_as(path)
        app.notify(f"The game is now saved in {path}")

    ask_for_path(app, "Save the game as", file_stem(session.match) + LOG_SUFFIX, save_there)


def ask_to_export(
    app: "App", match: Match, position: Position, viewer: str | None, end: Position | None = None
) -> None:
    """A picture shows `position`. Text and an animation run on to `end`."""
    last, reader = end or position, _reader(match, viewer)

    def write(reader: str | None, path: Path) -> None:
        suffix = path.suffix.lower()
        done = partial(app.notify, f"Written to {path}{_MASKED if reader and suffix == TEXT_SUFFIX else ''}")
        if suffix == LOG_SUFFIX:
            save(match, path)
        elif suffix == TEXT_SUFFIX:
            write_whole(path, write_text(match, last, reader).encode())
        else:
            work = Export(match, position if suffix == ".png" else last, reader, path, app.settings)
            app.open(Progress(app, "Painting", _shares(work), done))
            return
        done()

    def kind(label: str, suffix: str, tip: str, reader: str | None) -> Command:
        title, name = f"Export as {label.lower()}", file_stem(match) + suffix
        ask = partial(ask_for_path, app, title, name, partial(write, reader))
        return Command(f"{label} ({suffix})", ask, tip, key=f"export{suffix}")

    def guarded(command: Command) -> Command:
        """For a file that holds every secret, whatever the screen shows."""
        if reader is None:
            return command
        if is_sealed(match):
            return command._replace(refusal="that holds every secret, and this fair game is unfinished")
        go = Command("Export them", command.act, "Write the whole game.", key="confirm")
        words = "This file will hold every secret of the game, which is more than the screen shows."
        return command._replace(act=lambda: app.open(Message(app, "Export the secrets?", words, [go])))

    whole = kind("Text with secrets", TEXT_SUFFIX, "This line of play in full, to be opened again.", None)
    kinds = [
        guarded(kind("Log", LOG_SUFFIX, "The whole game, with its variations.", None)),
        kind("Text", TEXT_SUFFIX, f"This line of play, in notation{_MASKED if reader else ''}.", reader),
        *([guarded(whole._replace(key="export-secrets"))] if reader else []),
        kind("Picture", ".png", "This position.", reader),
        kind("Animation", ".gif", "This line of play, one action a frame.", reader),
    ]
    app.open(Menu(app, "Export", kinds))


def _shares(work: Export) -> Iterator[float]:
    return (done / len(work) for done, _ in enumerate(work, 1))
