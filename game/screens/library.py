"""The saved games, the examples and the deleted games. Only the page in sight is ever read."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path

from engine.core.game import ONLOOKER
from engine.core.words import counted, printable, sentence
from engine.errors import ZeroDayError
from engine.match.match import Match
from engine.match.tags import LONGEST_TEXT
from engine.storage.reading import load
from game.play.privacy import first_view
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Layer, Program
from game.store import saves
from game.store.paths import deleted_folder, saves_folder
from game.store.saves import title_of
from game.store.session import is_own_log
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, button_row, card, choices, heading

_SHELVES = {"saved": "Your games", "examples": "Examples", "deleted": "Deleted"}
_EMPTY = {
    "saved": "No games yet. Every game that you play saves itself here.",
    "examples": "The examples are missing from this installation.",
    "deleted": "Games that you delete wait here, and can be restored.",
}
_ROWS = Rect(60, 130, 1800, 850).rows(6, 10)


class LibraryScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self.shelf = "saved"
        self.page = 0
        self._last_deleted: Path | None = None

    def enter(self) -> None:
        self.folder = deleted_folder() if self.shelf == "deleted" else saves_folder()
        self.names: Sequence[str | Path] = (
            saves.examples() if self.shelf == "examples" else saves.saved_games(self.folder)
        )
        self._turn(0)

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.names) / len(_ROWS)))

    def _turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self.pages - 1))
        shown = self.names[self.page * len(_ROWS) :][: len(_ROWS)]
        self.entries = [(self.folder / name, _read(self.folder / name)) for name in shown]

    def _choose_shelf(self, shelf: str) -> None:
        self.shelf, self.page = shelf, 0
        self.enter()

    def build(self, scene: Scene) -> None:
        heading(scene, "Saved games", self.app.go_home)
        choices(
            scene,
            "shelf",
            Rect(660, 44, 700, 60),
            _SHELVES,
            self.shelf,
            self._choose_shelf,
            "Show these games.",
        )
        button(scene, paste_command(self.app), Rect(1660, 44, 200, 60))
        for index, ((path, found), rect) in enumerate(zip(self.entries, _ROWS, strict=False)):
            card(scene, rect)
            _describe(scene, rect, path, found)
            commands = [c._replace(key=f"{c.label.lower()}:{index}") for c in self._commands(path, found)]
            button_row(
                scene,
                commands,
                Rect(rect.right - 142 * len(commands) - 12, rect.y + 38, 142 * len(commands) - 8, 58),
                gap=8,
            )
        if not self.entries:
            scene.text(_EMPTY[self.shelf], (960, 500), theme.LARGE, theme.MUTED, align="centre")
        self._footer(scene)

    def _footer(self, scene: Scene) -> None:
        first = "this is the first page" if self.page == 0 else None
        last = "this is the last page" if self.page == self.pages - 1 else None
        back = [
            Command("First", partial(self._turn, -self.pages), "The first page.", ("home",), first),
            Command("Previous", partial(self._turn, -1), "The page before.", ("pageup", "wheel-up"), first),
        ]
        onward = [
            Command("Next", partial(self._turn, 1), "The next page.", ("pagedown", "wheel-down"), last),
            Command("Last", partial(self._turn, self.pages), "The last page.", ("end",), last),
        ]
        for commands, x in ((back, 460), (onward, 1150)):
            button_row(scene, [c._replace(repeats=True) for c in commands], Rect(x, 1000, 310, 56))
        where = f"Page {self.page + 1} of {self.pages}  ·  {counted(len(self.names), 'game')}"
        scene.text(where, (960, 1028), colour=theme.MUTED, align="centre", width=360)
        if self._last_deleted:
            undo = Command(
                "Undo delete", partial(self._restore, self._last_deleted), "Bring it back.", ("ctrl+z",)
            )
            button(scene, undo, Rect(1640, 1000, 220, 56), colour=theme.AMBER)

    def _commands(self, path: Path, found: Match | str) -> list[Command]:
        app = self.app
        if self.shelf == "deleted":
            return [Command("Restore", partial(self._restore, path), "Put it back among your games.")]
        fixed = "the examples are part of the program" if self.shelf == "examples" else None
        delete = Command(
            "Delete",
            partial(self._delete, path),
            "Move it to Deleted, from where it can be restored.",
            refusal=fixed,
        )
        if isinstance(found, str):
            return [delete]
        unfinished = found.shown.state.mover
        over = None if unfinished else "this game is over; replay it to play on from any point"
        not_a_log = None if is_own_log(path) else "only a log that can be written to has a title to change"
        return [
            Command("Resume", partial(app.resume, path), "Go on playing.", refusal=over),
            Command("Replay", partial(app.view_file, path), "Step through the game."),
            Command(
                "Rename",
                partial(self._ask_for_title, path, found),
                "Give it a title.",
                refusal=fixed or not_a_log,
            ),
            Command(
                "Export",
                partial(ask_to_export, app, found, found.shown, first_view(found)),
                "Write it to a file, as a game or a picture.",
            ),
            delete,
        ]

    def _ask_for_title(self, path: Path, match: Match) -> None:
        def rename(title: str) -> None:
            saves.retitle(path, title)
            self.enter()

        self.app.open(TextEntry(self.app, "Title", match.tags.get("title", ""), rename, LONGEST_TEXT))

    def _delete(self, path: Path) -> None:
        self._last_deleted = saves.move(path, deleted_folder())
        self.enter()

    def _restore(self, path: Path) -> None:
        self._last_deleted = None
        saves.move(path, saves_folder())
        self.enter()


def _read(path: Path) -> Match | str:
    try:
        return load(path)
    except ZeroDayError as error:
        return str(error).removeprefix(f"{printable(str(path))}: ")


def _modified(path: Path) -> str:
    try:
        return f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d}"
    except OSError:
        return ""


def _describe(scene: Scene, rect: Rect, path: Path, found: Match | str) -> None:
    x, width = rect.x + 216, 850
    picture = Rect(rect.x + 8, rect.y + 5, 190, rect.h - 10)
    if isinstance(found, str):
        scene.text("⚠", picture.centre, theme.TITLE, theme.AMBER, align="centre")
        scene.text(printable(path.name), (x, rect.y + 32), theme.LARGE - 2, bold=True, width=1400)
        scene.paragraph(sentence(found), Rect(x, rect.y + 56, 1400, 66), colour=theme.AMBER)
        return
    shown = found.shown
    table_for(found, shown, ONLOOKER).draw_thumbnail(scene, picture)
    scene.text(title_of(found), (x, rect.y + 30), theme.LARGE - 2, bold=True, width=width)
    facts = [
        found.game.title,
        printable(found.tags.get("date", "")) or _modified(path),
        ", ".join(map(found.name, found.players)),
    ]
    scene.text("  ·  ".join(filter(None, facts)), (x, rect.y + 68), theme.SMALL + 2, theme.MUTED, width=width)
    status = [found.result(shown), counted(shown.depth, "action")]
    status += ["in a variation"] * (shown is not found.history.main)
    status += ["damaged after that"] * bool(found.flaw)
    colour = theme.AMBER if found.flaw else theme.GREEN if shown.state.mover else theme.TEXT
    scene.text("  ·  ".join(status), (x, rect.y + 102), theme.SMALL + 2, colour, width=width)
