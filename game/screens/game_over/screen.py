"""The end of a game: who won, why, and what that does to a series, a rivalry or a rating."""

from collections.abc import Sequence
from functools import partial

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
from game.library.records.rating import MEASURED_AGAINST
from game.library.records.rivalry import rivalries
from game.library.records.words import rivalry_words
from game.library.series import standing
from game.library.setup import Setup
from game.library.summary import Summary, summarise
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.game_over.series import SeriesEndScreen
from game.screens.game_over.sides import both_sides, is_two_sided
from game.screens.layer import Layer, Program
from game.screens.score_words import score_in_words, with_level
from game.tables.table import table_for
from game.ui import emblems, theme
from game.ui.backdrop import draw_backdrop
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button_row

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
        draw_backdrop(scene)
        if is_two_sided(scene, self.table):
            self.table.draw_ending(scene, Rect.around(CANVAS.centre, 1460, 680))
            for room, own in both_sides(scene, _SIDE_DEPTH, commands):
                self._words(scene, room.inset(30, 0).moved(0, -4))
                button_row(scene, own, Rect(30, room.bottom - 80, room.w - 60, 64))
        else:
            bottom = self._words(scene, CANVAS.inset(60, 10))
            self.table.draw_ending(scene, Rect(60, bottom + 10, 1800, 960 - bottom))
            button_row(
                scene, commands, Rect.around((CANVAS.centre[0], 1020), 280 * len(commands), 64), gap=16
            )

    def _words(self, scene: Scene, room: Rect) -> float:
        """Returns where they end."""
        match, x = self.match, room.centre[0]
        winners = match.outcome.winners if match.outcome else ()
        colour = self.table.colour(winners[0]) if len(winners) == 1 else theme.TEXT
        emblem = (
            emblems.breached() if self._defeat else emblems.trophy(colour) if winners else emblems.scales()
        )
        used = scene.text(
            match.result(),
            (x, room.y + 52),
            theme.TITLE,
            colour,
            align="centre",
            bold=True,
            width=room.w - 230,
        )
        for side in (-1, 1):
            scene.draw(emblem, Rect.around((x + side * (used / 2 + 68), room.y + 52), 90))
        story = Rect(room.x, room.y + 100, room.w, 70)
        if self._other_ending:
            words = f"This ending does not count.\n{self._other_ending}."
            scene.paragraph(words, story, colour=theme.AMBER, align="centre", bold=True)
        else:
            scene.paragraph(self.table.ending_story(), story, colour=theme.MUTED, align="centre")
        y = story.bottom
        if notes := "   ·   ".join(self._notes()):
            scene.text(notes, (x, y + 16), theme.LARGE - 2, theme.AMBER, align="centre", width=room.w)
            y += 40
        if self._rating:
            scene.text(MEASURED_AGAINST, (x, y + 8), theme.SMALL, theme.MUTED, align="centre")
            y += 26
        if self._rivalry:
            scene.text(self._rivalry, (x, y + 14), align="centre", width=room.w)
            y += 36
        return y

    def _notes(self) -> Sequence[str]:
        match, score = self.match, self.score
        computers = [with_level(match, seat) for seat in match.players if match.seat(seat) != PERSON]
        notes = [
            f"Game {score.number} of {score.best_of}: {score_in_words(match, score)}" if score else "",
            f"Computer: {listed(computers, 'and')}" if computers else "",
            self._rating,
            "Imported, so it is on no record" if self._unclaimed else "",
        ]
        return [note for note in notes if note]

    def _commands(self) -> list[Command]:
        app, claims = self.app, []
        if self._unclaimed:
            mine = partial(self._claim, self._unclaimed)
            claims.append(Command("This game is mine", mine, "Put its result on the records.", key="claim"))
        return [
            self._onward()._replace(primary=True),
            *claims,
            Command("See the table", self.dismiss, "Look at the last position.", ("escape",), key="close"),
            Command(
                "Review",
                partial(app.view_open_save, self.open_save, review=True),
                "See where the game was won and lost.",
            ),
            Command("Replay", partial(app.view_open_save, self.open_save), "Step through the game."),
            Command("Home", partial(app.leave_for, app.go_home), "Go to the home screen."),
        ]

    def _onward(self) -> Command:
        app, score, again = self.app, self.score, partial(self.app.start_setup, self._setup)
        if score is None:
            tip = "Play again with the same players and a new deal."
            if self._setup.rated:
                tip = "Play another rated game, against the level that is now nearest."
            return Command("Rematch", partial(app.leave_for, again), tip)
        if score.over:
            ending = SeriesEndScreen(app, self.match, self.table, score, again)
            return Command("Series result", partial(app.open, ending), "See how the series went.")
        go_on = partial(app.leave_for, partial(app.continue_series, self.open_save.saved))
        return Command("Next game", go_on, "Go on with the series. It also waits for you on the home screen.")
