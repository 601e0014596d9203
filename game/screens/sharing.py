"""Getting a game out of the window and into it: the clipboard, and files."""

from collections.abc import Callable, Iterator
from functools import partial
from os.path import expanduser, isdir, lexists
from pathlib import Path
from tempfile import gettempdir
from typing import TYPE_CHECKING

import platformdirs

from engine.errors import UnreadableError, ZeroDayError
from engine.files import LOG_SUFFIX, TEXT_SUFFIX, free_name, load_option, read_game, save, write_whole
from engine.history import Position
from engine.match import Match
from engine.notation import write_text
from engine.protocol import Option
from engine.words import printable
from game.export import Export
from game.paths import home
from game.privacy import is_sealed, shared_view
from game.screens.layer import Menu, Message, Progress
from game.screens.prompt import Prompt
from game.session import Session, file_stem
from game.ui.widgets import Command

if TYPE_CHECKING:
    from game.app import App

_LONGEST_PATH = 1024


def title_of(match: Match) -> str:
    return printable(match.tags.get("title", "")) or ", ".join(map(match.name, match.players))


def _notation(match: Match, end: Position, viewer: str | None) -> str:
    return write_text(match, end, (viewer or shared_view(match)) if is_sealed(match) else None)


def copy_command(app: "App", match: Match, end: Position, viewer: str | None) -> Command:
    def copy() -> None:
        app.platform.copy(_notation(match, end, viewer))
        secrets = ", with ? for all that is still hidden" if is_sealed(match) else ""
        app.notify(f"The game is on the clipboard as text{secrets}")

    return Command("Copy as text", copy, "Put this line of play on the clipboard.", ("ctrl+c",), key="copy")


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
    path = None if session.trouble else session.path
    back = partial(app.resume, path) if path and session.match.to_move else None
    app.leave_for(partial(app.view, session.match, path, back))


def _typed_path(text: str) -> Path:
    return Path.home() / expanduser(text.strip("\"'"))  # noqa: PTH111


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
    folders = {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Home folder": Path.home(),
        "Temporary": Path(gettempdir()),
    }
    places = [(label, str(free_name(folder / name))) for label, folder in folders.items() if folder.is_dir()]

    def take(text: str) -> None:
        path, suffix = _typed_path(text), Path(name).suffix
        if isdir(path):  # noqa: PTH112
            path = free_name(path / name)
        accept(path if path.suffix.lower() == suffix else Path(f"{path}{suffix}"))

    app.open(Prompt(app, title, places[0][1], take, _LONGEST_PATH, places))


def ask_to_save_elsewhere(app: "App", session: Session) -> None:
    def save_there(path: Path) -> None:
        session.save_as(path)
        app.notify(f"The game is now saved in {path}")

    ask_for_path(app, "Save the game as", file_stem(session.match) + LOG_SUFFIX, save_there)


def ask_to_export(
    app: "App", match: Match, position: Position, viewer: str | None, end: Position | None = None
) -> None:
    """A picture shows `position`. Text and an animation run on to `end`."""
    last = end or position

    def write(path: Path) -> None:
        def done() -> None:
            app.notify(f"Written to {path}")

        if path.suffix.lower() == LOG_SUFFIX:
            save(match, path)
        elif path.suffix.lower() == TEXT_SUFFIX:
            write_whole(path, _notation(match, last, viewer).encode())
        else:
            work = Export(
                match, position if path.suffix.lower() == ".png" else last, viewer, path, app.settings
            )
            app.open(Progress(app, "Painting", _shares(work), done))
            return
        done()

    def kind(label: str, suffix: str, tip: str, refusal: str | None = None) -> Command:
        ask = partial(ask_for_path, app, f"Export as {label.lower()}", file_stem(match) + suffix, write)
        return Command(f"{label} ({suffix})", ask, tip, refusal=refusal, key=f"export{suffix}")

    sealed = "a log holds every secret, and this fair game is unfinished" if is_sealed(match) else None
    kinds = [
        kind("Log", LOG_SUFFIX, "The whole game, with its variations.", sealed),
        kind("Text", TEXT_SUFFIX, "This line of play, in notation."),
        kind("Picture", ".png", "This position."),
        kind("Animation", ".gif", "This line of play, one action a frame."),
    ]
    app.open(Menu(app, "Export", kinds))


def _shares(work: Export) -> Iterator[float]:
    return (done / len(work) for done, _ in enumerate(work, 1))
