"""The end of a game: who won, why, and what that does to a series, a rivalry or a rating."""

from functools import partial
from math import ceil

from engine.core.game import EVERYTHING
from engine.core.words import listed
from engine.errors import SaveError
from engine.live.seats import is_defeat
from engine.match.tags import IMPORTED, PERSON
from game.library.index import placed
from game.library.open_save import OpenSave
from game.library.outside_games import keep_among_saves
from game.library.ownership import claim
from game.library.records.counting import Counted
from game.library.records.players import Records, rating_change
from game.library.records.rivalry import rivalries
from game.library.records.words import rivalry_words
from game.library.series import standing
from game.library.setup import Setup
from game.library.summary import Summary, summarise
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.game_over.series import SeriesEndScreen
from game.screens.game_over.sides import both_sides, is_two_sided
from game.screens.game_over.ways_on import draw_ways_on
from game.screens.layer import Layer, Program
from game.screens.score_words import score_in_words, with_level
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.stamps import Align
from game.ui.widgets import Command

_SIDE_DEPTH = 330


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
        self._defeat = is_defeat(match)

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
        self._unclaimed = stands if stands and self._people and not counted.is_theirs(stands) else None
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
                self._draw_verdict(scene, Rect(32, 8, room.w - 64, 136))
                self._draw_notes(scene, Rect(32, 148, room.w - 64, 88), "left")
                draw_ways_on(scene, own, Rect(32, room.bottom - 84, room.w - 64, 64))
            return
        noted = bool(self._notes())
        self._draw_verdict(scene, Rect(60, 24, 1120 if noted else 1800, 136))
        self._draw_notes(scene, Rect(1200, 32, 660, 120), "right")
        self.table.draw_ending(scene, Rect(60, 184, 1800, 770))
        draw_ways_on(scene, commands, Rect(60, 984, 1800, 64), self._what_is_next())

    def _draw_verdict(self, scene: Scene, room: Rect) -> None:
        match = self.match
        winners = match.outcome.winners if match.outcome else ()
        faces = winners or match.players
        across = 1 if len(faces) == 1 else 2
        side = (room.h - 16 + 4) / across
        for index, seat in enumerate(faces[:4]):
            down, along = divmod(index, across)
            top = room.centre[1] - side * ceil(len(faces[:4]) / across) / 2
            face = Rect(room.x + along * side, top + down * side, side - 4, side - 4)
            scene.draw(self.table.portrait(seat), face)
        x, width = room.x + room.h + 8, room.w - room.h - 8
        colour = theme.RED_TEXT if self._defeat and not winners else theme.TEXT
        scene.text(match.result(), (x, room.y + 36), theme.TITLE, colour, bold=True, width=width)
        story = Rect(x, room.y + 74, width, 64)
        if self._other_ending:
            words = f"This ending does not count.\n{self._other_ending}."
            scene.paragraph(words, story, colour=theme.AMBER, bold=True)
        else:
            scene.paragraph(self.table.ending_story(), story, colour=theme.MUTED)

    def _draw_notes(self, scene: Scene, room: Rect, align: Align) -> None:
        notes = self._notes()
        step = min(36, room.h / max(1, len(notes)))
        x, top = room.x if align == "left" else room.right, room.centre[1] - step * (len(notes) - 1) / 2
        for index, (words, matters) in enumerate(notes):
            size, colour = (theme.BODY, theme.TEXT) if matters else (theme.SMALL, theme.MUTED)
            scene.text(words, (x, top + step * index), size, colour, align=align, bold=matters, width=room.w)

    def _notes(self) -> list[tuple[str, bool]]:
        """Each with whether it matters most."""
        match, score = self.match, self.score
        computers = [with_level(match, seat) for seat in match.players if match.seat(seat) != PERSON]
        notes = [
            (
                f"Game {score.number} of {score.best_of}: {score_in_words(match, score)}" if score else "",
                True,
            ),
            (self._rating, True),
            (self._rivalry, False),
            (f"Computer: {listed(computers, 'and')}" if computers else "", False),
            ("Imported, so it is on no record" if self._unclaimed else "", False),
        ]
        return [note for note in notes if note[0]]

    def _commands(self) -> list[Command]:
        app, claims = self.app, []
        if self._unclaimed:
            mine = partial(self._claim, self._unclaimed)
            claims.append(Command("This game is mine", mine, "Put its result on the records.", key="claim"))
        review = partial(app.view_open_save, self.open_save, review=True)
        return [
            self._onward()._replace(primary=True),
            Command("Home", partial(app.leave_for, app.go_home), icon="home"),
            Command("See the table", self.dismiss, shortcuts=("escape",), key="close", icon="look"),
            Command("Replay", partial(app.view_open_save, self.open_save), icon="play"),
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
