"""Players and scores, as the end screens and the library put them."""

from engine.core.words import counted
from engine.match.match import Match
from engine.match.tags import PERSON
from game.library.records.standing import Standing
from game.library.setup import level_label


def with_level(match: Match, seat: str) -> str:
    level = match.seat(seat)
    return match.name(seat) if level == PERSON else f"{match.name(seat)} ({level_label(level).lower()})"


def score_in_words(match: Match, score: Standing) -> str:
    figures = "–".join(map(str, sorted(score.wins.values(), reverse=True)))
    drawn = f", with {counted(score.drawn, 'draw')}" * bool(score.drawn)
    if score.leader:
        return f"{match.name(score.leader)} {'wins the series' if score.over else 'leads'} {figures}{drawn}"
    return f"The series {'ends' if score.over else 'is'} level at {figures}{drawn}"
