"""The game in the viewer, and its file, which is opened for writing at the first change and no sooner."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path

from engine.core.words import printable, sentence
from engine.errors import SaveInUseError, UnreadableError
from engine.live.secrets import copy_refusal, strictness
from engine.match.match import Match
from engine.match.tags import FREE
from game.library.open_save import OpenSave, is_own_log
from game.library.trial_match import casual_copy
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.widgets import Command

_COPIED = "Your changes go into a copy among your saved games."
_CUT = "If you go on, that part becomes the whole game. The file as it is now will be kept too."
_UNSEALED = "The {} game stays as it was. This is a copy, with free undo."


class KeptGame:
    """Opening the file replaces `match` with an equal one, so positions are remembered by number."""

    def __init__(self, app: Program, match: Match, source: OpenSave | Path | None) -> None:
        self._app = app
        self.match = match
        self.open_save = source if isinstance(source, OpenSave) else None
        self.on_the_table = self.open_save is not None
        """Whether it came from the table. Its save then stays open, so that there is always a way back."""
        self._path = source if isinstance(source, Path) else None

    @property
    def path(self) -> Path | None:
        return self.open_save.path if self.open_save else self._path

    @property
    def flaw(self) -> str | None:
        """Why only part of the game is here, without the name of its file."""
        return self.match.flaw and sentence(self.match.flaw.removeprefix(f"{printable(str(self._path))}: "))

    def open(self, change: Callable[[OpenSave], object], *, rewinds: bool = False) -> None:
        """Hand `change` the game's own file where that is right, or else a copy.

        Only a game with free undo is ever rewound. A flawed log waits for the player to agree.
        """
        go_on = partial(self._open, change, rewinds)
        if not self.flaw:
            go_on()
            return
        agree = Command("Go on from there", go_on, "Leave out the rest.", key="confirm")
        self._app.open(Message(self._app, "Go on from the good part?", f"{self.flaw}\n{_CUT}", [agree]))

    def _open(self, change: Callable[[OpenSave], object], rewinds: bool) -> None:
        def use(open_save: OpenSave) -> None:
            if open_save is not self.open_save:
                self.close()
            self.open_save, self.match = open_save, open_save.saved
            notice, open_save.notice = open_save.notice, None
            change(open_save)
            if notice:
                self._app.notify(notice)

        def in_a_copy() -> None:
            if self._path and is_own_log(self._path) and (reason := copy_refusal(self.match)):
                self._app.refuse(reason)
                return
            use(OpenSave.start_copy(deepcopy(self.match), self.path, _COPIED))

        if rewinds and self.match.undo_mode != FREE:
            notice = _UNSEALED.format(strictness(self.match))
            use(OpenSave.start_copy(casual_copy(self.match), self.path, notice))
            return
        try:
            open_save = self.open_save or self._resume()
        except SaveInUseError as error:
            tip = "Leave the other window's game alone."
            offer = Command("Use a copy", in_a_copy, tip, refusal=copy_refusal(self.match), key="copy")
            self._app.open(Message(self._app, "This game is in use", str(error), [offer]))
            return
        if open_save:
            use(open_save)
        else:
            in_a_copy()

    def close(self) -> None:
        if self.open_save:
            self.open_save.close()

    def _resume(self) -> OpenSave | None:
        if not (self._path and is_own_log(self._path)):
            return None
        try:
            open_save = OpenSave.resume(self._path, partial=bool(self.flaw))
        except UnreadableError:
            return None
        if open_save.saved.journal == self.match.journal:
            return open_save
        # The file has changed since it was read, so its positions are not the ones on the screen.
        open_save.close()
        return None
