"""The rows under the home screen's buttons: series to go on with, and set-ups to play again."""

from collections.abc import Sequence
from functools import partial

from engine.core.registry import find_game
from engine.core.words import listed, printable
from game.library.records.renames import load_renames
from game.library.setup import Setup
from game.library.summary import Summary
from game.library.waiting import Waiting
from game.screens.dialogs.menu import Menu
from game.screens.layer import Program
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

MOST_SETUPS = 3
_MOST_SERIES, _IN_A_MENU = 3, 9
_ROW, _VERB = 42, 96


def waiting_in_words(waiting: Waiting) -> str:
    summary, score, renames = waiting.summary, waiting.score, load_renames()
    names = [printable(seat.name if seat.level else renames.now(seat.name)) for seat in summary.seats]
    if score is None:
        return f"{listed(names, 'and')}  ·  {find_game(summary.game).title}"
    figures = "–".join(str(score.wins[seat.seat]) for seat in summary.seats)
    return f"{names[0]} {figures} {names[1]}  ·  best of {score.best_of}"


def series_rows(app: Program, series: Sequence[Waiting], room: int = _MOST_SERIES) -> list[Command]:
    """If there are too many, the last row opens the rest."""
    shown = series if len(series) <= room else series[: room - 1]
    rows = [
        Command(
            waiting_in_words(each),
            partial(app.go_on_with, each),
            f"Go on with this series, last played on {each.summary.day}.",
            key=f"series:{index}",
        )
        for index, each in enumerate(shown)
    ]
    if rest := series[len(shown) :]:

        def more() -> None:
            app.open(Menu(app, "Unfinished series", series_rows(app, rest, _IN_A_MENU)))

        rows.append(Command(f"{len(rest)} more…", more, "The other unfinished series.", key="series:more"))
    return rows


def damaged_row(app: Program, save: Summary) -> Command:
    label = f"Damaged: {waiting_in_words(Waiting(save, None))}"
    tip = "See what is wrong with this save, and go on from the good part."
    return Command(label, partial(app.view_file, save.path), tip, key="damaged")


def setup_rows(app: Program, setups: Sequence[Setup]) -> list[Command]:
    plain = [(setup.name, setup.in_words()) for setup in setups]

    def label(setup: Setup) -> str:
        alike = plain.count((setup.name, setup.in_words())) > 1
        return f"{setup.in_words()}  ·  {', '.join(setup.details() * alike) or setup.game.title}"

    return [
        Command(
            label(setup),
            partial(app.start_setup, setup),
            f"Start {setup.game.title}: {', '.join([setup.in_words(), *setup.details()])}.",
            () if index else ("a",),
            key=f"again:{index}" if index else "again",
        )
        for index, setup in enumerate(setups)
    ]


def draw_rows(scene: Scene, room: Rect, groups: dict[str, list[Command]]) -> None:
    """Plain lines and not buttons, so that they do not vie with the next step."""
    rows = [(verb, row) for verb, group in groups.items() for row in group]
    for index, (verb, row) in enumerate(rows[: int(room.h // _ROW)]):
        rect = Rect(room.x, room.y + _ROW * index, room.w, _ROW - 2)
        if scene.control(row.control(rect, "piece")):
            scene.box(rect, theme.mix(theme.RAISED, theme.bright(theme.ACCENT), 0.16), radius=12)
        y = rect.centre[1]
        scene.text(verb, (rect.x + 16, y), theme.SMALL + 2, theme.ACCENT, bold=True)
        scene.text(row.label, (rect.x + _VERB, y), theme.SMALL + 2, width=rect.w - _VERB - 10)
