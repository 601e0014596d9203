"""The list of games. The window reads only the page in sight, and searches an index of the rest."""

from functools import partial
from math import ceil, inf
from pathlib import Path

from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import counted, printable
from engine.errors import ZeroDayError
from engine.match.match import Match
from engine.storage.reading import load
from game.library import saves
from game.library.index import Index
from game.library.indexing import Indexing
from game.library.paths import deleted_folder, saves_folder
from game.library.records.counting import Counted
from game.library.records.standing import SeriesKey, series_key
from game.library.saves import Stamp
from game.library.summary import Summary, summarise
from game.library.waiting import waiting_games
from game.screens.dialogs.choose_file import ask_to_open
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.drop_down import drop_down, field, values
from game.screens.dialogs.menu import Menu, menu_command
from game.screens.layer import Layer, Program
from game.screens.library import listing
from game.screens.library.commands import RowCommands
from game.screens.library.row import draw_row, draw_unreadable, game_words, series_words
from game.screens.library.search_box import SearchBox
from game.ui import theme
from game.ui.browsing import pager
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, hairline, heading, icon_button, keys_only, progress_bar

_SHELVES = {"saved": "Saved games", "examples": "Examples", "deleted": "Deleted"}
_ICONS = {"saved": "log", "examples": "star", "deleted": "discard"}
_EMPTY = {
    "saved": "No games yet. Every game that you play saves itself here.",
    "examples": "The examples are missing from this installation.",
    "deleted": "Games that you delete wait here, and can be restored.",
}
_ROWS = Rect(48, 144, 1824, 828).rows(6, 0)
_OPENING = ("resume", "replay", "games")
_ALL = "all"
_MOST_REFILLS = 8
"""Of a page whose rows turn out to be hidden or folded. The index does the rest."""


class LibraryScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self.shelf = "saved"
        self.page = 0
        self.game = _ALL
        self.search = SearchBox(app)
        self.indexing: Indexing | None = None
        self.series: SeriesKey | None = None
        """The one whose games are listed, in place of the whole shelf."""
        self._page_left = 0
        self._built = False
        self._commands = RowCommands(app, self.enter)

    def enter(self) -> None:
        self.leave()
        self.files: list[Stamp] = []
        self._trouble: str | None = None
        try:
            if self.shelf == "examples":
                self.folder, self.files = saves.examples_folder(), saves.examples()
            else:
                self.folder = deleted_folder() if self.shelf == "deleted" else saves_folder()
                self.files = saves.stamps(self.folder)
        except ZeroDayError as error:
            self._trouble = printable(str(error))
        self.entries: dict[Stamp, Match | str] = {}
        self._known: dict[Stamp, Summary | None] = {}
        """Of the pages that were read, and then the index's own."""
        if self._built and self.shelf == "saved":
            self._index()  # Or the rows would shift, on a page other than the first.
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
            self._list()
            self.app.refresh()
        if self.indexing and self.indexing.update():
            self._list()
            self.app.refresh()

    def _index(self) -> Index:
        if self.indexing is None:
            index = Index(self.folder, self.files)
            index.add([each for each in self._known.items() if each[0] not in index.known])
            self.indexing, self._known = Indexing(index), index.known
        return self.indexing.index

    @property
    def _wanted(self) -> tuple[str, str | None]:
        return self.search.query, None if self.game == _ALL else self.game

    def _list(self) -> None:
        self._arrange()
        self._turn(0)

    def _arrange(self) -> None:
        self._listed_for = self._wanted
        self.listed = self._index().search(*self._wanted) if any(self._wanted) else self.files
        if self.shelf == "saved":
            self.listed = listing.played(self.listed, self._known)
        if self.series and (games := listing.in_series(self.listed, self._known, self.series)):
            self.listed = games
        else:
            self.series = None
        self._games = len(self.listed)
        self._folds = self.shelf == "saved" and not (self.series or self.search.query)
        if self._folds:
            self.listed = listing.folded(self.listed, self._known)

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.listed) / len(_ROWS)))

    def _turn(self, pages: int) -> None:
        self.page += pages
        for _ in range(_MOST_REFILLS):
            if not self._read_page():
                break
            self._arrange()
        else:
            self._read_page()
        self._related = listing.related(list(self.entries), self._known)

    def _read_page(self) -> bool:
        """Returns whether it held a game that may not keep its row."""
        self.page = max(0, min(self.page, self.pages - 1))
        shown = self.listed[self.page * len(_ROWS) :][: len(_ROWS)]
        self.entries = {file: self.entries.get(file) or _read(self.folder / file.name) for file in shown}
        new = [
            (file, None if isinstance(found, str) else summarise(found, file.day, file.name))
            for file, found in self.entries.items()
            if not self._known.get(file)
        ]
        if self.indexing:
            self.indexing.index.add(new)
        else:
            self._known.update(new)
        return any(each and (not each.acted or series_key(each)) for _, each in new)

    def _choose_shelf(self, shelf: str) -> None:
        self.shelf, self.series, self.page = shelf, None, 0
        self.enter()

    def _open_series(self, key: SeriesKey | None) -> None:
        self.series, self._page_left, self.page = key, self.page, 0 if key else self._page_left
        self._list()

    def build(self, scene: Scene) -> None:
        if self._wanted != self._listed_for:
            self.series, self.page = None, 0
            self._list()
        self._built = True
        if self.series:
            heading(scene, "One series", partial(self._open_series, None))
        else:
            heading(scene, _SHELVES[self.shelf], self.app.go_home)
        self.search.build(scene, Rect(848, 46, 560, 56))
        games = {_ALL: "All games", **{name: find_game(name).title for name in GAME_NAMES}}
        listed = values("game", games, partial(setattr, self, "game"))
        field(scene, drop_down(self.app, "Which game", "game", listed, self.game), Rect(1416, 46, 368, 56))
        rare = self._rare_commands()
        keys_only(scene, *rare)
        icon_button(scene, menu_command(self.app, rare), Rect(1800, 46, 56, 56))
        for index, (file, rect) in enumerate(zip(self.entries, _ROWS, strict=False)):
            self._row(scene, rect, index, file)
        if self._trouble:
            scene.text("The games cannot be listed", (960, 500), theme.LARGE, theme.AMBER, align="centre")
            scene.paragraph(self._trouble, Rect(260, 540, 1400, 300), colour=theme.AMBER, align="centre")
        elif not self.entries:
            scene.text(self._why_empty(), (960, 500), theme.LARGE, theme.MUTED, align="centre")
            if self.shelf == "saved" and not self.files:
                examples = Command(
                    "See the examples", partial(self._choose_shelf, "examples"), key="examples"
                )
                button(scene, examples._replace(primary=True), Rect.around((960, 584), 320, 64))
        self._footer(scene)

    def _rare_commands(self) -> list[Command]:
        shelves = [
            Command(title, partial(self._choose_shelf, shelf), key=f"shelf:{shelf}", icon=_ICONS[shelf])
            for shelf, title in _SHELVES.items()
            if shelf != self.shelf
        ]
        first = "this is the first page" if self.page == 0 else None
        last = "this is the last page" if self.page == self.pages - 1 else None
        return [
            *shelves,
            Command(
                "Open a file…", partial(ask_to_open, self.app), "", ("ctrl+o",), key="open", icon="folder"
            ),
            paste_command(self.app),
            Command(
                "First page", partial(self._turn, -self.pages), "", ("home",), first, "first", icon="first"
            ),
            Command("Last page", partial(self._turn, self.pages), "", ("end",), last, "last", icon="last"),
            *self._undo_delete(),
        ]

    def _undo_delete(self) -> list[Command]:
        if (deleted := self._commands.last_deleted) is None:
            return []
        return [
            Command("Undo delete", partial(self._commands.restore, deleted), "", ("ctrl+z",), icon="undo")
        ]

    def _row(self, scene: Scene, rect: Rect, index: int, file: Stamp) -> None:
        path, found, summary = self.folder / file.name, self.entries[file], self._known[file]
        hairline(scene, Rect(rect.x + 16, rect.y, rect.w - 32, 1))
        if isinstance(found, str) or summary is None:
            of_file = self._commands.of_deleted if self.shelf == "deleted" else self._commands.of_unreadable
            self._row_controls(scene, rect, index, printable(file.name), of_file(path))
            draw_unreadable(scene, rect, file.name, str(found))
            return
        if self._folds and listing.series_of(summary):
            games = [each for each in self._related if series_key(each) == series_key(summary)]
            words, commands = series_words(found, games), self._series_commands(games)
        else:
            related = Counted(self._related)
            words = game_words(found, summary, related)
            commands = (
                self._commands.of_deleted(path)
                if self.shelf == "deleted"
                else self._commands.of_game(path, found, summary, related)
            )
        self._row_controls(scene, rect, index, words.title, commands)
        draw_row(scene, rect, found, words)

    def _row_controls(
        self, scene: Scene, rect: Rect, index: int, title: str, commands: list[Command]
    ) -> None:
        """A press opens it in the first way that applies, or else lists what can be done."""
        more = Command(
            "More", lambda: self.app.open(Menu(self.app, title, commands)), key=f"more:{index}", icon="more"
        )
        opens = next((each for each in commands if each.key in _OPENING and not each.refusal), more)
        row = Command(f"{opens.label}: {title}", opens.act, key=f"row:{index}")
        if scene.control(row.control(rect, "piece")):
            scene.box(rect.inset(0, 2), theme.SURFACE, radius=12)
        icon_button(scene, more, Rect.around((rect.right - 44, rect.centre[1]), 56))

    def _series_commands(self, games: list[Summary]) -> list[Command]:
        show = Command(
            "List its games", partial(self._open_series, series_key(games[0])), key="games", icon="log"
        )
        go_on = (partial(self.app.go_on_with, each) for each in waiting_games(games)[:1])
        return [*(Command("Resume", act, key="resume", icon="play") for act in go_on), show]

    def _why_empty(self) -> str:
        if not (self.files and any(self._wanted)):
            return _EMPTY[self.shelf]
        return "No match so far…" if self.indexing and self.indexing.busy else "No game matches."

    def _footer(self, scene: Scene) -> None:
        if self.indexing and self.indexing.busy:
            done, total = len(self.indexing.index.known), len(self.files)
            words = f"Searchable: {done:,} of {total:,}"
            scene.text(words, (60, 1014), theme.SMALL + 2, theme.MUTED, width=370)
            progress_bar(scene, Rect(60, 1038, 360, 14), done / total)
        elif self._games:
            scene.text(counted(self._games, "game"), (64, 1016), theme.SMALL, theme.MUTED)
        pager(
            scene, Rect(800, 988, 320, 56), self.page, self.pages, lambda page: self._turn(page - self.page)
        )
        for undo in self._undo_delete() * (not self.search.query):
            button(scene, undo, Rect(1616, 988, 240, 56))


def _read(path: Path) -> Match | str:
    """The game, or why it cannot be read. The row itself says which file it is."""
    label = f"{printable(str(path))}: "
    try:
        match = load(path, partial=True)
    except ZeroDayError as error:
        return str(error).removeprefix(label)
    match.flaw = match.flaw and match.flaw.removeprefix(label)
    return match
