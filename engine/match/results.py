"""How a game ends where its rules have no say, and the result that is put on record."""

from engine.core.words import listed
from engine.match.journal import Ended

ON_TIME, FORFEIT = "time", "forfeit"


def result_in_words(result: Ended) -> str:
    """In seats and figures, to set a recorded result against another."""
    winners = listed(result.winners, "and") if result.winners else "nobody"
    scores = ", ".join(f"{name} {score}" for name, score in result.scores.items())
    return f"{winners} won ({result.ended_by}; {scores})"
