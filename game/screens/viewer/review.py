"""The viewer's review: running it, and listing the turns that cost most."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.ai.brain import Assessment
from engine.ai.review import Mistake, Review, assess_each, decisions, summarise
from engine.match.history import Position
from engine.match.match import Match
from game.screens.dialogs.progress import Progress
from game.screens.layer import Program
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card

MISTAKE_HEIGHT = 92


def start_review(
    app: Program, match: Match, line: Sequence[Position], done: Callable[[Review], object]
) -> None:
    asked, assessments = decisions(match, line), list[Assessment]()

    def work() -> Iterator[float]:
        app.worker.start(assess_each, asked)
        try:
            while app.worker.busy:
                assessments.extend(app.worker.answers())
                yield len(assessments) / len(asked)
        finally:
            app.worker.cancel()

    app.open(Progress(app, "Reviewing the game", work(), lambda: done(summarise(match, line, assessments))))


def draw_mistakes(
    scene: Scene,
    rect: Rect,
    match: Match,
    mistakes: Sequence[Mistake],
    show: Callable[[Mistake], object],
    play: Callable[[Mistake], object],
) -> None:
    card(scene, rect)
    if not mistakes:
        scene.text("No turn gave much away.", rect.centre, colour=theme.GREEN, align="centre")
    for index, mistake in enumerate(mistakes):
        row = Rect(rect.x + 8, rect.y + 6 + index * MISTAKE_HEIGHT, rect.w - 16, MISTAKE_HEIGHT - 4)
        words = row._replace(w=row.w - 90)
        if scene.control(Control(f"mistake:{index}", words, partial(show, mistake), mistake.better.why)):
            scene.box(words, theme.RAISED)
        actor = mistake.played.actor
        for y, text, colour in (
            (16, f"−{mistake.loss:.0%}  {match.name(actor)}", table_class(match.game.name).colour(actor)),
            (44, f"{mistake.at + 1}. {mistake.played}", theme.MUTED),
            (71, f"Better: {mistake.better.action}", theme.TEXT),
        ):
            scene.text(text, (row.x + 8, row.y + y), theme.SMALL, colour, bold=y == 16, width=words.w - 12)
        command = Command(
            "Try it", partial(play, mistake), "Play the better action, as a variation.", key=f"better:{index}"
        )
        button(scene, command, Rect(row.right - 84, row.y + 18, 84, 52), size=theme.SMALL + 1)
