"""Undo and redo as people mean them: over what happened by itself, to a person's own action, by consent."""

from collections.abc import Iterator

from engine.core.events import Event
from engine.errors import IllegalActionError
from engine.live.pauses import was_answered_for
from engine.live.seats import person_in
from engine.live.views import Offer, Takeback
from engine.match.history import Position
from engine.match.journal import TookBack
from engine.match.match import Match
from engine.match.tags import CONSENT


def _by_a_person(match: Match, position: Position) -> bool:
    return match.is_person(position.action.actor) and not was_answered_for(match, position)


def _undone(match: Match) -> list[Position]:
    """The positions to leave, back to and including a person's last action. Empty if they have none."""
    left = []
    for position in match.history.current.ancestry():
        left.append(position)
        if position.parent and _by_a_person(match, position):
            return left
    return []


def undo_offer(match: Match, ahead: Position | None) -> Offer:
    """`ahead` is the table in the pause before a draw, whose action is not in the log yet."""
    if ahead:
        return Offer(ahead.action.actor, None)
    here, undone = match.history.current, _undone(match)
    if not undone:
        return Offer(None, "there is nothing to undo")
    reason = next(filter(None, map(match.undo_refusal, undone)), None)
    if here is match.history.main and match.out_of_time(here):
        reason = "a loss on time cannot be undone"
    if here.number in match.annotations.forfeits:
        reason = "a forfeit cannot be undone"
    return Offer(undone[-1].action.actor, reason)


def redo_offer(match: Match, ahead: Position | None) -> Offer:
    following = None if ahead else match.history.latest(match.history.current)
    no_undo = None if ahead or match.finished else match.rewind_refusal
    seat = following.action.actor if following and match.is_person(following.action.actor) else None
    return Offer(seat, no_undo or (None if following else "there is nothing to redo"))


def must_agree(match: Match, asker: str, actor: str) -> tuple[str, ...]:
    """One seat for each other person who has a say. Whoever took the action always has."""
    seats = match.people if match.undo_mode == CONSENT and not match.studying else [actor]
    others = {person_in(match, seat): seat for seat in seats}
    others.pop(person_in(match, asker), None)
    return tuple(others.values())


def undo(match: Match, asker: str) -> None:
    for position in _undone(match):
        if _revealed(match, position):
            match.edit(TookBack(asker))
        match.undo()


def play_from(match: Match, position: Position) -> None:
    """Move the saved position. To leave a reveal behind is to take it back, as much as by undo."""
    _trace(match, _left_behind(match.history.current, position))
    if match.history.current is not position:
        match.go_to(position.number)


def promote(match: Match, end: Position) -> None:
    """Make that the main line, with the same trace."""
    left = _left_behind(match.history.current, end)
    told = {*left, *(match.history.positions[number] for number in match.annotations.takebacks)}
    _trace(match, left + [each for each in _left_behind(match.history.main, end) if each not in told])
    match.make_main(end.number)


def _left_behind(start: Position, end: Position) -> list[Position]:
    kept = set(end.ancestry())
    return [each for each in start.ancestry() if each not in kept]


def _trace(match: Match, left: list[Position]) -> None:
    """Away from the table nobody asks by name, so it is put down to whoever acted, or the first person."""
    seats = match.people
    for position in left if seats else ():
        if _revealed(match, position):
            match.go_to(position.number)
            match.edit(TookBack(position.action.actor if position.action.actor in seats else seats[0]))


def redo(match: Match) -> None:
    match.redo()
    while (following := match.history.latest(match.history.current)) and not _by_a_person(match, following):
        match.redo()


def unpick(match: Match, pick: Event, earliest: Position) -> None:
    """Only among a seat's latest actions since `earliest`, and only while none has revealed anything."""
    later: list[Event] = []
    for position in match.history.current.ancestry():
        if position is earliest or position.action.actor != pick.actor or _revealed(match, position):
            break
        if reason := match.undo_refusal(position):
            raise IllegalActionError(reason)
        if position.parent and position.action == pick:
            state = position.parent.state
            for action in later:  # Tried first, so that a refusal changes nothing.
                state = match.game.apply(state, action)
            for _ in range(len(later) + 1):
                match.undo()
            for action in later:
                match.play(action)
            return
        later.insert(0, position.action)
    raise IllegalActionError("that pick can no longer be taken back")


def takebacks(match: Match, viewer: str) -> Iterator[Takeback]:
    for number, seats in match.annotations.takebacks.items():
        position = match.history.positions[number]
        for seat in seats:
            yield Takeback(seat, position.depth - 1, match.seen_events(position, viewer)[0].line)


def _revealed(match: Match, position: Position) -> bool:
    return position.parent is not None and match.game.reveals(position.parent.state, position.state)
