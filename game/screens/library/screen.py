"""The list of games. The window reads only the page in sight, and searches an index of the rest."""

from functools import partial
from math import ceil, inf
from pathlib import Path

from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import counted, printable
from engine.errors import ZeroDayError
from engine.match.match import Match
from engine.match.tags import LONGEST_TEXT
from engine.storage.reading import load
from game.play.indexing import Indexing
from game.play.privacy import first_view
from game.screens.dialogs.choose_file import ask_to_open
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Layer, Program
from game.screens.library.row import describe
from game.screens.library.search_box import SearchBox
from game.store import saves
from game.store.index import Index
from game.store.ownership import retitle
from game.store.paths import deleted_folder, saves_folder
from game.store.saves import Stamp
from game.store.session import is_own_log
from game.store.summary import summarise
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, button_row, card, choices, heading, progress_bar

_SHELVES = {"saved": "Your games", "examples": "Examples", "deleted": "Deleted"}
_EMPTY = {
    "saved": "No games yet. Every game that you play saves itself here.",
    "examples": "The examples are missing from this installation.",
    "deleted": "Games that you delete wait here, and can be restored.",
}
_ROWS = Rect(60, 196, 1800, 790).rows(6, 10)
_ALL = "all"


class LibraryScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self.shelf = "saved"
        self.page = 0
        self.game = _ALL
        self.search = SearchBox(app)
        self.indexing: Indexing | None = None
        self._last_deleted: Path | None = None

    def enter(self) -> None:
        self.leave()
        if self.shelf == "examples":
            self.folder, self.files = saves.examples_folder(), saves.examples()
        else:
            self.folder = deleted_folder() if self.shelf == "deleted" else saves_folder()
            self.files = saves.stamps(self.folder)
        self.entries: dict[Stamp, Match | str] = {}
        self._built = False
        self._list()

    def leave(self) -> None:
        if self.indexing:
            self.indexing.close()
        self.indexing = None

    def type(self, text: str) -> None:
        self.search.type(text)

    @property
    def rest(self) -> float:
        return 0 if self.indexing and self.indexing.busy else inf

    def update(self) -> None:
        # The first page does not wait for the index.
        if self._built and self.shelf == "saved" and self.indexing is None:
            self._index()
            self.app.refresh()
        if self.indexing and self.indexing.update():
            self._list()
            self.app.refresh()

    def _index(self) -> Index:
        if self.indexing is None:
            index = Index(self.folder, self.files)
            read = self.entries.items()
            index.add([(f, None if isinstance(m, str) else summarise(m, f.day, f.name)) for f, m in read])
            self.indexing = Indexing(index)
        return self.indexing.index

    @property
    def _wanted(self) -> tuple[str, str | None]:
        return self.search.query, None if self.game == _ALL else self.game

    def _list(self) -> None:
        self._listed_for = self._wanted
        self.listed = self._index().search(*self._wanted) if any(self._wanted) else self.files
        self._turn(0)

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.listed) / len(_ROWS)))

    def _turn(self, pages: int) -> None:
        self.page = max(0, min(self.page + pages, self.pages - 1))
        shown = self.listed[self.page * len(_ROWS) :][: len(_ROWS)]
        self.entries = {file: self.entries.get(file) or _read(self.folder / file.name) for file in shown}

    def _choose_shelf(self, shelf: str) -> None:
        self.shelf, self.page = shelf, 0
        self.enter()

    def build(self, scene: Scene) -> None:
        if self._wanted != self._listed_for:
            self.page = 0
            self._list()
        self._built = True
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
        tip = "View a game from a file anywhere."
        open_file = Command("Open…", partial(ask_to_open, self.app), tip, ("ctrl+o",), key="open")
        button_row(scene, [open_file, paste_command(self.app)], Rect(1448, 44, 412, 60))
        self.search.build(scene, Rect(60, 120, 700, 60))
        games = {_ALL: "All games", **{name: find_game(name).title for name in GAME_NAMES}}
        choose = partial(setattr, self, "game")
        choices(scene, "game", Rect(800, 120, 1060, 60), games, self.game, choose, "List only these.")
        for index, ((file, found), rect) in enumerate(zip(self.entries.items(), _ROWS, strict=False)):
            path = self.folder / file.name
            card(scene, rect)
            describe(scene, rect, file, found)
            commands = [c._replace(key=f"{c.label.lower()}:{index}") for c in self._commands(path, found)]
            button_row(
                scene,
                commands,
                Rect(rect.right - 142 * len(commands) - 12, rect.y + 54, 142 * len(commands) - 8, 56),
                gap=8,
            )
        if not self.entries:
            scene.text(self._why_empty(), (960, 500), theme.LARGE, theme.MUTED, align="centre")
        self._footer(scene)

    def _why_empty(self) -> str:
        if not self.files:
            return _EMPTY[self.shelf]
        return "No match so far…" if self.indexing and self.indexing.busy else "No game matches."

    def _footer(self, scene: Scene) -> None:
        if self.indexing and self.indexing.busy:
            done, total = len(self.indexing.index.known), len(self.files)
            words = f"Searchable: {done:,} of {total:,}"
            scene.text(words, (60, 1014), theme.SMALL + 2, theme.MUTED, width=370)
            progress_bar(scene, Rect(60, 1038, 360, 14), done / total)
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
        where = f"Page {self.page + 1} of {self.pages}  ·  {counted(len(self.listed), 'game')}"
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
            retitle(path, title)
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
        return load(path, partial=True)
    except ZeroDayError as error:
        return str(error).removeprefix(f"{printable(str(path))}: ")
