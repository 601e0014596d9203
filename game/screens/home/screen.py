"""One plain next step, the ways to everything else, and a few things to take up again."""

from functools import partial
from itertools import islice
from math import inf

from engine.errors import SaveError
from game.library.index import Index, index_in_a_moment
from game.library.indexing import Indexing
from game.library.recent_setups import recent_setups
from game.library.summary import Summary
from game.library.waiting import damaged_game, waiting_games
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.dialogs.settings import SettingsDialog
from game.screens.home.maze import draw_maze, mark
from game.screens.home.offers import (
    MOST_SETUPS,
    damaged_row,
    draw_rows,
    series_rows,
    setup_rows,
    waiting_in_words,
)
from game.screens.layer import Layer, Program
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Action, Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, keys_only, list_row, toolbar

_NEXT_STEP, _NEW_GAME = Rect(144, 368, 592, 96), Rect(144, 472, 592, 64)
_PLACES, _OFFERS = Rect(128, 560, 624, 128), Rect(128, 712, 624, 256)
_CORNER = Rect(128, 984, 624, 56)
_NO_GAME, _READING = "there is no unfinished game to continue", "Looking through the saved games"
_NOTHING = Command("Continue", lambda: None, shortcuts=("c",), refusal=_NO_GAME)


class HomeScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self._continue, self._newcomer = _NOTHING, False
        self._offers: dict[str, list[Command]] = {"View": [], "Series": [], "Again": []}
        self._indexing: Indexing | None = None

    def enter(self) -> None:
        self._offers["Again"] = setup_rows(self.app, list(islice(recent_setups(), MOST_SETUPS)))
        try:
            index = index_in_a_moment()
        except SaveError as error:
            self.app.notify(str(error))
            return
        self._newcomer = not index.files
        if index.missing():
            # Only with every save in sight can a stale copy be told from a game that waits.
            self._indexing = Indexing(index)
            self._offer_to_continue("Continue", _READING, self._continue_when_read)
        else:
            self._offer(index)

    def leave(self) -> None:
        if self._indexing:
            self._indexing.close()

    @property
    def rest(self) -> float:
        return 0.25 if self._indexing and self._indexing.busy else inf

    def update(self) -> None:
        if self._indexing and self._indexing.update() and not self._indexing.busy:
            self._offer(self._indexing.index)
            self.app.refresh()

    def _offer(self, index: Index) -> None:
        self._continue = _NOTHING
        try:
            summaries = index.summaries()
        except SaveError as error:
            self.app.notify(str(error))
            return
        waiting, damaged = waiting_games(summaries), damaged_game(summaries)
        self._offers["View"] = [damaged_row(self.app, damaged)] if damaged else []
        if damaged:
            self._continue = _NOTHING._replace(refusal="the unfinished game's save is damaged; see below")
        self._offers["Series"] = series_rows(self.app, [each for each in waiting[1:] if each.score])
        for first in waiting[:1]:
            label = "Continue the series" if first.score else "Continue"
            self._offer_to_continue(label, waiting_in_words(first), partial(self.app.go_on_with, first))

    def _offer_to_continue(self, label: str, caption: str, act: Action) -> None:
        lettering = partial(_with_caption, caption)
        self._continue = Command(label, act, shortcuts=("c",), key="continue", lettering=lettering)

    def _continue_when_read(self) -> None:
        def go_on(summaries: list[Summary]) -> None:
            if waiting := waiting_games(summaries):
                self.app.go_on_with(waiting[0])
            else:
                self.app.refuse(_NO_GAME)

        with_summaries(self.app, go_on)

    def build(self, scene: Scene) -> None:
        app = self.app
        draw_maze(scene)
        scene.draw(mark(), Rect(128, 144, 128, 128))
        scene.text("ZERO DAY", (272, 208), 96, theme.STARK, bold=True)
        scene.text("Breach the firewall. Leave no trace.", (144, 304), theme.LARGE, theme.MUTED)
        new = Command("New game", app.open_new_game, shortcuts=("n",), icon="plus")
        learn = Command("Learn", app.open_lessons, shortcuts=("l",), icon="book")
        places = [
            Command("Puzzles", app.open_puzzles, shortcuts=("p",), icon="target"),
            Command("Saved games", app.open_library, shortcuts=("s",), icon="folder"),
            Command("Records", app.open_records, shortcuts=("r",), icon="chart"),
        ]
        if not self._continue.refusal:
            first, second, places = self._continue, new, [learn, *places]
        elif self._newcomer:
            first, second = learn._replace(label="Learn to play", key="learn"), new
        else:
            first, second = new, learn
        keys_only(scene, *[self._continue] * bool(self._continue.refusal))
        button(scene, first._replace(primary=True), _NEXT_STEP, size=theme.LARGE)
        button(scene, second, _NEW_GAME)
        for command, rect in zip(places, _PLACES.grid(2, 2, 8), strict=False):
            list_row(scene, command, rect)
        draw_rows(scene, _OFFERS, self._offers)
        corner = [
            Command("Settings", lambda: app.open(SettingsDialog(app)), icon="settings"),
            Command("Quit", app.quit, icon="quit"),
        ]
        toolbar(scene, corner, _CORNER)
        credit = "Unofficial. Designers are named under New game."
        scene.text(credit, (_CORNER.x + 144, _CORNER.centre[1]), theme.SMALL, theme.FAINT)


def _with_caption(caption: str, scene: Scene, label: str, centre: Point, size: float, ink: Colour) -> None:
    x, y = centre
    scene.text(label, (x, y - 16), size, ink, align="centre", bold=True)
    scene.text(caption, (x, y + 23), theme.SMALL + 2, ink, align="centre", width=_NEXT_STEP.w - 32)
