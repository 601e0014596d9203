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
from game.screens.layer import Layer, Program
from game.screens.records.graph import RATING, RESULTS, draw_graph
from game.screens.records.panels import draw_figures, draw_rivals, draw_table, result_bar
from game.screens.records.renaming import Renaming
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, button_row, card, choices, heading, progress_bar

_PLAYERS = Rect(60, 128, 360, 748).rows(9, 8)
_PAGES, _RENAMING = Rect(60, 888, 360, 56), (Rect(60, 956, 232, 56), Rect(300, 956, 120, 56))
_FIGURES = Rect(444, 128, 1416, 112)
_GRAPH = Rect(444, 252, 1416, 372)
_TABLES = Rect(444, 636, 1416, 376)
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
            tip = "Show the records of this game."
            choices(scene, "game", Rect(960, 44, 900, 60), titles, self.game, self._choose_game, tip)
            self._record(scene, self.records.of(self.player, self.game))
        else:
            advice = "Put your name on your seat in New game. Every game that you finish then counts here."
            _message(scene, _ALONE, "No records yet", advice)
        commands = Renaming(self.app, self.records, self.player, self._renamed).commands()
        for command, rect in zip(commands, _RENAMING, strict=False):
            button(scene, command, rect, size=theme.SMALL)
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
            choose = partial(self._choose_player, name)
            hot = scene.control(Control(f"player:{name}", rect, choose, f"Show the record of {name}."))
            chosen, results = name == self.player, records.of(name, self.game).results
            edge = theme.ACCENT if chosen or hot else theme.OUTLINE
            scene.box(rect, theme.mix(theme.SURFACE, theme.ACCENT, 0.18 * chosen), edge)
            scene.text(name, (rect.x + 18, rect.y + 24), bold=chosen, width=rect.w - 36)
            games = counted(results.played, "game") if results.played else "no games"
            scene.text(games, (rect.x + 18, rect.y + 53), theme.SMALL, theme.MUTED, width=130)
            result_bar(scene, Rect(rect.x + 160, rect.y + 49, rect.w - 178, 8), results)
        if (pages := ceil(len(records.players) / len(_PLAYERS))) > 1:
            turn = partial(setattr, self, "page")
            first = "these are the first players" if self.page == 0 else None
            last = "these are the last players" if self.page == pages - 1 else None
            back, on = ("pageup", "wheel-up"), ("pagedown", "wheel-down")
            commands = [
                Command("Previous", partial(turn, self.page - 1), "The players before these.", back, first),
                Command("Next", partial(turn, self.page + 1), "More players.", on, last),
            ]
            button_row(scene, [each._replace(repeats=True) for each in commands], _PAGES)

    def _record(self, scene: Scene, record: Record) -> None:
        if not record.history:
            words = f"{self.player} has not finished a game of {find_game(self.game).title}."
            _message(scene, _FIGURES.union(_TABLES), "Nothing here yet", words)
            return
        draw_figures(scene, _FIGURES, record)
        kind = self.graph if record.rated_games else RESULTS
        draw_graph(scene, _GRAPH, record, kind, self.player)
        if record.rated_games:
            room, kinds = (
                Rect(_GRAPH.right - 336, _GRAPH.y + 12, 320, 44),
                {RATING: "Rating", RESULTS: "Results"},
            )
            choices(
                scene, "graph", room, kinds, kind, partial(setattr, self, "graph"), "Draw this over time."
            )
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
    card(scene, rect)
    x, y = rect.centre
    scene.text(title, (x, y - 36), theme.HEADING, bold=True, align="centre")
    scene.paragraph(words, Rect(rect.x + 60, y + 14, rect.w - 120, 110), colour=theme.MUTED, align="centre")
