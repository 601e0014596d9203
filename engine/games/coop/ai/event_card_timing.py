"""When to play the three Events that work on the Infection deck."""

from collections.abc import Iterator

from engine.ai.brain import Advice
from engine.games.coop.ai.infection_risk import harm, turning_chances
from engine.games.coop.cards import HARDEN, HOLIDAY, SEARCH, named
from engine.games.coop.events import Harden, Holiday, Keep, Order, Search
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.rules.malware import shielded
from engine.games.coop.state import LOSING_OUTBREAKS, SEARCH_DEPTH, Phase, State
from engine.games.coop.world import COLOUR_OF


def _danger(seen: State, place: str) -> float:
    return 0.0 if place in shielded(seen, COLOUR_OF[place]) else harm(seen, place)


def next_in_order(seen: State, seat: str) -> Advice:
    """The mildest cards go on top, which leaves time to clean up before the worst."""
    left = seen.search.left
    order = sorted(left, key=lambda place: _danger(seen, place))
    if order == list(left):
        return Advice(Keep(seat), "The rest lie in the best order already, with the worst card last.")
    return Advice(Order(seat, order[0]), f"Of these cards, {named(order[0])} would do the least harm now.")


def timely_events(seen: State, seat: str, *, use_or_lose: bool = False) -> Iterator[Advice]:
    """With `use_or_lose`, the hand is over the limit, so any use is better than a discard."""
    held = playable_events(seen, seat)
    if use_or_lose:
        held = [card for card in held if card in seen.member(seat).hand]
    before_infections = seen.phase is Phase.INFECT and not seen.turn.turned and not seen.holiday
    chances = turning_chances(seen, seen.rate)
    threat = sum(chance * _danger(seen, place) for place, chance in chances.items())
    # The nearer the end, by outbreaks or by time, the less there is to save a card for.
    enough = 0.75 * min(1.0, (LOSING_OUTBREAKS - seen.outbreaks) / 5, seen.turns_left / 6)
    urgent = use_or_lose or (before_infections and threat >= enough)
    if HARDEN in held and (use_or_lose or seen.turn.intensify_due):
        worst = max(reversed(seen.infection_discards), key=lambda place: _danger(seen, place))
        if use_or_lose or _danger(seen, worst) >= 1:
            yield Advice(
                Harden(seat, worst), f"Keeps {named(worst)} from ever being infected by its card again."
            )
    unseen = sum(chance > 0 for chance in chances.values()) > seen.rate
    if SEARCH in held and urgent and (use_or_lose or unseen):
        yield Advice(Search(seat), f"Lets you put off the worst of the next {SEARCH_DEPTH} Infection cards.")
    if HOLIDAY in held and urgent:
        why = (
            "Uses the card rather than lose one."
            if use_or_lose
            else "Skips an infection step that looks costly."
        )
        yield Advice(Holiday(seat), why)
