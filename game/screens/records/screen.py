"""Whose record is shown, and at which game."""

from functools import partial
from math import ceil, inf

from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import counted, printable, sentence
from engine.errors import SaveError
from game.library.index import Index
from game.library.indexing import Indexing
from game.library.paths import saves_folder
from game.library.records.counting import order_of_play
from game.library.records.players import Record, Records
from game.library.records.rating import MEASURED_AGAINST
from game.library.records.rivalry import rivalries
from game.library.records.words import tables, unnamed_words
from game.library.saves import stamps
from game.screens.dialogs.menu import menu_command
from game.screens.layer import Layer, Program
from game.screens.records.graph import RATING, RESULTS, draw_graph
from game.screens.records.panels import draw_figures, draw_rivals, draw_table, result_bar
from game.screens.records.renaming import Renaming
from game.ui import theme
from game.ui.avatars import avatar
from game.ui.browsing import pager, tabs
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, heading, icon_button, progress_bar

_PLAYERS = Rect(48, 136, 368, 800).rows(9, 8)
_PAGES = Rect(64, 952, 336, 56)
_FIGURES = Rect(456, 136, 1400, 104)
_GRAPH = Rect(456, 248, 1400, 376)
_TABLES = Rect(456, 640, 1400, 376)
_RIVALS_WIDTH = 702
_ALONE = Rect(360, 360, 1200, 280)


class RecordsScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self.records: Records | None = None
        """None until every save has been read: a part of them would give wrong streaks and ratings."""
        self.indexing: Indexing | None = None
        self.player, self.game, self.graph = "", GAME_NAMES[0], RATING
        self.page = 0
        self._table_pages: dict[str, int] = {}
        self._built, self._trouble = False, ""

    def leave(self) -> None:
        if self.indexing:
            self.indexing.close()

    @property
    def rest(self) -> float:
        reading = self.indexing is None or self.indexing.busy
        return 0 if reading and not self._trouble else inf

    def update(self) -> None:
        try:
            if not self._trouble:
                self._read()
        except SaveError as error:
            self._trouble = sentence(printable(str(error)))
            self.app.refresh()

    def _read(self) -> None:
        # The first frame does not wait for the index.
        if self._built and self.indexing is None:
            self.indexing = Indexing(Index(saves_folder(), stamps(saves_folder())))
        elif not (self.indexing and self.indexing.update()):
            return
        if not self.indexing.busy:
            self.records = Records(self.indexing.index.summaries())
            if self.records.players:
                self.player, games = next(iter(self.records.players.items()))
                self.game = _latest(games)
        self.app.refresh()

    def build(self, scene: Scene) -> None:
        self._built = True
        heading(scene, "Records", self.app.go_home)
        if self._trouble:
            _message(scene, _ALONE, "The records cannot be read", self._trouble)
            return
        if self.records is None:
            self._progress(scene)
            return
        if self.records.players:
            self._players(scene, self.records)
            titles = {name: find_game(name).title for name in GAME_NAMES}
            tabs(scene, "game", (_FIGURES.x - 20, 74), titles, self.game, self._choose_game)
            self._record(scene, self.records.of(self.player, self.game))
        else:
            advice = "Put your name on your seat in New game. Every game that you finish then counts here."
            _message(scene, _ALONE, "No records yet", advice)
            start = Command("New game", self.app.open_new_game, primary=True)
            button(scene, start, Rect.around((_ALONE.centre[0], _ALONE.bottom - 24), 320, 64))
        if commands := Renaming(self.app, self.records, self.player, self._renamed).commands():
            icon_button(scene, menu_command(self.app, commands), Rect(1800, 46, 56, 56))
        self._footnote(scene, self.records)

    def _progress(self, scene: Scene) -> None:
        if self.indexing and self.indexing.busy:
            done, total = len(self.indexing.index.known), len(self.indexing.index.files)
            words = f"Reading the saved games: {done:,} of {total:,}"
            scene.text(words, (960, 480), theme.LARGE, align="centre")
            progress_bar(scene, Rect(660, 524, 600, 16), done / total)
            scene.text("Each is read only once.", (960, 580), colour=theme.MUTED, align="centre")

    def _renamed(self, name: str) -> None:
        if self.indexing:
            self.records = Records(self.indexing.index.summaries())
            now, players = self.records.known_as(name), self.records.players
            self.player = now if now and now in players else next(iter(players), "")
            self._choose_game(self.game)

    def _choose_game(self, game: str) -> None:
        self.game, self.page, self._table_pages = game, 0, {}

    def _choose_player(self, name: str) -> None:
        self.player, self._table_pages = name, {}

    def _players(self, scene: Scene, records: Records) -> None:
        names = sorted(records.players, key=lambda name: self.game not in records.players[name])
        for name, rect in zip(names[self.page * len(_PLAYERS) :], _PLAYERS, strict=False):
            choose = Command(name, partial(self._choose_player, name), key=f"player:{name}")
            chosen, results = name == self.player, records.of(name, self.game).results
            if scene.control(choose.control(rect, "piece")) or chosen:
                scene.box(rect, theme.SURFACE, theme.ACCENT if chosen else None, radius=12)
            scene.draw(avatar(name), Rect.around((rect.x + 44, rect.centre[1]), 56))
            scene.text(name, (rect.x + 88, rect.y + 26), bold=chosen, width=rect.w - 104)
            games = counted(results.played, "game") if results.played else "no games"
            scene.text(games, (rect.x + 88, rect.y + 57), theme.SMALL, theme.MUTED, width=130)
            result_bar(scene, Rect(rect.x + 224, rect.y + 54, rect.w - 240, 6), results)
        pages = ceil(len(records.players) / len(_PLAYERS))
        pager(scene, _PAGES, self.page, pages, partial(setattr, self, "page"))

    def _record(self, scene: Scene, record: Record) -> None:
        if not record.history:
            words = f"{self.player} has not finished a game of {find_game(self.game).title}."
            _message(scene, _FIGURES.union(_TABLES), "Nothing here yet", words)
            return
        draw_figures(scene, _FIGURES, record)
        kind = self.graph if record.rated_games else RESULTS
        draw_graph(scene, _GRAPH, record, kind, self.player)
        if record.rated_games:
            kinds, choose = {RATING: "Rating", RESULTS: "Results"}, partial(setattr, self, "graph")
            tabs(scene, "graph", (_GRAPH.right - 256, _GRAPH.y + 36), kinds, kind, choose)
        room = _TABLES
        if rivals := list(rivalries(record).values()):
            page, turn = self._table_pages.get("", 0), partial(self._table_pages.__setitem__, "")
            draw_rivals(scene, room._replace(w=_RIVALS_WIDTH), rivals, page, turn)
            room = room._replace(x=room.x + _RIVALS_WIDTH + 12, w=room.w - _RIVALS_WIDTH - 12)
        found = tables(record, self.game)
        for (title, rows), rect in zip(found.items(), room.columns(len(found)), strict=True):
            page = self._table_pages.get(title, 0)
            draw_table(scene, rect, title, rows, page, partial(self._table_pages.__setitem__, title))

    def _footnote(self, scene: Scene, records: Records) -> None:
        notes = [MEASURED_AGAINST] * bool(records.of(self.player, self.game).rated_games)
        notes += [unnamed_words(records.unnamed_games)] * bool(records.unnamed_games)
        known = self.indexing.index.known.values() if self.indexing else ()
        if damaged := sum(not each or (each.damaged and not each.ended_by) for each in known):
            notes.append(f"Passed over: {counted(damaged, 'damaged save')}.")
        scene.text("  ".join(notes), (960, 1044), theme.SMALL, theme.MUTED, align="centre", width=1800)


def _latest(games: dict[str, Record]) -> str:
    return max(games, key=lambda game: order_of_play(games[game].history[-1].summary))


def _message(scene: Scene, rect: Rect, title: str, words: str) -> None:
    x, y = rect.centre
    scene.text(title, (x, y - 36), theme.HEADING, bold=True, align="centre")
    scene.paragraph(words, Rect(rect.x + 60, y + 14, rect.w - 120, 110), colour=theme.MUTED, align="centre")
