"""A position as a picture to share: the board, who plays, and what has just happened."""

from typing import Any, NamedTuple

from engine.core.words import sentence
from engine.match.history import Position
from engine.match.match import Match
from game.library.saves import title_of
from game.tables.accounts import deed, face, news
from game.tables.notes import draw_arrows, note_for, readable
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene

_MARGIN, _GAP, _LEAST_COLUMN, _BAND = 40, 56, 500, 216
_GLOW = 32
"""How far a piece of the board may reach beyond it."""
_MOST_LETTERS = 2000
"""More than a picture has room for."""


class _Layout(NamedTuple):
    board: Rect
    title: Rect
    players: list[Rect]
    caption: Rect


def _fit(stage: Rect, room: Rect) -> Rect:
    zoom = min(room.w / stage.w, room.h / stage.h)
    return Rect.around(room.centre, stage.w * zoom, stage.h * zoom)


def _layout(stage: Rect, rows: int) -> _Layout:
    """The words go beside the board or under it, whichever leaves it larger."""
    page = CANVAS.inset(_MARGIN)
    beside = _fit(stage, page._replace(w=page.w - _GAP - _LEAST_COLUMN))._replace(x=page.x)
    above = _fit(stage, page._replace(y=16, h=CANVAS.h - _BAND - 32))
    if beside.w >= above.w:
        x = beside.right + _GAP
        column = Rect(x, page.y + 16, page.right - 16 - x, page.h - 32)
        players = Rect(x, column.y + 200, column.w, min(120 * rows, 440))
        caption = column._replace(y=players.bottom + 48, h=column.bottom - players.bottom - 48)
        return _Layout(beside, column._replace(h=176), players.rows(rows, 24), caption)
    band = Rect(page.x, CANVAS.h - _BAND, page.w, _BAND - 16)
    players = Rect(band.x + 440, band.y + 8, band.w - 440, 72).columns(rows, 40)
    caption = Rect(band.x, band.y + 100, band.w, band.h - 92)
    return _Layout(above, band._replace(w=416, h=88), players, caption)


def draw_poster(scene: Scene, match: Match, position: Position, viewer: str) -> None:
    table, note = table_for(match, position, viewer), note_for(match, position, viewer)
    scores = match.game.scores(position.state)
    shared = [f"{name.capitalize()} {score}" for name, score in scores.items() if name not in match.players]
    layout = _layout(table.stage, len(match.players))
    zoom = layout.board.w / table.stage.w
    corner = layout.board.x - table.stage.x * zoom, layout.board.y - table.stage.y * zoom
    with scene.within(Rect(*corner, CANVAS.w * zoom, CANVAS.h * zoom), CANVAS.w):
        table.draw(scene)
        reach = layout.board.inset(-_GLOW * zoom)
        scene.stamps[:] = [
            stamp
            for stamp in scene.stamps
            if layout.board.holds(stamp.rect.centre) and _inside(stamp.rect, reach)
        ]
        draw_arrows(scene, table, note.arrows)

    title, game = layout.title, match.game.title
    named = "title" in match.tags
    facts = [*[game] * named, *shared] or [f"Action {position.depth}"]
    y = scene.paragraph(
        title_of(match) if named else game, title._replace(h=title.h - 32), theme.TITLE, bold=True
    )
    scene.paragraph(
        " · ".join(facts), title._replace(y=y, h=max(40, title.bottom - y)), theme.LARGE, theme.MUTED
    )
    for seat, place in zip(match.players, layout.players, strict=True):
        scene.draw(face(match, position, viewer, seat), place._replace(w=place.h))
        _player(
            scene,
            place._replace(x=place.x + place.h + 20, w=place.w - place.h - 20),
            table,
            seat,
            scores.get(seat),
        )

    headline = deed(match, position, viewer) + note.mark
    detail = " ".join(news(match, position, viewer))
    if match.mover_at(position) is None:
        headline, detail = sentence(match.result(position)).rstrip("."), f"{headline}. {detail}"
    room = layout.caption
    y = scene.paragraph(headline, room._replace(h=room.h / 2), theme.HEADING, bold=True) + 4
    words = readable(note.comment)[:_MOST_LETTERS] or detail
    ink = theme.TEXT if note.comment else theme.MUTED
    scene.paragraph(words, room._replace(y=y, h=room.bottom - y), theme.LARGE, ink)


def _inside(rect: Rect, room: Rect) -> bool:
    return room.holds((rect.x, rect.y)) and room.holds((rect.right, rect.bottom))


def _player(scene: Scene, rect: Rect, table: Table[Any], seat: str, score: int | None) -> None:
    y, ink, level = rect.centre[1], table.ink(table.state, seat), table.view.levels.get(seat)
    figure = "" if score is None else str(score)
    width = rect.w - 16 - scene.text(figure, (rect.right, y), theme.TITLE, ink, align="right", bold=True)
    scene.text(table.view.names[seat], (rect.x, y - 16 * bool(level)), theme.HEADING, bold=True, width=width)
    if level:
        scene.text(f"Computer, {level}", (rect.x, y + 24), theme.BODY, theme.MUTED, width=width)
