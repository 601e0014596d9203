"""Copying a game as text, and pasting one."""

from functools import partial

from engine.core.game import EVERYTHING
from engine.core.words import counted
from engine.errors import UnreadableError, ZeroDayError
from engine.live.secrets import MASKED, outside_view, secrets_refusal
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.reading import read_game
from engine.storage.text import Selection, end_to_send, write_text
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.widgets import Command


class _Offer(Message):
    """Something has been done, and more can be, so there is nothing to cancel."""

    def cancel(self, label: str = "OK", *, primary: bool = True) -> Command:
        return super().cancel(label, primary=primary)


def copy_command(app: Program, match: Match, end: Position, viewer: str) -> Command:
    def copy(reader: str, variations: bool | None = None) -> None:
        last = end_to_send(match, end, reader)
        app.copy(write_text(match, last, reader, variations=variations))
        chosen = Selection(match, last, reader, variations)
        what = "The game, with its variations," if len(chosen.positions) > last.depth + 1 else "The game"
        words, offers = f"{what} is on the clipboard as text{MASKED if reader != EVERYTHING else ''}.", []
        if count := chosen.lines_left_out():
            words += (
                f" It leaves out {counted(count, 'undone line' if chosen.tells_secrets else 'other line')}."
            )
            tree = partial(copy, reader, True)
            offers.append(Command("Copy every line", tree, key="variations"))
        if reader != EVERYTHING and not secrets_refusal(match):
            words += " To be opened again, it needs every secret."
            whole = partial(copy, EVERYTHING, variations)
            offers.append(Command("Copy every secret", whole, key="confirm"))
        if offers:
            app.open(_Offer(app, "Copied", words, offers))
        else:
            app.notify(words)

    shown = partial(copy, outside_view(match, viewer))
    return Command(
        "Copy as text",
        shown,
        "It keeps the secrets that the screen keeps.",
        ("ctrl+c",),
        key="copy",
        icon="copy",
    )


def paste_command(app: Program) -> Command:
    def paste() -> None:
        text = app.paste()
        if not text.strip():
            raise UnreadableError("The clipboard holds no text.")
        try:
            match = read_game(text.encode(errors="replace"))
        except ZeroDayError as error:
            raise type(error)(f"The clipboard: {error}") from None
        app.leave_for(partial(app.view, match))

    return Command("Paste a game", paste, shortcuts=("ctrl+v",), key="paste", icon="paste")
