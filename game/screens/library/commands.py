"""What can be done with a game's row, and to its file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine.core.words import listed
from engine.live.secrets import first_view, resume_refusal, study_refusal
from engine.match.match import Match
from engine.match.tags import LONGEST_TEXT
from game.library import ownership, saves
from game.library.open_save import is_own_log
from game.library.paths import saves_folder
from game.library.records.counting import Counted, lost_by_deleting
from game.library.records.players import Records
from game.library.summary import Summary
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.screens.library.row import standing_position
from game.ui.scene import Action
from game.ui.widgets import Command

_DAMAGED = "this save is damaged; replay it to see what is left, and to go on from there"
_NOUNS = {"won": "win", "lost": "loss", "drawn": "draw"}
_EXAMPLE = "the examples are part of the program"


class RowCommands:
    def __init__(self, app: Program, list_again: Action) -> None:
        self._app, self._list_again = app, list_again
        self.last_deleted: Path | None = None

    def of_deleted(self, path: Path) -> list[Command]:
        return [Command("Restore", partial(self.restore, path), icon="undo")]

    def of_unreadable(self, path: Path) -> list[Command]:
        return [self._delete_command(path, None, None)]

    def of_game(self, path: Path, match: Match, summary: Summary, related: Counted) -> list[Command]:
        app, damaged = self._app, _DAMAGED if match.flaw else None
        fixed = None if path.parent == saves_folder() else _EXAMPLE
        over = "this game is over; replay it to play on from any point" if match.finished else None
        stale = "this is an old copy of a game that is over" if related.is_stale(summary) else None
        not_a_log = None if is_own_log(path) else "only a log that can be written to has a title to change"
        # The viewer is the only way on for a damaged save, and an old copy has no clock to stop.
        timed = None if damaged or stale else study_refusal(match)
        resume = damaged or over or stale or resume_refusal(match)
        imported = bool(summary.finished) and not related.is_theirs(summary)
        tip = "Put its result on the records, from which an imported game is left out."
        claim = Command(
            "This game is mine", partial(self._claim, path), tip, (), damaged, "claim", icon="flag"
        )
        retitle = partial(self._ask_for_title, path, match)
        export = partial(ask_to_export, app, match, standing_position(match), first_view(match))
        return [
            Command("Resume", partial(app.resume, path), "", ("r",), resume, "resume", icon="play"),
            Command("Replay", partial(app.view_file, path), "", ("v",), timed, "replay", icon="history"),
            *[claim] * imported,
            Command("Rename", retitle, "", ("f2",), fixed or damaged or not_a_log, icon="pencil"),
            Command("Export", export, "", ("e",), timed, icon="export"),
            self._delete_command(path, summary, fixed or _owes_a_result(summary, related)),
        ]

    def restore(self, path: Path) -> None:
        self.last_deleted = None
        saves.move(path, saves_folder())
        self._list_again()

    def _ask_for_title(self, path: Path, match: Match) -> None:
        def rename(title: str) -> None:
            ownership.retitle(path, title)
            self._list_again()

        self._app.open(TextEntry(self._app, "Title", match.tags.get("title", ""), rename, LONGEST_TEXT))

    def _claim(self, path: Path) -> None:
        ownership.claim(path)
        self._list_again()
        self._app.notify("This game now counts on the records.")

    def _delete_command(self, path: Path, summary: Summary | None, refusal: str | None) -> Command:
        def delete(summaries: Sequence[Summary] = ()) -> None:
            self.last_deleted = ownership.delete(path)
            self._list_again()
            if save := next((each for each in summaries if each.path == path), None):
                self._app.notify(f"Deleted. {_effect_of_deleting(summaries, save)}")

        # Whether a result leaves the records depends on every other save, as one may be its copy.
        act = partial(with_summaries, self._app, delete) if summary and summary.finished else delete
        return Command("Delete", act, "It can be restored.", ("delete",), refusal, icon="discard")


def _owes_a_result(summary: Summary, related: Counted) -> str | None:
    """Or a rated game that is going badly could be deleted in place of being lost."""
    going = summary.rated and summary.playable and not (summary.finished or summary.damaged)
    if going and related.is_theirs(summary) and not (related.is_copy(summary) or related.is_stale(summary)):
        return "a rated game must first be finished or resigned"
    return None


def _effect_of_deleting(summaries: Sequence[Summary], save: Summary) -> str:
    if lost := lost_by_deleting(summaries, save):
        if players := Records([lost]).players:
            results = (
                f"{name}’s {_NOUNS[games[lost.game].history[0].result]}" for name, games in players.items()
            )
            return f"The records lose {listed(results, 'and')}."
    elif save.rated and Counted([each for each in summaries if each.id == save.id]).games:
        return "The game was rated, so its result stands."
    return "The records stay as they are."
