"""The end of a game: who won, and why."""

from functools import partial

from engine.match.deal import new_match
from game.screens.layer import Layer, Program
from game.store.session import Session, today
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button_row


class EndScreen(Layer):
    opaque = True

    def __init__(self, app: Program, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.match = match = session.match
        self.table = table_for(match, match.history.current, None, since=app.now)

    def build(self, scene: Scene) -> None:
        outcome = self.match.outcome
        colour = (
            self.table.colour(outcome.winners[0]) if outcome and len(outcome.winners) == 1 else theme.TEXT
        )
        scene.text(
            self.match.result(),
            (CANVAS.centre[0], 62),
            theme.TITLE,
            colour,
            align="centre",
            bold=True,
            width=1800,
        )
        scene.paragraph(
            self.table.ending_story(), Rect(120, 110, 1680, 70), colour=theme.MUTED, align="centre"
        )
        self.table.draw_ending(scene, Rect(60, 190, 1800, 780))
        commands = [
            Command(
                "Rematch",
                partial(self.app.leave_for, self._rematch),
                "Play again with the same players and a new deal.",
                primary=True,
            ),
            Command("See the table", self.dismiss, "Look at the last position.", ("escape",), key="close"),
            Command(
                "Review",
                partial(self.app.view_session, self.session, review=True),
                "See where the game was won and lost.",
            ),
            Command("Replay", partial(self.app.view_session, self.session), "Step through the game."),
            Command("Home", partial(self.app.leave_for, self.app.go_home), "Go to the home screen."),
        ]
        button_row(scene, commands, Rect.around((CANVAS.centre[0], 1020), 280 * len(commands), 64), gap=16)

    def _rematch(self) -> None:
        match = self.match
        tags = {key: value for key, value in match.tags.items() if key != "title"} | {"date": today()}
        self.app.start(new_match(match.game.name, self.table.rematch_options(match.options), tags=tags))
