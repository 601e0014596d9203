"""When a hand is secret, and when play only waits for somebody to let a chance go."""

from engine.core.events import Event
from engine.core.game import Privacy
from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.events import End, Mute, Pass
from engine.games.coop.phases import WINDOWS
from engine.games.coop.state import Phase, State


def privacy(seen: State, player: str) -> Privacy:
    if seen.setup.open_hands or seen.phase is Phase.SETUP:
        return Privacy.OPEN
    return Privacy.PUBLIC if declining(seen) else Privacy.SECRET


def stays_shown(seen: State) -> str | None:
    return None if seen.setup.open_hands or seen.phase is Phase.SETUP else seen.turn.seat


def declining(seen: State) -> Event | None:
    return Pass(seen.mover) if seen.mover and seen.phase in WINDOWS and not seen.search.seat else None


def is_worth_asking(seen: State) -> bool:
    """During a Discovery, just after one, and with an Event that there has been no chance to play."""
    if seen.phase is not Phase.INFECT or seen.turn.turned:
        return seen.phase is Phase.DISCOVERY
    held = set(EVENT_CARDS).intersection(seen.member(seen.mover or "").hand)
    new = held.intersection(card for news in seen.news for card in news.cards)
    # To stop for a second Event would tell the others what a private draw was.
    return not seen.infection_discards or bool(new and (seen.setup.open_hands or new == held))


def is_idle(action: Event) -> bool:
    return isinstance(action, Pass | Mute)


def draws_next(action: Event, after: State) -> bool:
    return after.phase is Phase.DRAW and not (after.search.seat or isinstance(action, End | Pass | Mute))
