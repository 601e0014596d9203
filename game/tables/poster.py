"""A position as a picture to share: the board, who plays, and what has just happened."""

from typing import Any, NamedTuple

from engine.core.words import sentence
from engine.match.annotations import Note
from engine.match.history import Position
from engine.match.match import Match
from game.library.saves import title_of
from game.tables.accounts import deed, face, news
from game.tables.notes import draw_arrows, note_for, readable
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour

_MARGIN, _GAP, _LEAST_COLUMN, _HEAD, _FOOT = 40, 56, 500, 152, 176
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
    between = _fit(stage, page._replace(y=_HEAD, h=CANVAS.h - _HEAD - _FOOT))
    if beside.w >= between.w:
        x = beside.right + _GAP
        column = Rect(x, page.y + 16, page.right - 24 - x, page.h - 32)
        height = min(128 * rows, 400)
        players = column._replace(y=480 - height / 2, h=height)
        caption = column._replace(y=players.bottom + 64, h=column.bottom - players.bottom - 64)
        return _Layout(beside, column._replace(h=200), players.rows(rows, 24), caption)
    width = min(1280, 340 * rows)
    players = Rect(page.right - width, 40, width, 72)
    caption = page._replace(y=CANVAS.h - _FOOT + 24, h=_FOOT - 32)
    return _Layout(between, Rect(page.x, 24, page.w - width - 24, 104), players.columns(rows, 24), caption)


def draw_poster(scene: Scene, match: Match, position: Position, viewer: str) -> None:
    table, note = table_for(match, position, viewer), note_for(match, position, viewer)
    scores, layout = match.game.scores(position.state), _layout(table.stage, len(match.players))
    _board(scene, layout.board, table, note)
    titles = [*[title_of(match)] * bool(match.tags.get("title")), match.game.title]
    facts = " · ".join([*titles[1:], f"Action {position.depth}"])
    _words(scene, layout.title, titles[0], theme.TITLE, facts, theme.MUTED)
    for seat, place in zip(match.players, layout.players, strict=True):
        scene.draw(face(match, position, viewer, seat), place._replace(w=place.h))
        beside = place._replace(x=place.x + place.h + 20, w=place.w - place.h - 20)
        _player(scene, beside, table, seat, scores.get(seat))
    headline, detail = deed(match, position, viewer) + note.mark, " ".join(news(match, position, viewer))
    if match.mover_at(position) is None:
        headline, detail = sentence(match.result(position)).rstrip("."), f"{sentence(headline)} {detail}"
    comment = readable(note.comment)[:_MOST_LETTERS]
    _words(
        scene,
        layout.caption,
        headline,
        theme.HEADING,
        comment or detail,
        theme.TEXT if comment else theme.MUTED,
    )


def _board(scene: Scene, rect: Rect, table: Table[Any], note: Note) -> None:
    """The whole table is drawn, and all but its stage is thrown away."""
    stage = table.stage
    zoom = rect.w / stage.w
    whole = Rect(rect.x - stage.x * zoom, rect.y - stage.y * zoom, CANVAS.w * zoom, CANVAS.h * zoom)
    reach, drawn = rect.inset(-_GLOW * zoom), Scene(scene.settings)
    with drawn.within(whole, CANVAS.w):
        table.draw(drawn)
    scene.stamps += [
        each for each in drawn.stamps if rect.holds(each.rect.centre) and _inside(each.rect, reach)
    ]
    with scene.within(whole, CANVAS.w):
        draw_arrows(scene, table, note.arrows)


def _words(scene: Scene, room: Rect, headline: str, size: float, rest: str, ink: Colour) -> None:
    y = scene.paragraph(headline, room._replace(h=room.h * 0.6), size, bold=True) + 2
    scene.paragraph(rest, room._replace(y=y, h=room.bottom - y), theme.LARGE, ink)


def _inside(rect: Rect, room: Rect) -> bool:
    return room.holds((rect.x, rect.y)) and room.holds((rect.right, rect.bottom))


def _player(scene: Scene, rect: Rect, table: Table[Any], seat: str, score: int | None) -> None:
    y, ink, level = rect.centre[1], table.ink(table.state, seat), table.view.levels.get(seat)
    figure = "" if score is None else str(score)
    width = rect.w - 16 - scene.text(figure, (rect.right, y), theme.TITLE, ink, align="right", bold=True)
    scene.text(table.view.names[seat], (rect.x, y - 16 * bool(level)), theme.HEADING, bold=True, width=width)
    if level:
        scene.text(f"Computer, {level}", (rect.x, y + 24), theme.BODY, theme.MUTED, width=width)
