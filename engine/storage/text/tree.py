"""Growing a match from the lines of a text: its events, its variations and its notes."""

import re
from dataclasses import dataclass, field
from typing import Any

from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.words import listed, number, plain, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.annotations import LONGEST_COMMENT, Arrow, Note, read_expectations, read_note
from engine.match.clock import read_time
from engine.match.history import Position
from engine.match.journal import Clocked, Expected, Flagged, Forfeited, TookBack
from engine.match.match import Match
from engine.match.tags import RULES_VERSION
from engine.storage.text.lines import blaming
from engine.storage.text.quoting import read_comment, read_value

INSTEAD, ONWARD, END = VARIATION_WORDS = ("instead", "onward", "end")
TOOK_BACK, FORFEITED, FIRST_ENDING = TRACES = ("took-back", "forfeited", "first-ending")
"""Lines that follow the deal. Above it, these are tags like any other."""
HERE = "here"


@dataclass
class Draft:
    """What has been said about one position so far."""

    comments: list[str] = field(default_factory=list)
    length: int = -1
    mark: str = ""
    arrows: tuple[Arrow, ...] = ()
    expectations: tuple[str, ...] = ()
    expectation_lines: tuple[int, ...] = ()

    def add_comment(self, comment: str) -> None:
        self.comments.append(comment)
        self.length += len(comment) + 1
        if self.length > LONGEST_COMMENT:
            raise UnreadableError(f"a comment is longer than {LONGEST_COMMENT:,} characters: shorten it")


class Tree:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._options: dict[str, str] = {}
        self._tags: dict[str, str] = {}
        self.state: Any = None
        self._match: Match[Any] | None = None
        self._steps: list[tuple[Event, Any]] = []
        self._here: Position[Any] | None = None
        self._open: list[tuple[int, Position[Any]]] = []
        """For each open variation, its line, and the position to go back to."""
        self._coming: Draft | None = Draft()
        """For an incomplete position: the deal, a variation's first, or one before a shuffle."""
        self._drafts: dict[Position[Any], Draft] = {}
        self._changed: dict[Position[Any], Draft] = {}
        self._ending: Position[Any] | None = None

    def start(self, options: dict[str, str], tags: dict[str, str]) -> None:
        self._options, self._tags = options, dict(tags)
        version = number(self._tags.pop(RULES_VERSION, "1"), "a version of the rules")
        self._game = self._game.under_rules(version)
        self.state = self._game.start(options)

    def after(self, event: Event) -> Any:
        due = self.state.chance_due
        if due and event.actor != due:
            raise IllegalActionError(f"a '{due}:' line is due before {quoted(event.line)}")
        try:
            return self._game.apply(self.state, event)
        except IllegalActionError as error:
            raise IllegalActionError(f"{quoted(event.line)} is not allowed: {error}") from None

    def take_event(self, event: Event, mark: str) -> None:
        self.state = self.after(event)
        self._steps.append((event, self.state))
        if mark or self.state.chance_due:
            self._coming = self._coming or Draft()
            self._coming.mark = mark or self._coming.mark
        if self.state.chance_due:
            return
        if self._match:
            self._here = self._match.add(self._steps, self._here if self._open else None)
        else:
            deal = tuple(event for event, _ in self._steps)
            self._match = Match(self._game, self._options, self._tags, deal, self.state)
            self._here = self._match.history.root
            self._match.replaying = True
        coming, self._coming, self._steps = self._coming, None, []
        if coming:
            # A variation may repeat a step, which then has the notes of both.
            draft = self._draft()
            draft.mark = coming.mark or draft.mark
            for comment in coming.comments:
                draft.add_comment(comment)
            self._add(draft, coming.arrows, coming.expectations)
            draft.expectation_lines += coming.expectation_lines

    def _draft(self) -> Draft:
        if self._coming or self._here is None:
            return self._coming or Draft()
        self._changed[self._here] = self._drafts.setdefault(self._here, Draft())
        return self._changed[self._here]

    def take_comment(self, number: int, text: str | None) -> None:
        if text is not None:
            with blaming(number):
                self._draft().add_comment(read_comment(text)[0])

    def take_arrows(self, text: str) -> None:
        words = re.sub(" ?(?:-?>|→) ?", ">", plain(text.replace(",", " "))).split()
        ends = (word.partition(">") for word in words)
        self._add(self._draft(), tuple(Arrow(start, end if to else start) for start, to, end in ends), ())

    def take_expectation(self, number: int, text: str) -> None:
        if self._open and self._coming and not self._steps:
            raise UnreadableError("a variation starts with an action, and an 'expect:' line comes after it")
        draft = self._draft()
        self._add(draft, (), (text,))
        draft.expectation_lines += (number,)

    def take_clocks(self, text: str) -> None:
        self._record_here(
            "clocks", *(Clocked(tuple(map(read_time, each.split()))) for each in text.split(","))
        )

    def take_flag(self, seat: str) -> None:
        self._record_here("out-of-time", Flagged(plain(seat)))

    def take_trace(self, key: str, text: str) -> str | None:
        """Returns the line's comment."""
        value, comment = read_value(text)
        if key == TOOK_BACK:
            self._record_here(key, TookBack(plain(value)))
        elif key == FORFEITED:
            seat, *rest = text.split(maxsplit=1) or [""]
            cause, comment = read_value("".join(rest))
            self._record_here(key, Forfeited(plain(seat), cause))
        else:
            self._mark_ending(plain(value))
        return comment

    def _mark_ending(self, word: str) -> None:
        match, here = self._reached(FIRST_ENDING)
        if word != HERE:
            raise UnreadableError(f"{FIRST_ENDING} must be {HERE}, not {quoted(word)}")
        if match.outcome_at(here) is None:
            raise UnreadableError(f"'{FIRST_ENDING}:' stands where the game is not over")
        if self._ending not in (None, here):
            raise UnreadableError(f"a game has only one '{FIRST_ENDING}:' line")
        self._ending = here

    def _reached(self, key: str) -> tuple[Match[Any], Position[Any]]:
        if self._match is None or self._here is None or self._coming:
            advice = "" if key in TRACES else "; the header is 'clock: 5+3'"
            raise UnreadableError(f"'{key}:' comes after the deal or an action{advice}")
        return self._match, self._here

    def _record_here(self, key: str, *entries: Clocked | Flagged | TookBack | Forfeited) -> None:
        """These records speak of the current position, which in a variation is elsewhere."""
        match, here = self._reached(key)
        current = match.history.current
        if here is not current:
            match.go_to(here.number)
        try:
            for entry in entries:
                match.edit(entry)
        finally:
            if here is not current:
                match.go_to(current.number)

    def _add(self, draft: Draft, arrows: tuple[Arrow, ...], expectations: tuple[str, ...]) -> None:
        note = read_note(Note(arrows=draft.arrows + arrows), self._game.places, on_the_deal=False)
        draft.arrows, draft.expectations = note.arrows, read_expectations(draft.expectations + expectations)

    def take_variation(self, number: int, word: str) -> None:
        if word not in VARIATION_WORDS:
            raise UnreadableError(f"variation must be {listed(VARIATION_WORDS)}, not {quoted(word)}")
        if self._here is None or self._steps:
            raise UnreadableError("a variation cannot start or end where a shuffle is due")
        if self._coming:
            raise UnreadableError(f"the variation on line {self._open[-1][0]} has no action")
        if word == END:
            if not self._open:
                raise UnreadableError("there is no variation to end")
            _, self._here = self._open.pop()
        else:
            if (start := self._here.parent if word == INSTEAD else self._here) is None:
                raise UnreadableError("there is no action above for this variation to replace")
            self._open.append((number, self._here))
            self._here, self._coming = start, Draft()
        self.state = self._here.state

    def finish(self, number: int) -> Match[Any]:
        with blaming(number):
            if self._steps or self._match is None:
                raise UnreadableError(f"the text ends where a '{self.state.chance_due}:' line is due")
        if self._open:
            with blaming(self._open[-1][0]):
                raise UnreadableError(f"this variation has no 'variation: {END}' line")
        self._complete(self._match)
        return self._match

    def so_far(self) -> tuple[Match[Any], Position[Any]] | None:
        """Once the deal is read: the game, however unfinished its text, and where the reading stands."""
        if self._match is None or self._here is None:
            return None
        self._complete(self._match)
        return self._match, self._here

    def _complete(self, match: Match[Any]) -> None:
        if match.ending is None and (self._ending or match.finished):
            match.settle(self._ending or match.history.main)
        match.replaying = False
        for position, draft in self._changed.items():
            match.annotate(position, Note("\n".join(draft.comments), draft.mark, draft.arrows))
            if draft.expectations:
                match.edit(Expected(position.number, draft.expectations))
                match.annotations.expectation_lines[position.number] = draft.expectation_lines
        self._changed = {}
