"""What the library says of one game, or of one series."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.core.game import ONLOOKER
from engine.core.own_words import own_words
from engine.core.words import counted, printable, sentence
from engine.live.secrets import study_refusal
from engine.match.history import Position
from engine.match.match import Match
from engine.match.results import FORFEIT
from engine.match.tags import attempt_of
from game.library.records.counting import Counted
from game.library.records.standing import series_in, series_place
from game.library.summary import Summary
from game.screens.score_words import score_in_words, with_level
from game.tables.table import table_for
from game.ui import theme
from game.ui.avatars import avatar
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import badge

_SIZE = theme.SMALL + 2
_LABELS = {
    "series": theme.ACCENT,
    "rated": theme.ACCENT,
    "copy": theme.MUTED,
    "imported": theme.MUTED,
    "damaged": theme.AMBER,
}
_NO_TIME = "23:59"
"""Where a game is placed whose save gives only its day."""


class Words(NamedTuple):
    title: str
    labels: Sequence[str]
    about: str
    """Empty where the status needs both lines."""
    status: str
    colour: Colour
    when: str


def draw_unreadable(scene: Scene, rect: Rect, name: str, cause: str) -> None:
    x = rect.x + 232
    scene.text("⚠", _picture(rect).centre, theme.TITLE, theme.AMBER, align="centre")
    scene.text(printable(name), (x, rect.y + 28), theme.LARGE - 2, bold=True, width=1400)
    scene.paragraph(sentence(cause), Rect(x, rect.y + 52, 1400, 66), colour=theme.AMBER)


def draw_row(scene: Scene, rect: Rect, match: Match, words: Words) -> None:
    pictured = match.history.root if study_refusal(match) else standing_position(match)
    table = table_for(match, pictured, ONLOOKER)
    table.draw_thumbnail(scene, _picture(rect))
    x, y = rect.x + 232, rect.y + 36
    right = rect.right - 96
    scene.text(words.when, (right, y), theme.SMALL, theme.MUTED, align="right", width=240)
    for index, seat in enumerate(reversed(match.players)):
        face = avatar(match.name(seat), table.colour(seat), computer=not match.is_person(seat))
        scene.draw(face, Rect(right - 56 - 64 * index, rect.y + 62, 56, 56))
    right -= 256
    widths = [text_width(label, theme.SMALL, True) + 30 for label in words.labels]
    room = right - x - sum(widths) - 40
    left = x + 10 + min(room, scene.text(words.title, (x, y), theme.LARGE - 2, bold=True, width=room))
    for label, width in zip(words.labels, widths, strict=True):
        badge(scene, label, (left + width / 2, y), _LABELS[label])
        left += width
    below = Rect(x, rect.y + 60, right - x - 16, 64)
    if words.about:
        scene.text(words.about, (x, rect.y + 72), _SIZE, theme.MUTED, width=below.w)
        scene.text(words.status, (x, rect.y + 104), _SIZE, words.colour, width=below.w)
    else:
        scene.paragraph(words.status, below, _SIZE, words.colour)


def standing_position(match: Match) -> Position:
    return match.ending or match.shown


def game_words(match: Match, summary: Summary, saves: Counted) -> Words:
    copy, number = saves.is_copy(summary), series_place(summary.tags)
    labels = _labels(
        rated=summary.rated, copy=copy, imported=not saves.is_theirs(summary), damaged=summary.damaged
    )
    title = own_words(printable(match.tags.get("title", "")))
    place = f"game {number} of {summary.tags['series']}" if number else ""
    about = _joined([_players(match) if title else "", match.game.title, place])
    words = Words(title or _players(match), labels, about, _status(match), theme.TEXT, _when(summary))
    if match.flaw:
        result = f"{match.result(match.ending)}. " if match.ending else ""
        return words._replace(about="", status=result + sentence(match.flaw), colour=theme.AMBER)
    going_on = not (match.ending or match.given_up or saves.is_stale(summary))
    return words._replace(colour=theme.GREEN) if going_on else words


def series_words(match: Match, games: Sequence[Summary]) -> Words:
    """`match` is any of its games, and `games` are all of its saves."""
    saves, first = Counted(games), min(games, key=lambda each: each.started)
    # A series that is not yet claimed has a score all the same.
    results = [each for each in games if each.finished and not saves.is_copy(each)]
    score = next(iter(series_in(saves.games or results).values()), None)
    played = len({series_place(each.tags) for each in games if each.acted})
    return Words(
        _players(match),
        _labels(series=True, imported=not all(map(saves.is_theirs, games))),
        _joined([match.game.title, f"best of {first.tags['series']}"]),
        _joined([score_in_words(match, score) if score else "No result yet", counted(played, "game")]),
        theme.TEXT if score and score.over else theme.GREEN,
        _when(first),
    )


def _picture(rect: Rect) -> Rect:
    return Rect(rect.x + 16, rect.y + 12, 192, rect.h - 24)


def _labels(**holds: bool) -> list[str]:
    return [label for label, true in holds.items() if true]


def _joined(facts: Iterable[str]) -> str:
    return "  ·  ".join(filter(None, facts))


def _players(match: Match) -> str:
    return ", ".join(with_level(match, seat) for seat in match.players)


def _when(summary: Summary) -> str:
    """When it was begun, by the clock on the player's wall."""
    with suppress(ValueError, OverflowError, OSError):  # A tag may name either end of the calendar.
        local = summary.started.astimezone()
        if f"{local:%H:%M}" != _NO_TIME:
            return f"{local:%Y-%m-%d  %H:%M}"
    return printable(summary.date)


def _status(match: Match) -> str:
    end, attempt = standing_position(match), attempt_of(match.tags)
    facts = [
        "Given up" if match.given_up and not match.ending else match.result(end),
        _how(match, end),
        counted(end.depth, "action"),
        f"attempt {attempt}" * (attempt > 1),
    ]
    if end is not match.history.main:
        facts.append("played on since" if match.ending else "in a variation")
    return _joined(facts)


def _how(match: Match, end: Position) -> str:
    """The score, unless that is not what decided the game."""
    outcome = match.outcome_at(end)
    if outcome and (match.out_of_time(end) or outcome.ended_by == FORFEIT):
        return ""  # The result says so.
    if outcome and outcome.ended_by == "resign":
        return f"{match.name(end.action.actor)} resigned"
    scores = match.game.scores(end.state)
    if set(scores) == set(match.players):
        tied = outcome and len(outcome.winners) == 1 and len(set(scores.values())) == 1
        figures = " : ".join(str(scores[seat]) for seat in match.players)
        return f"score {figures}" + ", by the tie-break" * bool(tied)
    return ", ".join(f"{label} {figure}" for label, figure in scores.items())
