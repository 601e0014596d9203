"""A crash as a game in text, whose `crash-N` headers say what was being tried in its last position."""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import count, takewhile
from traceback import format_exception_only
from typing import NamedTuple

from engine.ai.advice import advise, interjection, read_request, write_request
from engine.ai.analysis import best_turns, loss_of
from engine.ai.brain import find_brain
from engine.ai.talk import NO_WISHES, Wishes
from engine.core.events import Event
from engine.core.game import EVERYTHING, ONLOOKER
from engine.core.words import printable, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.history import Position
from engine.match.match import Match
from engine.match.steps import steps_from
from engine.match.tags import CRASH, LONGEST_TEXT, is_crash_tag
from engine.match.view import seat_view
from engine.storage.text import write_text

PLAY, ADVISE, INTERJECT, BEST_TURNS, ASSESS = TASKS = ("play", "advise", "interject", "best-turns", "assess")


class Attempt(NamedTuple):
    """An action that was put to the rules, or a question that was put to the computer."""

    task: str
    seat: str
    action: Event | None = None
    level: str | None = None
    seed: int | None = None
    wishes: Wishes = NO_WISHES

    def lines(self) -> Iterator[str]:
        """One for itself and one for each wish, since a header is short."""
        fields = {"action": self.action and self.action.line, "level": self.level, "seed": self.seed}
        yield _line(self.task, {"seat": self.seat} | {k: v for k, v in fields.items() if v is not None})
        for action in self.wishes.declined:
            yield _line("declined", {"action": action.line})
        for request in self.wishes.requests:
            yield _line("request", write_request(request))


def _line(word: str, fields: dict[str, object]) -> str:
    return f"{word} {json.dumps(fields, default=lambda event: {'action': event.line})}"


def headline(error: Exception) -> str:
    line = format_exception_only(error)[0].strip().partition("\n")[0]
    return line.removeprefix(f"{type(error).__module__}.")


def without_crash(tags: Mapping[str, str]) -> dict[str, str]:
    """A report's headers are about its last position, and so must not follow the game to another."""
    return {key: value for key, value in tags.items() if not is_crash_tag(key)}


def crash_text(match: Match, position: Position, error: str, attempts: Sequence[Attempt]) -> str:
    lines = (line for attempt in attempts for line in attempt.lines())
    told = copy(match)
    told.tags = without_crash(match.tags)
    told.tags[CRASH] = printable(error)[:LONGEST_TEXT]
    told.tags |= {f"{CRASH}-{number}": line for number, line in enumerate(lines, 1)}
    return write_text(told, position, EVERYTHING)


def attempts_in(match: Match) -> list[Attempt]:
    attempts: list[Attempt] = []
    for key in takewhile(match.tags.__contains__, (f"{CRASH}-{number}" for number in count(1))):
        try:
            _read(match, match.tags[key], attempts)
        except (ValueError, TypeError, LookupError, AttributeError):
            raise UnreadableError(f"the header '{key}:' cannot be read: {quoted(match.tags[key])}") from None
    return attempts


def _read(match: Match, line: str, attempts: list[Attempt]) -> None:
    word, _, rest = line.partition(" ")
    fields, game = json.loads(rest), match.game
    if word in TASKS:
        action = game.parse(fields.pop("action")) if "action" in fields or word == PLAY else None
        attempts.append(Attempt(word, match.read_seat(fields.pop("seat")), action, **fields))
        return
    wishes = attempts[-1].wishes
    if word == "declined":
        wishes = wishes.replace(declined=(*wishes.declined, game.parse(fields["action"])))
    else:
        wishes = wishes.replace(requests=(*wishes.requests, read_request(game, fields)))
    attempts[-1] = attempts[-1]._replace(wishes=wishes)


def try_again(match: Match) -> None:
    """Do what a report says was being done, and raise whatever that raises. Other games are left alone."""
    if CRASH not in match.tags:
        return
    look_at(match, match.history.current)
    for attempt in attempts_in(match):
        try_attempt(match, match.history.current, attempt)


def look_at(match: Match, here: Position) -> None:
    """Ask the rules all that a table asks of a position."""
    for viewer in (EVERYTHING, ONLOOKER, *match.players):
        match.seen_as_json(here, viewer)
    for player in match.players:
        match.game.interjections(here.state, player)


def try_attempt(match: Match, here: Position, attempt: Attempt) -> None:
    task, seat, action, level, seed, wishes = attempt
    if task == PLAY:
        # To refuse the action, with a reason, is a way of mending the fault too.
        if action and not match.game.refusal(here.state, action):
            events, states = zip(
                *steps_from(match.game, match.history, here, action, match.tags.get("seed")), strict=True
            )
            match.seen_as_json(Position(here, events, states[-1], len(match.history.positions)), EVERYTHING)
            if match.game.outcome(states[-1]):
                match.game.scores(states[-1])
        return
    view, advice = seat_view(match, here, seat or ONLOOKER), None
    if task == ADVISE:
        advice = advise(view, level or "", seed or 0, wishes)
    elif task == INTERJECT:
        advice = interjection([(view, level or "", wishes)])
    elif task == BEST_TURNS:
        best_turns(view)
    else:
        loss_of(view, action, seat_view(match, here, action.actor) if action else None)
        find_brain(view.game).win_chance.chances(here.state)
    if advice and (reason := match.game.refusal(here.state, advice.action)):
        raise IllegalActionError(f"the computer chose '{advice.action.line}', which is refused: {reason}")
