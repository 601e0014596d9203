"""Who sits where."""

from engine.core.game import ONLOOKER
from engine.core.words import name_key
from engine.match.match import Match
from engine.match.tags import device_tag, name_tag


def person_in(match: Match, seat: str) -> str:
    """Seats with the same name are one person, who needs no curtain between them."""
    name = name_key(match.tags.get(name_tag(seat), ""))
    return f"name {name}" if name else seat


def same_person(match: Match, seat: str, other: str | None) -> bool:
    return other is not None and person_in(match, seat) == person_in(match, other)


def shared_view(match: Match) -> str:
    """The most that all the people may see while the game goes on."""
    return match.people[0] if len(match.people) == 1 else ONLOOKER


def on_devices(match: Match) -> tuple[str, ...]:
    """The people who play on another device, whether or not it is being served."""
    return tuple(seat for seat in match.people if match.tags.get(device_tag(seat)) == "yes")


def at_the_screen(match: Match) -> tuple[str, ...]:
    away = on_devices(match)
    return tuple(seat for seat in match.people if seat not in away)


def screen_view(match: Match) -> str:
    """The most that the host's screen may show with no curtain. With a seat on a device, it is public."""
    return ONLOOKER if on_devices(match) else shared_view(match)


def is_defeat(match: Match) -> bool:
    """The team has lost, or the computer has beaten every person."""
    if (outcome := match.outcome) is None:
        return False
    if not outcome.winners:
        return match.game.cooperative
    return bool(match.people) and set(outcome.winners).isdisjoint(match.people)
