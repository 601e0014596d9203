"""A seat's planner: it keeps to what its teammates wish, and works out what to ask of them."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.ai.brain import Advice
from engine.ai.talk import Request, Wishes
from engine.core.events import Event
from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.ai.event_card_timing import TIMED_EVENTS, use_of
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.model import ALL_PATCHED, NUMBER, Node, roads
from engine.games.coop.ai.moves import Limits, Moves
from engine.games.coop.ai.requests import PAWN, GoTo, KeepColour, Meet, PlayEvent, favour
from engine.games.coop.ai.search import plans
from engine.games.coop.ai.second_look import second_look
from engine.games.coop.ai.translation import Believed, actions_of, bits, node_of, situation_of
from engine.games.coop.cards import (
    DEVELOPER,
    GRANT,
    HELP_DESK,
    MANAGER,
    RESEARCHER,
    SPECIALIST,
    SYSADMIN,
    VPN,
    WHITE_HAT,
)
from engine.games.coop.events import ChooseRole, Discard, Grant, Vpn
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import holds, playable_events
from engine.games.coop.state import SEAT_INDEX, SEATS, State
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES

FREE_MOVES = (VPN, GRANT)
ALL_HELP = Limits(bits(FREE_MOVES))
_BEST_ROLES = (SYSADMIN, RESEARCHER, DEVELOPER, WHITE_HAT, SPECIALIST, HELP_DESK, MANAGER)
_RECKLESS = 0.5
"""A request is refused if it adds this much to the chance of losing in the coming infections."""
_WORTH_ASKING = 0.45
_BLIND_MARGIN = 0.15
"""What an Event must gain, in log-odds, to be played for a mover whose hand cannot be seen."""


@lru_cache(maxsize=4)
def searched(seen: State, width: int, limits: Limits) -> list[Node]:
    """With open hands, the mover and whoever might interject make the same search."""
    root = node_of(seen)
    return plans(root, Judge(situation_of(seen), root), width, limits)


def own_limits(seen: State, seat: str) -> Limits:
    return Limits(bits(card for card in FREE_MOVES if holds(seen, seat, card)))


def best_role(seen: State) -> ChooseRole:
    choices = (ChooseRole(seen.mover or "", role) for role in _BEST_ROLES)
    return next(choice for choice in choices if choice in GAME.legal(seen))


class Planner:
    def __init__(self, seen: State, seat: str, width: int, wishes: Wishes) -> None:
        self._seen, self._seat, self._width = seen, seat, width
        self._requests = [request for request in wishes.requests if request.seat == seat]
        self._root = node_of(seen)
        self._judge = Judge(situation_of(seen), self._root)
        self._refused = refused = [each for each in map(favour, wishes.declined) if each]
        self._limits = own_limits(seen, seat)._replace(
            unmoved=tuple(SEAT_INDEX[each.seat] for each in refused if each.thing == PAWN),
            unshared=tuple(bits(each.thing for each in refused if each.seat == other) for other in SEATS),
        )

    def _as_requested(self, limits: Limits) -> Limits:
        for request in self._requests:
            if isinstance(request, KeepColour):
                suit = bits(place for place in PLACES if COLOUR_OF[place] == request.colour)
                limits = limits._replace(kept=limits.kept | suit)
            elif isinstance(request, GoTo | Meet) and self._seat == self._seen.turn.seat:
                card = request.card if isinstance(request, Meet) else None
                limits = limits._replace(goal=NUMBER.get(request.place, -1), kept=limits.kept | bits([card]))
        return limits

    def plans(self, *, helped: bool) -> list[Node]:
        """A `helped` plan may count on an Event that is in sight in another hand."""
        limits = self._limits._replace(events=bits(FREE_MOVES)) if helped else self._limits
        free = searched(self._seen, self._width, limits)
        if not self._requests or free[0].score > WON / 2:
            return free
        obliging = searched(self._seen, self._width, self._as_requested(limits))
        peril = self._judge.malware.chance_of_losing
        return free if peril(obliging[0]) - peril(free[0]) >= _RECKLESS else obliging

    def reconsidered(self, ends: list[Node], deals: int, rng: Random) -> list[Node]:
        hope = bits([self._seen.hope]) if isinstance(self._seen, Believed) else 0
        return second_look(ends, self._judge, deals, rng, hope)

    def requested(self) -> Advice | None:
        """An Event or a hand-over that was asked for and can be had now, unless there is a win to take."""
        seen, seat = self._seen, self._seat
        if not self._requests or (seen.taking_actions and self.plans(helped=False)[0].patched == ALL_PATCHED):
            return None
        for request in self._requests:
            if isinstance(request, PlayEvent) and request.card in playable_events(seen, seat):
                if request.card in TIMED_EVENTS:
                    return use_of(seen, seat, request.card)
                uses = Moves(self._judge, self._limits._replace(events=bits([request.card]))).events(
                    self._root
                )
                if uses:
                    return self._advice(max(uses, key=self._judge.value))
            elif isinstance(request, Meet) and seen.taking_actions and seat == seen.mover:
                for action in GAME.offered(seen, seat, ["give", "take"]):
                    needed = favour(action)
                    if needed and needed.thing == request.card:
                        return Advice(action, explain(seen, (action,)).words, (action,))
        return None

    def _advice(self, node: Node) -> Advice:
        actions = actions_of(self._seen, node)
        return Advice(actions[0], explain(self._seen, actions).words)

    def interjection(self) -> Advice | None:
        best = self.plans(helped=True)[0]
        actions = actions_of(self._seen, best)
        if not actions or actions[0].actor != self._seat:
            return None
        if self._judge.known.hidden[self._judge.known.mover]:
            unhelped = searched(self._seen, self._width, self._limits._replace(events=0))[0]
            if best.score < unhelped.score + _BLIND_MARGIN:
                return None
        return self._advice(best)

    def discard(self, deals: int, rng: Random) -> Advice:
        """An Event is played rather than thrown away. In mid-turn, what matters is how the turn can go on."""
        seen, seat, judge = self._seen, self._seat, self._judge
        limits = self._as_requested(self._limits)
        moves = Moves(judge, limits._replace(events=limits.events & bits(seen.member(seat).hand)))
        choices = moves.discards(self._root, SEAT_INDEX[seat]) + moves.events(self._root)
        choices = moves.keeping_a_set(choices, SEAT_INDEX[seat])
        for node in choices:
            node.score = judge.value(node)
        choices.sort(key=lambda node: -node.score)
        if self._root.left and not seen.turn.drawn:
            onward = own_limits(seen, seen.turn.seat)
            choices = sorted(
                choices[:8], key=lambda n: -plans(n, judge, min(1, self._width), onward)[0].score
            )
        else:
            choices = self.reconsidered(choices, deals, rng)
        advice = self._advice(choices[0])
        card = advice.action.card if isinstance(advice.action, Discard) else ""
        return (
            use_of(seen, seat, card) if card in {*TIMED_EVENTS} & {*playable_events(seen, seat)} else advice
        )

    def asks(self, end: Node, actions: tuple[Event, ...], known: set[str]) -> Iterator[Request]:
        """The Events that a plan counts on, and the best meeting that this seat could keep after it."""
        for action in actions:
            if isinstance(action, Vpn | Grant) and action.actor != self._seat:
                yield PlayEvent(action.actor, VPN if isinstance(action, Vpn) else GRANT, action)
        me, meetings, seen_by_all = SEAT_INDEX[self._seat], [], self._seen.setup.open_hands
        for colour in range(len(COLOURS)):
            if not end.patched >> colour & 1:
                taker, gap, _, worth, giver, card = self._judge.progress.collector(
                    end, roads(end.hosts), colour
                )
                if me in (taker, giver) and worth >= _WORTH_ASKING and (seen_by_all or PLACES[card] in known):
                    other = giver if me == taker else taker
                    place = end.places[me] if self._judge.known.roles[giver] == RESEARCHER else card
                    meetings.append((gap - worth, Meet(SEATS[other], PLACES[place], PLACES[card])))
        meetings = [(cost, meeting) for cost, meeting in meetings if meeting.favour not in self._refused]
        if meetings:
            yield min(meetings, key=lambda meeting: meeting[0])[1]
