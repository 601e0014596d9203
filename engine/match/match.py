"""One game from its deal on: all that changes it, and the journal of everything that was done to it."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import assert_never

from engine.core.events import Event
from engine.core.game import Game
from engine.core.options import Options
from engine.core.registry import find_game
from engine.core.rules import S
from engine.core.words import plain, quoted
from engine.errors import IllegalActionError, SaveError, UnreadableError
from engine.match.annotations import Annotations, Note, read_cause, read_clocks, read_expectations, read_note
from engine.match.chance import fork_dice, read_seed
from engine.match.forks import Offshoot, Redeal, line_of, redeal_at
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
from engine.match.tags import IDENTITY, MOST_TAGS, OPEN_HANDS, RESERVED_KEYS, read_tag

_KEPT = ("seed", OPEN_HANDS)
"""The tags that a fork keeps, besides names. It is another game, with no stakes, no clock and free undo."""


class Match(MatchReader[S]):
    ending: Position[S] | None = None
    """Where the main line first came to an end. That is the game's result, whatever is done later."""
    replaying = False
    """While a reader fills the match, it is for the reader to say which ending stands."""
    torn: str | None = None
    """Says so if the log's last record was cut off, as by a kill. That is no flaw."""
    flaw: str | None = None
    """Why the file that this came from could be read only in part."""
    disputed_result: Ended | None = None
    """What that file records, if the flaw is that the rules now give another result."""
    on_change: Callable[[], None] | None = None

    def __init__(
        self, game: Game[S], options: Options, tags: Mapping[str, str], deal: tuple[Event, ...], state: S
    ) -> None:
        self._begin(game, options, game.players(options), Position(None, deal, state, 0), {})
        for key, value in tags.items():
            self.tags[key] = self.read_tag(key, value)
        self.first_tags = dict(self.tags)

    def _begin(
        self,
        game: Game[S],
        options: Options,
        players: tuple[str, ...],
        start: Position[S],
        tags: dict[str, str],
    ) -> None:
        self.game, self.options, self.players = game, options, players
        self.history, self.annotations = History(start), Annotations()
        self.tags, self.first_tags = tags, tags.copy()
        self._journal: list[tuple[Entry, S]] = []
        self.warnings: list[str] = []
        """What was odd about the file that this came from, though the whole game could be read."""

    @property
    def journal(self) -> list[tuple[Entry, S]]:
        """Everything that was done, each with the state after it. A fork's starts with the line before it."""
        self.check_savable()
        if not self.history.start.depth:
            return self._journal
        past: list[tuple[Entry, S]] = []
        for before, after in pairwise(self.history.start.line()):
            state = before.state
            for event in after.events:
                state = self.game.apply(state, event)
                past.append((Rolled(event) if event.chance else Acted(event), state))
        return past + self._journal

    def check_savable(self) -> None:
        if self.redeal:
            seat = self.redeal.seat
            raise SaveError(f"a fork for {seat} cannot be saved: its past has only what {seat} saw")

    def fork(self, player: str | None = None, *, seed: int | None = None) -> "Match[S]":
        """A separate match at this position. With `player`, all that they cannot see is dealt anew."""
        here, redeal = self.history.current, self.redeal
        tags = {key: value for key, value in self.tags.items() if key in _KEPT or key.endswith("-name")}
        if seed is not None or player is not None:
            tags["seed"] = read_seed(seed)
        late = self.out_of_time(here)
        source = here.parent if late and here.parent else here
        state = source.state
        if player is not None:
            redeal = redeal_at(self.game, source, self.read_viewer(player), self.hands_opened, redeal)
            state = redeal.knowledge.deal(fork_dice(tags["seed"]))
        fork: Match[S] = Match.__new__(Match)
        fork._begin(self.game, self.options, self.players, Offshoot(self.game, source, state, redeal), tags)
        fork.redeal = redeal
        if late:
            fork.edit(Flagged(late))
            fork.play(here.action)
        elif forfeit := self.annotations.forfeits.get(here.number):
            # The cause may quote an action, and so a card that is still hidden.
            fork.forfeit(forfeit[0], "" if redeal else forfeit[1])
        elif not state.mover:
            fork._changed()
        return fork

    def hint(self, level: str = "hard", *, seed: int = 0) -> str:
        """The computer's action, in notation. It sees only what the player to move does."""
        from engine.ai.advice import hint  # It is built on this module.

        return hint(self, level, seed)

    def text(self, player: str | None = None) -> str:
        """The game as `convert` writes it, or the line to this position as that player has seen it."""
        from engine.storage.text import write_text  # It is built on this module.

        return write_text(self, None, self.read_viewer(player), variations=None if player is None else False)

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
            self._journal.append((entry, state))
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
        self._journal.append((entry, self.state))
        self._changed()

    def __reduce__(self) -> tuple[object, ...]:
        """A copy replays the journal, since a long line of positions is too deep to copy by recursion."""
        start = [(position.events, position.state) for position in self.history.start.line()]
        game = self.game.name, self.game.rules_version
        return _rebuilt, (*game, self.options, self.first_tags, start, self.redeal, self._journal, self.flaw)


def _rebuilt(
    name: str,
    rules: int,
    options: Options,
    tags: dict[str, str],
    start: list[tuple[tuple[Event, ...], S]],
    redeal: Redeal[S] | None,
    journal: list[tuple[Entry, S]],
    flaw: str | None,
) -> Match[S]:
    game, steps, parent = find_game(name).under_rules(rules), [], None
    match: Match[S] = Match.__new__(Match)
    match._begin(game, options, game.players(options), line_of(start), dict(tags))
    match.redeal = redeal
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
