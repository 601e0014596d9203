"""A match that is being played, and the file that it is saved in."""

import functools
import os
import stat
import unicodedata
from contextlib import suppress
from copy import copy
from datetime import datetime
from pathlib import Path

from engine.core.words import sentence
from engine.errors import SaveError, SaveInUseError
from engine.live.bot_process import RunningBots
from engine.live.takebacks import play_from, promote
from engine.match.match import Match
from engine.match.tags import name_tag
from engine.storage import system
from engine.storage.reading import is_log, load
from engine.storage.recorder import Recorder
from engine.storage.writing import LOG_SUFFIX, free_name
from game.library.index import index_in_a_moment, now
from game.library.outside_games import keep_among_saves, mark_if_imported, note_begun
from game.library.paths import bundled, saves_folder
from game.library.paused_action import PausedAction
from game.library.pencil_marks import PencilMarks
from game.library.records.counting import Counted
from game.library.stamping import Stamper, stamp_new
from game.library.trial_match import study

_COPIED = "Play goes on in a copy among your saved games."
_LONGEST_SLUG = 24


class OpenSave:
    """Being unable to save never stops a game. It shows as `trouble` until `save_as` finds a place."""

    def __init__(self, match: Match, recorder: Recorder | None = None, notice: str | None = None) -> None:
        # From here on, the good part is the game.
        match.flaw = match.torn = match.disputed_result = None
        self.saved = match
        """The game as its file has it."""
        self.match = match
        """What is on the table: the saved match itself, unless that is finished and being studied."""
        self.notice = notice
        """Something about the file that the player should be told on sitting down."""
        self._recorder = recorder
        self._refusal: str | None = None
        self.marks, self.paused_action = PencilMarks(), PausedAction()
        self.running_bots = RunningBots()
        self._stamper: Stamper | None = None
        if recorder:
            self._stamp_for(recorder.path)
            self._tie_side_files(recorder.path)
        if match.studying:
            self.go_to(match.shown.number)

    @classmethod
    def start(cls, match: Match, path: Path | None = None) -> "OpenSave":
        """Record a new game in a new file, by default among the saved games."""
        stamp_new(match, now())
        if path:
            note_begun(match, path)
        return cls._in_a_new_file(match, None, path)

    @classmethod
    def _in_a_new_file(cls, match: Match, source: Path | None, path: Path | None = None) -> "OpenSave":
        open_save = cls(match)
        open_save._stamp_for(source)
        try:
            open_save.save_as(path or free_name(saves_folder() / (file_stem(match) + LOG_SUFFIX)))
        except SaveError as error:
            open_save._refusal = str(error)
        return open_save

    @classmethod
    def start_copy(cls, match: Match, source: Path | None, notice: str = _COPIED) -> "OpenSave":
        """Go on in a new file with the game that was read from `source`, and say so only if there is one."""
        torn = match.torn
        mark_if_imported(match, source)
        open_save = cls._in_a_new_file(match, source)
        open_save.notice = _joined(torn, notice if open_save.path else None, open_save.notice)
        return open_save

    @classmethod
    def resume(cls, path: Path, *, partial: bool = False) -> "OpenSave":
        """Go on with a saved game. Text, examples and read-only logs go on in a copy.

        A flawed log is refused, unless the player has chosen its good part, as `partial` says.
        """
        match = load(path, partial=partial)
        if is_own_log(path):
            try:
                recorder = Recorder.resume(path, partial=partial)
            except SaveInUseError:
                raise
            except SaveError:
                pass
            else:
                kept = recorder.kept_aside
                notice = _joined(match.torn, f"The original is kept as {kept.name}" if kept else None)
                return cls(recorder.match, recorder, notice or _stale_notice(path))
        return cls.start_copy(match, path)

    @property
    def path(self) -> Path | None:
        return self._recorder.path if self._recorder else None

    @property
    def trouble(self) -> str | None:
        return self._recorder.trouble if self._recorder else self._refusal

    def go_to(self, number: int) -> None:
        """Play on from another position."""
        if self.saved.finished:
            self.match = study(self.saved, number)
        else:
            play_from(self.saved, self.saved.history.find(number))

    def sit_down_again(self) -> bool:
        """Take in what the viewer has changed. Returns whether there is anything to play."""
        if self.match is not self.saved:
            history = self.saved.history
            left = history.positions[self.match.history.current.number]
            self.go_to(next(each.number for each in left.ancestry() if not history.is_removed(each)))
        return self.match.to_move is not None

    def make_main(self, number: int) -> None:
        promote(self.saved, self.saved.history.find(number))
        self.match = self.saved

    def hand_over(self) -> "OpenSave":
        """The same game, open file and bots, for the next screen. Closing this one then closes nothing."""
        successor = copy(self)
        successor.notice = self._recorder = None
        self.running_bots = RunningBots()
        return successor

    def save_as(self, path: Path) -> None:
        stamper = self._stamper or self._stamp_for(None)
        stamper.stamp()
        earlier, self._recorder = self._recorder, Recorder.create(self.saved, path)
        stamper.watch(functools.partial(_secure_result, self.saved, path))
        self._tie_side_files(path)
        if earlier:
            earlier.close()

    def close(self) -> None:
        self.running_bots.close()
        if self._recorder and self._stamper:
            self._stamper.stop()
            self._recorder.close()

    def _stamp_for(self, source: Path | None) -> Stamper:
        self._stamper = Stamper(self.saved, source, now)
        self._stamper.watch(functools.partial(_secure_result, self.saved, self.path))
        return self._stamper

    def _tie_side_files(self, save: Path) -> None:
        self.paused_action.tie(self.saved, save)
        self.notice = _joined(self.notice, self.marks.tie(self.saved, save))


def _joined(*notices: str | None) -> str | None:
    return " ".join(sentence(notice) for notice in notices if notice) or None


def _stale_notice(path: Path) -> str | None:
    with suppress(SaveError):
        found = index_in_a_moment().summaries()
        if any(map(Counted(found).is_stale, (each for each in found if each.file == os.fsencode(path.name)))):
            return "This is an earlier copy of a game that has its result. To finish it changes no record."
    return None


def _secure_result(match: Match, path: Path | None) -> None:
    """Indexing a rated result puts it in the ledger. The end screen tells of a copy that cannot be made."""
    with suppress(SaveError):
        keep_among_saves(match, path)
        if match.rated:
            index_in_a_moment().summaries()


def is_own_log(path: Path) -> bool:
    """Whether play may be recorded in this very file."""
    try:
        mode = path.stat().st_mode
        if not (stat.S_ISREG(mode) and mode & 0o222 and os.access(path, os.W_OK)):
            return False
        with system.open_to_read(path) as file:
            start = file.read(4096)
    except OSError:
        return False
    return bool(start) and is_log(start) and not path.resolve().is_relative_to(bundled("replays"))


def file_stem(match: Match) -> str:
    """The time, the game and the names, with nothing in them that a file system treats specially."""
    names = (match.tags.get(name_tag(player), "") for player in match.players)
    parts = [f"{datetime.now():%Y-%m-%d-%H%M}", match.game.name, *map(_slug, names)]
    return "-".join(filter(None, parts))


def _slug(name: str) -> str:
    """A vowel sign or an accent stays with its letter."""
    kept = ""
    for character in name:
        on_a_letter = unicodedata.category(character)[0] == "M" and kept[-1:].strip()
        kept += character if character.isalnum() or on_a_letter else " "
    return "-".join(kept.split()).encode()[:_LONGEST_SLUG].decode(errors="ignore").strip("-")
