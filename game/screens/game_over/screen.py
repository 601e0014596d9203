"""The end of a game: who won, why, and what that does to a series, a rivalry or a rating."""

from functools import partial

from engine.core.game import EVERYTHING
from engine.core.words import listed
from engine.errors import SaveError
from engine.match.tags import IMPORTED, PERSON
from game.library.index import placed
from game.library.open_save import OpenSave
from game.library.outside_games import keep_among_saves
from game.library.ownership import claim
from game.library.records.counting import Counted, why_void
from game.library.records.players import Records, rating_change
from game.library.records.rivalry import rivalries
from game.library.records.words import rivalry_words
from game.library.series import standing
from game.library.setup import Setup
from game.library.summary import Summary, summarise
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.game_over.series import SeriesEndScreen
from game.screens.game_over.sides import both_sides, is_two_sided
from game.screens.game_over.ways_on import draw_ways_on
from game.screens.layer import Layer, Program
from game.screens.score_words import score_in_words, with_level
from game.tables.accounts import face
from game.tables.table import table_for
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_SIDE_DEPTH, _FACE = 330, 72


class EndScreen(Layer):
    opaque = True

    def __init__(self, app: Program, open_save: OpenSave) -> None:
        super().__init__(app)
        self.open_save = open_save
        self.match = match = open_save.match
        self.table = table_for(match, match.history.current, EVERYTHING, since=app.now)
        self.score = standing(open_save.saved)
        self._setup = Setup.like(open_save.saved)
        self._setup.options = dict(self.table.rematch_options(match.options))
        if self._setup.refusal():
            del self._setup.tags["rated"]
        self._summary = summary = summarise(open_save.saved)
        self._people = [seat.typed_name for seat in summary.seats if seat.typed_name]
        self._rating = self._rivalry = self._other_ending = ""
        if (ending := open_save.saved.ending) and ending.number != match.history.current.number:
            self._other_ending = f"The first ending stands: {open_save.saved.result(ending)}"
        self._unclaimed: Summary | None = None

    def enter(self) -> None:
        try:
            keep_among_saves(self.open_save.saved, self.open_save.path)
        except SaveError as error:
            self.app.notify(f"This game will not count: {error}")
        if self._setup.rated or self._are_rivals or self._summary.imported:
            try:
                with_summaries(self.app, self._take_stock)
            except SaveError as error:
                self.app.notify(str(error))

    @property
    def _are_rivals(self) -> bool:
        return len(self._people) == 2 and not self.match.game.cooperative

    def _claim(self, game: Summary) -> None:
        if self.open_save.path and self.open_save.path.resolve() == game.path.resolve():
            self.open_save.saved.set_tag(IMPORTED, "no")
        else:
            claim(game.path)
        with_summaries(self.app, self._take_stock)

    def _take_stock(self, summaries: list[Summary]) -> None:
        this = placed(self._summary) if self._summary.guess else self._summary
        counted = Counted(summaries)
        stands = counted.standing_for(this.id)
        if stands and self._people and not counted.is_theirs(stands) and not why_void(stands):
            self._unclaimed = stands
        else:
            self._unclaimed = None
        if stands and stands.finished and stands.fingerprint != this.fingerprint:
            winners = [seat.name for seat in stands.seats if seat.seat in stands.winners]
            result = f"a win for {listed(winners, 'and')}" if winners else "a draw"
            self._other_ending = f"The first ending stands: {result}, in another save"
        if self._are_rivals:
            records, (name, other) = Records(summaries), self._people
            if rivalry := rivalries(records.of(name, this.game)).get(records.known_as(other) or ""):
                figures = rivalry_words(rivalry, rivalry.gain(this.id))
                self._rivalry = f"{rivalry.name} against {rivalry.other}:  {'  ·  '.join(figures)}"
        elif self._setup.rated and (change := rating_change(summaries, self._people[0], this.id)):
            before, after = change
            self._rating = f"Rating {before} → {after} ({after - before:+})"

    def build(self, scene: Scene) -> None:
        commands = self._commands()
        if is_two_sided(scene, self.table):
            self.table.draw_ending(scene, Rect.around(CANVAS.centre, CANVAS.w - 2 * _SIDE_DEPTH - 20, 900))
            for room, own in both_sides(scene, _SIDE_DEPTH, commands):
                bottom = self._draw_verdict(scene, room.inset(32, 0))
                self._draw_asides(scene, Rect(32, bottom, room.w - 64, 28))
                draw_ways_on(scene, own, Rect(32, room.bottom - 92, room.w - 64, 56), self._what_is_next())
            return
        top = self._draw_verdict(scene, CANVAS.inset(60, 12)) + 24
        self.table.draw_ending(scene, Rect(60, top, 1800, 952 - top))
        self._draw_asides(scene, draw_ways_on(scene, commands, Rect(60, 976, 1800, 64), self._what_is_next()))

    def _draw_verdict(self, scene: Scene, room: Rect) -> float:
        """Returns where it ends."""
        match, middle = self.match, room.centre[0]
        winners = match.outcome.winners if match.outcome else ()
        faces = len(winners) * (_FACE + 8) + 16 * bool(winners)
        width = min(room.w - faces, text_width(match.result(), theme.TITLE, True) + 1)
        x, y = middle - (faces + width) / 2, room.y + 48
        for index, seat in enumerate(winners):
            picture = face(match, match.history.current, EVERYTHING, seat)
            scene.draw(picture, Rect(x + index * (_FACE + 8), y - _FACE / 2, _FACE, _FACE))
        scene.text(match.result(), (x + faces, y), theme.TITLE, bold=True, width=width)
        words, colour = self.table.ending_story(), theme.MUTED
        if self._other_ending:
            words, colour = f"This ending does not count.\n{self._other_ending}.", theme.AMBER
        y = scene.paragraph(words, Rect(room.x, y + 48, room.w, 64), colour=colour, align="centre")
        series = (
            f"Game {score.number} of {score.best_of}: {score_in_words(match, score)}"
            if (score := self.score)
            else ""
        )
        if at_stake := series or self._rating:
            scene.text(at_stake, (middle, y + 24), theme.LARGE, align="centre", bold=True, width=room.w)
        return y + 44 * bool(at_stake)

    def _draw_asides(self, scene: Scene, room: Rect) -> None:
        match = self.match
        computers = [with_level(match, seat) for seat in match.players if match.seat(seat) != PERSON]
        void = why_void(self._summary) if self._people else None
        asides = [
            self._rivalry,
            f"Computer: {listed(computers, 'and')}" if computers else "",
            "Imported, so it is on no record" if self._unclaimed else "",
            f"On no record, since {void}" if void else "",
        ]
        words = "  ·  ".join(filter(None, asides))
        scene.paragraph(words, room, theme.SMALL, theme.MUTED, align="centre", middle=True)

    def _commands(self) -> list[Command]:
        app, claims = self.app, []
        if self._unclaimed:
            mine = partial(self._claim, self._unclaimed)
            claims.append(Command("This game is mine", mine, "Put its result on the records.", key="claim"))
        review = partial(app.view_open_save, self.open_save, review=True)
        export = partial(ask_to_export, app, self.match, self.match.history.current, EVERYTHING)
        return [
            self._onward()._replace(primary=True),
            Command("Home", partial(app.leave_for, app.go_home), icon="home"),
            Command("See the table", self.dismiss, shortcuts=("escape",), key="close", icon="look"),
            Command("Replay", partial(app.view_open_save, self.open_save), icon="play"),
            Command("Export", export, icon="export"),
            Command("Review", review, "See where the game was won and lost."),
            *claims,
        ]

    def _what_is_next(self) -> str:
        if score := self.score:
            return "" if score.over else f"Game {score.number + 1} of {score.best_of}"
        return self._setup.in_words()

    def _onward(self) -> Command:
        app, score, again = self.app, self.score, partial(self.app.start_setup, self._setup)
        if score is None:
            tip = "Against the level that is now nearest." if self._setup.rated else "With a new deal."
            return Command("Rematch", partial(app.leave_for, again), tip)
        if score.over:
            ending = SeriesEndScreen(app, self.match, self.table, score, self._setup)
            return Command("Series result", partial(app.open, ending))
        go_on = partial(app.leave_for, partial(app.continue_series, self.open_save.saved))
        return Command("Next game", go_on, "It also waits for you on the home screen.")
