"""Who should be on a device, and is not."""

from engine.core.words import listed
from engine.live.seats import on_devices
from engine.match.match import Match
from game.screens.serving import Served


def absent(match: Match, served: Served | None) -> list[str]:
    """Nobody is missed once the game is over."""
    seats = on_devices(match) if match.to_move else ()
    return [seat for seat in seats if not (served and seat in served.here)]


def absence_in_words(match: Match, served: Served | None) -> str:
    """For the table, on which it stays until they are back."""
    seats = absent(match, served)
    names, several = listed(map(match.name, seats), "and"), len(seats) > 1
    what = "lost the connection" if served and served.dropped.issuperset(seats) else "not joined"
    remedy = " To stop the clocks, press the phone." * ("clock" in match.tags)
    return f"{names} {'have' if several else 'has'} {what}.{remedy}"
