"""One game from its deal on: all that changes it, and the journal of everything that was done to it."""

from collections.abc import Callable, Mapping
from typing import assert_never

from engine.core.events import Event
from engine.core.game import Game
from engine.core.options import Options
from engine.core.registry import find_game
from engine.core.rules import S
from engine.core.words import plain, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.annotations import Note, read_cause, read_clocks, read_expectations, read_note
from engine.match.history import History, Position
from engine.match.journal import (
    Acted,
    Branched,
    Clocked,
    Edit,
    Ended,
    Entry,
    Expected,
    Flagged,
    Forfeited,
    MadeMain,
    Noted,
    Redid,
    Removed,
    Restored,
    Rolled,
    Tagged,
    TookBack,
    Undid,
    WentTo,
)
from engine.match.match_reader import MatchReader
from engine.match.results import result_in_words
from engine.match.steps import read_action, steps_from
from engine.match.tags import IDENTITY, MOST_TAGS, RESERVED_KEYS, read_tag


class Match(MatchReader[S]):
    def __init__(
        self, game: Game[S], options: Options, tags: Mapping[str, str], deal: tuple[Event, ...], state: S
    ) -> None:
        super().__init__(game, options, History(deal, state))
        for key, value in tags.items():
            self.tags[key] = self.read_tag(key, value)
        self.first_tags = dict(self.tags)
        self.journal: list[tuple[Entry, S]] = []
        """Everything that was done, each with the state after it."""
        self.ending: Position[S] | None = None
        """Where the main line first came to an end. That is the game's result, whatever is done later."""
        self.replaying = False
        """While a reader fills the match, it is for the reader to say which ending stands."""
        self.torn: str | None = None
        """Says so if the log's last record was cut off, as by a kill. That is no flaw."""
        self.flaw: str | None = None
        """Why the file that this came from could be read only in part."""
        self.disputed_result: Ended | None = None
        """What that file records, if the flaw is that the rules now give another result."""
        self.warnings: list[str] = []
        """What was odd about that file, though the whole game could be read."""
        self.on_change: Callable[[], None] | None = None

    def play(self, action: Event | str) -> None:
        """Take an action, given as an event or in notation, and roll whatever chance it calls for."""
        self.add(self._steps(self.history.current, action))

    def branch(self, position: Position[S], action: Event | str) -> Position[S]:
        """Take an action from any position, and leave the current one and the main line where they are."""
        steps = self._steps(self.history.find(position.number), action)
        events = tuple(event for event, _ in steps)
        known = (child for child in self.history.children(position) if child.events == events)
        return next(known, None) or self.add(steps, position)

    def _steps(self, here: Position[S], action: Event | str) -> list[tuple[Event, S]]:
        event = read_action(self.game, action, here.state.mover or self.players[0])
        if here.number in self.annotations.forfeits:
            raise IllegalActionError("the game is over")
        return steps_from(self.game, self.history, here, event, self.tags.get("seed"))

    def add(self, steps: list[tuple[Event, S]], parent: Position[S] | None = None) -> Position[S]:
        """Record an action and its chance events, each with the state that the rules gave for it.

        With a `parent`, which must not be in a deleted variation, they branch off from there.
        """
        parent = parent and self.history.find(parent.number)
        events: tuple[Event, ...] = ()
        for event, state in steps:
            entry = Rolled(event) if events else Branched(parent.number, event) if parent else Acted(event)
            self.journal.append((entry, state))
            events += (event,)
        if parent:
            added = self.history.branch(parent, events, state)
        else:
            self.history.add(events, state)
            added = self.history.current
        self._changed()
        return added

    def forfeit(self, seat: str, cause: str) -> None:
        self.edit(Forfeited(self.read_seat(seat), read_cause(cause)))

    def settle(self, position: Position[S]) -> None:
        """Put this ending on record as the game's result."""
        self.edit(self._result_at(position))

    def _result_at(self, position: Position[S]) -> Ended:
        if (outcome := self.outcome_at(position)) is None:
            raise IllegalActionError(f"the game is not over in position {position.number}")
        return Ended(position.number, *outcome, dict(self.game.scores(position.state)))

    def _accept(self, result: Ended) -> None:
        if self.ending:
            raise IllegalActionError("the game has a result already")
        position = self.history.find(result.position)
        if (found := self._result_at(position)) != result:
            recorded, now = result_in_words(result), result_in_words(found)
            raise IllegalActionError(f"it records that {recorded}, but the rules now find that {now}")
        self.ending = position

    def _changed(self) -> None:
        if self.ending is None and self.finished and not self.replaying:
            # It tells of both changes at once, so that they are saved as one.
            self.settle(self.history.main)
        elif self.on_change:
            self.on_change()

    def undo(self) -> None:
        self.edit(Undid())

    def redo(self) -> None:
        self.edit(Redid())

    def go_to(self, number: int) -> None:
        self.edit(WentTo(number))

    def make_main(self, number: int) -> None:
        self.edit(MadeMain(number))

    def set_tag(self, key: str, value: str) -> None:
        self.edit(Tagged(key, self.read_tag(key, value)))

    def read_tag(self, key: str, value: str) -> str:
        game = self.game
        taken = (*RESERVED_KEYS, *game.seats, *self.options, *(verb.kind.chance for verb in game.verbs))
        if key in taken or key != plain(key):
            raise UnreadableError(f"{quoted(key)} cannot be the name of a tag")
        if key not in (*self.tags, *IDENTITY) and len(self.tags.keys() - IDENTITY) == MOST_TAGS:
            raise UnreadableError(f"a game can have no more than {MOST_TAGS} tags")
        if key == "clock" and not game.resignation(self.history.root.state, self.players[0]):
            raise UnreadableError(f"{game.title} cannot be played with a clock: nobody can lose it on time")
        return read_tag(key, value, self.players, game.levels)

    def annotate(self, position: Position[S], note: Note) -> None:
        """In place of any note that is there."""
        if note != self.note(position):
            self.edit(Noted(position.number, self._read_note(position.number, note)))

    def _read_note(self, number: int, note: Note) -> Note:
        return read_note(note, self.game.places, on_the_deal=self.history.find(number).parent is None)

    def edit(self, entry: Edit) -> None:
        match entry:
            case Undid():
                if reason := self.undo_refusal(self.history.current):
                    raise IllegalActionError(reason)
                self.history.undo()
            case Redid():
                self.history.redo()
            case WentTo(number):
                self.history.go_to(number)
            case MadeMain(number):
                reason = self.rewind_refusal
                if reason and self.history.find(number) is not self.history.main:
                    raise IllegalActionError(reason)
                self.history.make_main(number)
            case Tagged(key, value):
                self.tags[key] = self.read_tag(key, value)
            case Removed(number):
                if self.ending and self.history.find(number) in self.ending.ancestry():
                    raise IllegalActionError("the line that gave the game its result cannot be deleted")
                self.history.remove(number)
            case Restored(number):
                self.history.restore(number)
            case Noted(number, note):
                self.annotations.notes[number] = self._read_note(number, note)
            case Expected(number, lines):
                self.annotations.expectations[self.history.find(number).number] = read_expectations(lines)
                self.annotations.expectation_lines.pop(number, None)
            case Clocked(left):
                reading = read_clocks(left, len(self.players))
                self.annotations.clocks.setdefault(self.history.current.number, []).append(reading)
            case Flagged(seat):
                self.annotations.flags[self.history.current.number] = self.read_seat(seat)
            case TookBack(seat):
                seat = self.read_seat(seat)
                self.annotations.takebacks.setdefault(self.history.current.number, []).append(seat)
            case Forfeited(seat, cause):
                if not self.to_move:
                    raise IllegalActionError("the game is over")
                self.annotations.forfeits[self.history.current.number] = (
                    self.read_seat(seat),
                    read_cause(cause),
                )
            case Ended():
                self._accept(entry)
            case _:
                assert_never(entry)
        self.journal.append((entry, self.state))
        self._changed()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy replays the journal, since a long line of positions is too deep to copy by recursion."""
        root = self.history.root
        start = (
            self.game.name,
            self.game.rules_version,
            self.options,
            self.first_tags,
            root.events,
            root.state,
        )
        return _rebuilt, (*start, self.journal, self.flaw)


def _rebuilt(
    name: str,
    rules: int,
    options: Options,
    tags: Mapping[str, str],
    deal: tuple[Event, ...],
    state: S,
    journal: list[tuple[Entry, S]],
    flaw: str | None,
) -> Match[S]:
    match, steps, parent = Match(find_game(name).under_rules(rules), options, tags, deal, state), [], None
    match.replaying = True
    for entry, after in journal:
        if not isinstance(entry, Acted | Branched | Rolled):
            match.edit(entry)
            continue
        if isinstance(entry, Branched):
            parent = match.history.find(entry.position)
        steps.append((entry.event, after))
        if not after.chance_due:
            match.add(steps, parent)
            steps, parent = [], None
    match.replaying, match.flaw = False, flaw
    return match
