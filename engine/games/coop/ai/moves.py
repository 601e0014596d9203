"""The steps worth trying from a position of the model. A walk of several actions is one step."""

from __future__ import annotations

from typing import NamedTuple

from engine.games.coop.ai.evaluation import Judge
from engine.games.coop.ai.model import (
    ALL_PATCHED,
    COUNT,
    EVERYWHERE,
    GRANT_BIT,
    IN_SUIT,
    NUMBER,
    PLACE_BITS,
    SUIT,
    VPN_BIT,
    WHOLE_SUIT,
    Node,
    Step,
    members,
    roads,
    size,
)
from engine.games.coop.cards import HELP_DESK, MANAGER, RESEARCHER, SYSADMIN, WHITE_HAT

HUBS = [NUMBER[place] for place in ("hong-kong", "cairo", "sao-paulo", "karachi", "paris")]
_HOT_TARGETS = 3


class Limits(NamedTuple):
    """What a plan may do, and what it is asked to."""

    events: int = 0
    """The VPN and the Grant, if the plan may play them."""
    unmoved: tuple[int, ...] = ()
    unshared: tuple[int, ...] = (0, 0, 0, 0)
    """For each seat, the cards that may not pass between it and the mover."""
    kept: int = 0
    """Cards that the mover is to hold on to."""
    goal: int = -1
    """Where the mover is to go."""


class Moves:
    def __init__(self, judge: Judge, limits: Limits) -> None:
        self._judge, self._limits, self._roles = judge, limits, judge.known.roles
        self._me = judge.known.mover
        self._role = self._roles[self._me]
        self._spares: dict[tuple[int, int], int] = {}

    def _moved(self, node: Node, step: Step, actions: int, fare: int = 0) -> Node:
        after, places = node.then(step, actions), list(node.places)
        places[step.seat] = step.what
        after.places = tuple(places)
        if fare:
            after.toggle(self._me, fare)
        if node.patched and self._roles[step.seat] == SYSADMIN:
            walk = step.verb == "walk"
            for place in roads(node.hosts).path(node.places[step.seat], step.what) if walk else [step.what]:
                _sweep(after, place)
        return after

    def walks(self, node: Node) -> list[Node]:
        me, steps = self._me, roads(node.hosts).steps(node.places[self._me])
        return [
            self._moved(node, Step("walk", me, place), steps[place])
            for place in EVERYWHERE
            if 0 < steps[place] <= node.left
        ]

    def deeds(self, node: Node) -> list[Node]:
        """What the mover can do where they stand."""
        me, found = self._me, list[Node]()
        here, hand = node.places[me], node.hands[me]
        for colour in range(4):
            if count := node.cubes[4 * here + colour]:
                after = node.then(Step("remove", me, colour), 1)
                thorough = self._role == SYSADMIN or node.patched >> colour & 1
                after.set_cubes(4 * here + colour, 0 if thorough else count - 1)
                found.append(after)
        if node.hosts >> here & 1:
            for colour in range(4):
                suit = hand >> SUIT * colour & WHOLE_SUIT
                if COUNT[suit] >= self._judge.progress.needs[me] and not node.patched >> colour & 1:
                    found.append(self._patched(node, colour, IN_SUIT[suit]))
        elif self._role == WHITE_HAT or (hand & ~self._limits.kept) >> here & 1:
            found.append(after := _with_host(node, "install", me, here))
            if self._role != WHITE_HAT:
                after.toggle(me, 1 << here)
        for other, place in enumerate(node.places):
            if place == here and other != me:
                found += self._hand_overs(node, me, other) + self._hand_overs(node, other, me)
        if self._role == MANAGER and node.played and not node.stored and not _walked(node):
            for card in members(node.played):
                found.append(after := node.then(Step("store", me, card), 1))
                after.stored, after.played = 1 << card, node.played ^ 1 << card
        return found

    def _patched(self, node: Node, colour: int, suit: list[int]) -> Node:
        cards = sum(1 << SUIT * colour + card for card in suit[: self._judge.progress.needs[self._me]])
        after = node.then(Step("patch", self._me, cards), 1)
        after.toggle(self._me, cards)
        after.patched |= 1 << colour
        if SYSADMIN in self._roles:
            _sweep(after, node.places[self._roles.index(SYSADMIN)])
        return after

    def _hand_overs(self, node: Node, giver: int, taker: int) -> list[Node]:
        giving, found, colours = giver == self._me, list[Node](), node.patched
        cards = node.hands[giver] & (
            PLACE_BITS if self._roles[giver] == RESEARCHER else 1 << node.places[giver]
        )
        cards &= ~(
            self._limits.unshared[taker] | self._limits.kept if giving else self._limits.unshared[giver]
        )
        for card in members(cards) if cards else []:
            # One card of a colour is much like another.
            if not colours >> card // SUIT & 1:
                colours |= 1 << card // SUIT
                after = node.then(Step("give", taker, card) if giving else Step("take", giver, card), 1)
                after.toggle(giver, 1 << card)
                after.toggle(taker, 1 << card)
                after.shown |= 1 << card
                found.append(self.within_limit(after, taker))
        return found

    def within_limit(self, node: Node, seat: int) -> Node:
        """After the discards that the seat can be expected to make. A card that is hidden goes first."""
        while size(node.hands[seat]) > 7:
            node = max(self.keeping_a_set(self.discards(node, seat), seat), key=self._judge.rough)
        return node

    def keeping_a_set(self, choices: list[Node], seat: int) -> list[Node]:
        """Those that leave the seat a patch's cards, if any does. The network may not mind losing them."""
        return [node for node in choices if self.has_a_set(node, seat)] or choices

    def has_a_set(self, node: Node, seat: int) -> bool:
        need, wanted = self._judge.progress.needs[seat], IN_SUIT[ALL_PATCHED ^ node.patched]
        return any(COUNT[node.hands[seat] >> SUIT * colour & WHOLE_SUIT] >= need for colour in wanted)

    def all_within_limit(self, node: Node) -> Node:
        for seat in range(len(node.hands)):
            node = self.within_limit(node, seat)
        return node

    def discards(self, node: Node, seat: int) -> list[Node]:
        hand, found = node.hands[seat], list[Node]()
        for card in members(hand & ~self._limits.kept or hand):
            found.append(after := node.then(Step("discard", seat, card), 0))
            after.toggle(seat, 1 << card)
            after.played |= 1 << card & ~PLACE_BITS
        return found

    def _targets(self, node: Node) -> list[int]:
        """The places worth a card or an Event to reach."""
        ways, targets = roads(node.hosts), self._judge.malware.hot_spots(node)[:_HOT_TARGETS]
        for colour in range(4):
            if not node.patched >> colour & 1:
                seat, gap, _, _, giver, card = self._judge.progress.collector(node, ways, colour)
                if not gap:
                    targets.append(min(ways.hosts, key=ways.steps(node.places[seat]).__getitem__))
                elif giver >= 0 and gap < 2.5:
                    targets.append(card)
        targets += [*node.places, self._limits.goal]
        return [place for place in dict.fromkeys(targets) if place >= 0]

    def trips(self, node: Node, walks: list[Node]) -> list[Node]:
        """The moves that cost a card, and the Help Desk Manager's."""
        me, ways, targets = self._me, roads(node.hosts), self._targets(node)
        cards, steps = node.hands[me] & PLACE_BITS & ~self._limits.kept, ways.steps(node.places[me])
        found = [self._moved(node, Step("ssh", me, to), 1, 1 << to) for to in members(cards) if steps[to] > 1]
        may_hop = self._role == WHITE_HAT and cards and not node.hopped
        for start in [node, *walks]:
            here = start.places[me]
            far = steps[here] + 1
            if start.left and cards >> here & 1 and far < 4:
                found += [
                    self._moved(start, Step("reverse", me, to), 1, 1 << here)
                    for to in targets
                    if steps[to] > far
                ]
            if may_hop and start.left and node.hosts >> here & 1 and far - 1 == ways.to_host[node.places[me]]:
                card = self._spare(node, cards)
                for to in targets:
                    if steps[to] > far:
                        found.append(after := self._moved(start, Step("hop", me, to, card), 1, 1 << card))
                        after.hopped = True
        return found + self._dispatches(node, walks, targets) if self._role == HELP_DESK else found

    def _spare(self, node: Node, cards: int) -> int:
        if (cards, node.patched) not in self._spares:
            choices = [after for after in self.discards(node, self._me) if cards & ~after.hands[self._me]]
            best = max(choices, key=self._judge.rough)
            self._spares[cards, node.patched] = best.steps()[-1].what
        return self._spares[cards, node.patched]

    def _dispatches(self, node: Node, walks: list[Node], targets: list[int]) -> list[Node]:
        me, ways, found = self._me, roads(node.hosts), list[Node]()
        for seat in self._pawns():
            steps = ways.steps(node.places[seat])
            found += [
                self._moved(node, Step("join", seat, to), 1)
                for to in dict.fromkeys(node.places)
                if steps[to] > 1
            ]
            if seat != me:
                found += [
                    self._moved(node, Step("walk", seat, to), steps[to])
                    for to in EVERYWHERE
                    if 0 < steps[to] <= node.left and (to in targets or steps[to] == node.left == 1)
                ]
                for start in walks:
                    to = start.places[me]
                    if start.left and steps[to] and (node.hands[me] | node.hands[seat]) >> to & 1:
                        found.append(self._moved(start, Step("join", seat, to), 1))
        return found

    def _pawns(self) -> list[int]:
        return [seat for seat in range(len(self._roles)) if seat not in self._limits.unmoved]

    def events(self, node: Node) -> list[Node]:
        held, found = node.stored, list[Node]()
        for hand in node.hands:
            held |= hand
        if held & self._limits.events & VPN_BIT:
            targets = self._targets(node)
            for seat in self._pawns():
                steps = roads(node.hosts).steps(node.places[seat])
                found += [
                    spend(self._moved(node, Step("vpn", seat, to), 0), VPN_BIT)
                    for to in targets
                    if steps[to] > 1
                ]
        if held & self._limits.events & GRANT_BIT:
            for place in dict.fromkeys([*node.places, *HUBS]):
                if not node.hosts >> place & 1:
                    found.append(spend(_with_host(node, "grant", self._me, place), GRANT_BIT))
        return found


def spend(node: Node, event: int) -> Node:
    """Takes the Event from whoever has it."""
    if node.stored == event:
        node.stored = 0
    else:
        node.hands, node.played = tuple([hand & ~event for hand in node.hands]), node.played | event
    return node


def _walked(node: Node) -> bool:
    return node.step is not None and node.step.verb == "walk"


def _sweep(node: Node, place: int) -> None:
    for colour in IN_SUIT[node.patched]:
        if node.cubes[4 * place + colour]:
            node.set_cubes(4 * place + colour, 0)


def _with_host(node: Node, verb: str, seat: int, place: int) -> Node:
    hosts, origin = node.hosts | 1 << place, -1
    if size(hosts) > 6:
        origin = min(members(node.hosts), key=lambda host: roads(hosts ^ 1 << host).remoteness)
        hosts ^= 1 << origin
    after = node.then(Step(verb, seat, place, origin), verb == "install")
    after.hosts = hosts
    return after
