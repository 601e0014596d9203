"""What the library says of one game."""

from engine.core.game import ONLOOKER
from engine.core.words import counted, printable, sentence
from engine.match.match import Match
from engine.match.tags import attempt_of
from game.store.saves import Stamp, title_of
from game.store.setup import level_label
from game.store.summary import level_of
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_SIZE = theme.SMALL + 2


def describe(scene: Scene, rect: Rect, file: Stamp, found: Match | str) -> None:
    """`found` is the game, or why it cannot be read."""
    x, width = rect.x + 216, 850
    picture = Rect(rect.x + 8, rect.y + 5, 190, rect.h - 10)
    if isinstance(found, str):
        scene.text("⚠", picture.centre, theme.TITLE, theme.AMBER, align="centre")
        scene.text(printable(file.name), (x, rect.y + 28), theme.LARGE - 2, bold=True, width=1400)
        scene.paragraph(sentence(found), Rect(x, rect.y + 52, 1400, 66), colour=theme.AMBER)
        return
    shown = found.shown
    table_for(found, shown, ONLOOKER).draw_thumbnail(scene, picture)
    scene.text(title_of(found), (x, rect.y + 28), theme.LARGE - 2, bold=True, width=width)
    scene.text(_players(found), (x, rect.y + 64), _SIZE, theme.MUTED, width=width)
    status = [
        "Given up" if found.given_up else found.result(shown),
        _score(found),
        counted(shown.depth, "action"),
    ]
    status += [f"attempt {attempt}"] if (attempt := attempt_of(found.tags)) > 1 else []
    status += ["in a variation"] * (shown is not found.history.main)
    status += ["damaged after that"] * bool(found.flaw)
    going_on = shown.state.mover and not found.given_up
    colour = theme.AMBER if found.flaw else theme.GREEN if going_on else theme.TEXT
    scene.text("  ·  ".join(status), (x, rect.y + 96), _SIZE, colour, width=width)
    facts = filter(None, [found.game.title, printable(found.tags.get("date", "")) or file.day])
    scene.text(
        "  ·  ".join(facts), (rect.right - 22, rect.y + 28), _SIZE, theme.MUTED, align="right", width=690
    )


def _players(match: Match) -> str:
    levels = ((match.name(seat), level_of(match, seat)) for seat in match.players)
    return ", ".join(f"{name} ({level_label(level).lower()})" if level else name for name, level in levels)


def _score(match: Match) -> str:
    scores = match.game.scores(match.shown.state)
    if set(scores) == set(match.players):
        return "score " + " : ".join(str(scores[seat]) for seat in match.players)
    return ", ".join(f"{label} {figure}" for label, figure in scores.items())
