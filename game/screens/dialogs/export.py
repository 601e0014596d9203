"""Writing a game to a file: as a log, as text, or as pictures."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from engine.core.game import EVERYTHING
from engine.live.secrets import MASKED, outside_view, secrets_refusal
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.text import Selection, end_to_send
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, save, save_text
from game.library.open_save import file_stem
from game.screens.dialogs.choose_file import ask_for_path
from game.screens.dialogs.menu import Menu
from game.screens.dialogs.message import Message
from game.screens.dialogs.progress import Progress
from game.screens.layer import Program
from game.tables.export import Export
from game.ui.widgets import Command

_ICONS = {".png": "picture", ".gif": "play", LOG_SUFFIX: "branch", TEXT_SUFFIX: "log"}


def ask_to_export(
    app: Program, match: Match, position: Position, viewer: str, end: Position | None = None
) -> None:
    """A picture shows `position` or `end`. An animation, and a text of one line, run on to `end`."""
    last, reader = end or position, outside_view(match, viewer)

    def write(reader: str, variations: bool | None, shown: Position, path: Path) -> None:
        # A file that is there already is one that the user has agreed to replace.
        suffix, overwrite = path.suffix.lower(), path.exists()
        masked = reader != EVERYTHING and suffix == TEXT_SUFFIX
        done = partial(app.notify, f"Written to {path}{MASKED * masked}")
        if suffix == LOG_SUFFIX:
            save(match, path, overwrite=overwrite)
        elif suffix == TEXT_SUFFIX:
            stop = last if variations is False else end_to_send(match, last, reader)
            save_text(match, path, stop, reader, overwrite=overwrite, variations=variations)
        else:
            work = Export(match, shown, reader, path, app.settings, overwrite=overwrite)
            app.open(Progress(app, "Painting", _shares(work), done))
            return
        done()

    def kind(
        label: str, suffix: str, tip: str, reader: str, variations: bool | None = None, shown: Position = last
    ) -> Command:
        title, name = f"Export as {label.lower()}", file_stem(match) + suffix
        ask = partial(ask_for_path, app, title, name, partial(write, reader, variations, shown))
        return Command(f"{label} ({suffix})", ask, tip, key=f"export{suffix}", icon=_ICONS[suffix])

    def guarded(command: Command) -> Command:
        """For a file that holds every secret, whatever the screen shows."""
        if reader == EVERYTHING:
            return command
        if reason := secrets_refusal(match):
            return command._replace(refusal=reason)
        go = Command("Export them", command.act, key="confirm")
        words = "This file will hold every secret of the game, which is more than the screen shows."
        return command._replace(act=lambda: app.open(Message(app, "Export the secrets?", words, [go])))

    whole = kind("Text with secrets", TEXT_SUFFIX, "The game in full, to be opened again.", EVERYTHING)
    line = kind("Text of this line", TEXT_SUFFIX, "This line of play, with no variations.", reader, False)
    tree = kind(
        "Text of every line", TEXT_SUFFIX, "The game in full, undone lines included.", EVERYTHING, True
    )
    usual = Selection(match, end_to_send(match, last, reader), reader)
    pictures = [kind("Picture", ".png", "This position.", reader)]
    if position is not last:
        pictures = [
            kind("Picture of the end", ".png", "", reader)._replace(key="export-end"),
            kind("Picture of this position", ".png", "", reader, shown=position),
        ]
    kinds = [
        *pictures,
        kind("Animation", ".gif", "This line of play, one action a frame.", reader),
        guarded(kind("Log", LOG_SUFFIX, "The whole game, with its variations.", EVERYTHING)),
        kind("Text", TEXT_SUFFIX, f"The game, in notation{MASKED if reader != EVERYTHING else ''}.", reader),
        *([guarded(whole._replace(key="export-secrets"))] if reader != EVERYTHING else []),
        *([line._replace(key="export-line")] if len(usual.positions) > last.depth + 1 else []),
        *([guarded(tree._replace(key="export-variations"))] if usual.lines_left_out() else []),
    ]
    choose = partial(app.open, Menu(app, "Export", kinds))
    if match.flaw:
        go = Command("Export that part", choose, key="confirm")
        app.open(Message(app, "Export only the good part?", match.flaw, [go]))
    else:
        choose()


def _shares(work: Export) -> Iterator[float]:
    return (done / len(work) for done, _ in enumerate(work, 1))
