"""What people and their computer teammates have said to each other. Only 'always' is saved."""

from collections.abc import Iterator
from itertools import takewhile

from engine.ai.advice import RANDOM
from engine.ai.brain import Advice, find_brain
from engine.ai.talk import Request, Wishes
from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.live.secrets import shows_view_of
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import agrees_tag, bot_in


class TeamTalk:
    def __init__(self, match: Match) -> None:
        self._match = match
        seats = match.players if match.game.cooperative else ()
        self.teammates = [seat for seat in seats if not match.is_person(seat)]
        self.requests: list[Request] = []
        self._agreed: list[Event] = []
        """The steps of a proposal that are still to come."""
        self.declined: list[Event] = []
        self._turn = match.game.turn(match.state)
        self._said: dict[Position, Advice] = {}
        """By the position that it led to, so that undo and redo take the words with them."""

    def listens(self, seat: str) -> bool:
        """Whether that teammate makes plans, hears requests and acts out of turn. A bot has no way to."""
        level = self._match.seat(seat)
        return level != RANDOM and not bot_in(level)

    def wishes(self, seat: str) -> Wishes:
        spoilers = [action for each in self.requests if each.seat != seat for action in each.spoilers(seat)]
        return Wishes((*self.declined, *spoilers), tuple(each for each in self.requests if each.seat == seat))

    def must_ask(self, action: Event) -> str | None:
        """The person who has yet to agree to a computer's action."""
        favour = find_brain(self._match.game.name).favour(action) if self.teammates else None
        if favour is None or self.always_agrees(favour.seat) or self._agreed[:1] == [action]:
            return None
        return favour.seat if self._match.is_person(favour.seat) else None

    def steps_proposed(self, advice: Advice) -> tuple[Event, ...]:
        """So that a journey of three links is one question."""
        favour = find_brain(self._match.game.name).favour
        return advice.action, *takewhile(lambda step: favour(step) == favour(advice.action), advice.plan[1:])

    def agree(self, steps: tuple[Event, ...]) -> None:
        self._agreed = list(steps)

    def always_agrees(self, person: str) -> bool:
        return self._match.tags.get(agrees_tag(person)) == "yes"

    def agree_always(self, person: str, always: bool) -> None:
        self._match.set_tag(agrees_tag(person), "yes" if always else "no")

    def decline(self, action: Event) -> None:
        self.declined.append(action)

    def open_requests(self, person: str) -> Iterator[Request]:
        """Going by the person's own view, so that a refusal tells them nothing."""
        match = self._match
        seen, brain = match.seen(match.history.current, person), find_brain(match.game.name)
        for seat in self.teammates:
            if self.listens(seat):
                yield from (each for each in brain.requests(seen, seat) if each not in self.requests)

    def request(self, request: Request) -> None:
        others = [each for each in self.requests if (each.seat, type(each)) != (request.seat, type(request))]
        self.requests = [*others, request]

    def withdraw(self, request: Request) -> None:
        self.requests = [each for each in self.requests if each != request]

    def note(self, advice: Advice) -> None:
        """Of the action that a computer has just taken."""
        self._said[self._match.history.current] = advice

    def follow(self) -> None:
        """Call this whenever the position changes."""
        here = self._match.history.current
        if (turn := self._match.game.turn(here.state)) != self._turn:
            self._turn, self.declined = turn, []
        self._agreed = self._agreed[1:] if here.parent and self._agreed[:1] == [here.action] else []
        self.requests = [each for each in self.requests if not self._settles(here, each)]

    def aloud(self, advice: Advice, viewer: str, *, proposed: bool = False) -> Advice:
        """As much of it as the viewer may hear in this position."""
        match, here, speaker = self._match, self._match.history.current, advice.action.actor
        if not self.listens(speaker) or shows_view_of(match, here, viewer, speaker):
            return advice
        return find_brain(match.game.name).aloud(advice, match.seen(here, viewer), proposed)

    @property
    def last_said(self) -> Advice | None:
        return self._said.get(self._match.history.current)

    def plan_left(self, viewer: str) -> tuple[Event, ...]:
        """Of the plan that led here."""
        said = self.last_said
        return self.aloud(said._replace(plan=said.plan[1:]), viewer).plan if said else ()

    def asks(self, viewer: str, pending: Advice | None) -> Iterator[tuple[str, Request]]:
        """Those made of people with each teammate's latest plan, until they are settled or too late."""
        silent = set(self.teammates)
        refused = {find_brain(self._match.game.name).favour(action) for action in self.declined} - {None}
        for said, since in self._sayings(pending):
            if (said.plan or said.asks) and (asker := said.action.actor) in silent:
                silent.remove(asker)
                standing = tuple(
                    ask
                    for ask in said.asks
                    if self._match.is_person(ask.seat)
                    and ask.favour not in refused
                    and not any(ask.urgent or self._settles(each, ask) for each in since)
                )
                told = self.aloud(Advice(said.action, "", (), standing), viewer).asks
                yield from ((asker, ask) for ask in dict.fromkeys(told))

    def _sayings(self, pending: Advice | None) -> Iterator[tuple[Advice, list[Position]]]:
        """The latest first, each with the positions that have come since."""
        since: list[Position] = []
        if pending:
            yield pending, since
        for position in self._match.history.current.ancestry():
            since.append(position)
            if said := self._said.get(position):
                yield said, since

    def _settles(self, position: Position, request: Request) -> bool:
        if position.parent is None:
            return False
        return request.settled(self._match.seen(position, ONLOOKER), position.action)
