"""Where the cards that a player has not seen could be: the credentials, the stacks, and others' notes."""

from functools import cached_property
from random import Random
from typing import Self

from engine.core.events import Event
from engine.core.knowledge import Knowledge, shuffled
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, EXTRA_OPERATIONS, HIDDEN, KEYS
from engine.games.z3r0d4y.deduction import Guesser, guess_cards, guess_hack
from engine.games.z3r0d4y.state import Note, Operation, Phase, State


class CardKnowledge(Knowledge[State]):
    def __init__(self, seen: State, seat: str, clues: "_Clues | None" = None) -> None:
        super().__init__(seen, seat)
        self._clues = clues or _Clues(seen, seat)

    @staticmethod
    def needs_memory(seen: State, seat: str) -> bool:
        if seat == ADMIN:
            return any(note.kind == "victor" for note in seen.notes)
        return any(stack for _, stack in seen.row)

    def after(self, action: Event, seen: State) -> Self:
        before, clues = self.seen, self._clues
        if _evidence(seen) != _evidence(before) or Phase.SCRAMBLE in (before.phase, seen.phase):
            clues = clues.after(before, seen)
        return type(self)(seen, self.seat, clues)

    def deal(self, rng: Random) -> State:
        state, clues = self.seen, self._clues
        if state.phase is Phase.OVER:
            return state
        if HIDDEN in state.credentials:
            state = clues.with_cards(state, rng)
        elif HIDDEN in state.pile:
            state = state.replace(pile=clues.cards)
        elif clues.blank_notes:
            state = state.replace(notes=clues.notes(rng, clues.known_credentials, []))
        if HIDDEN in state.draft:
            among = {Phase.CREDENTIALS: KEYS, Phase.SCRAMBLE: state.pile}.get(state.phase, state.active.hand)
            state = state.replace(draft=guess_cards(among, len(state.draft), rng))
        return state.replace(deck=(*shuffled(clues.unseen_operations, rng), *state.deck[state.unseen :]))


def _evidence(seen: State) -> object:
    return seen.notes, seen.row, seen.deck, seen.credentials


class _Clues:
    """What follows from a view's `_evidence`. Few actions change that, so many positions share one."""

    def __init__(self, seen: State, seat: str) -> None:
        self.seen, self.seat = seen, seat
        self.stacked_at = {name: (len(seen.notes),) * len(stack) for name, stack in seen.row if stack}
        """For each card of each stack, how many notes had been made when it was put there."""
        self.peeked: dict[int, tuple[str, ...]] = {}
        """By the index of a Victor's note, the stack that it is of, if this seat saw that."""
        self._guesser: Guesser | None = None

    def after(self, before: State, seen: State) -> "_Clues":
        clues = _Clues(seen, self.seat)
        for name, times in clues.stacked_at.items():
            earlier = self.stacked_at.get(name, ())
            clues.stacked_at[name] = earlier + times[len(earlier) :]
        clues.peeked = self.peeked | {
            index: stack
            for index, note in enumerate(seen.notes[len(before.notes) :], len(before.notes))
            if note.kind == "victor" and HIDDEN not in (stack := before.stack_on(note.target or ""))
        }
        if seen.notes == before.notes and Phase.SCRAMBLE not in (before.phase, seen.phase):
            clues._guesser = self._guesser
        return clues

    @cached_property
    def unseen_operations(self) -> list[str]:
        shown = {*self.seen.deck, *(name for name, _ in self.seen.row)}
        return [name for name in EXTRA_OPERATIONS if name not in shown]

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return KEYS + (CARD_X,) * self.seen.setup.advanced

    @cached_property
    def known_credentials(self) -> list[frozenset[str]]:
        earlier = [note.cards for note in self.seen.notes if note.kind == "scramble"]
        return [frozenset(cards) for cards in (*earlier, self.seen.credentials)]

    @cached_property
    def _times(self) -> list[int]:
        return [time for times in self.stacked_at.values() for time in times]

    def with_cards(self, seen: State, rng: Random) -> State:
        times = self._times
        guesser = self._guesser = self._guesser or Guesser(seen, self.seat)
        while True:
            history = guesser.guess(rng)
            credentials = history[-1]
            pile = [card for card in self.cards if card not in credentials]
            stacked = [(time, pile.pop(int(rng.random() * len(pile)))) for time in times]
            for at, note in self._stack_clues:
                if not _allows(note, _lying(stacked, at), credentials):
                    break
            else:
                break
        row = seen.row
        if stacked:
            cards = [card for _, card in reversed(stacked)]
            row = tuple([_refilled(each, cards) if each.stack else each for each in row])
        notes = self.notes(rng, history, stacked) if self.blank_notes else seen.notes
        return seen.replace(credentials=tuple(sorted(credentials)), pile=tuple(pile), row=row, notes=notes)

    @cached_property
    def _stack_clues(self) -> list[tuple[int, Note]]:
        """This Hacker's notes from when a card that is still stacked was so already."""
        oldest = min(self._times, default=len(self.seen.notes))
        return [
            (at, note)
            for at, note in enumerate(self.seen.notes[oldest:], oldest)
            if note.seat == self.seat and note.target
        ]

    @cached_property
    def blank_notes(self) -> list[tuple[int, Note, int]]:
        """Each that hides something, with its index and the number of Scrambles before it."""
        found, era = [], 0
        for at, note in enumerate(self.seen.notes):
            if HIDDEN in note.cards or (note.kind == "hack" and note.matches is None):
                found.append((at, note, era))
            era += note.kind == "scramble"
        return found

    def notes(
        self, rng: Random, history: list[frozenset[str]], stacked: list[tuple[int, str]]
    ) -> tuple[Note, ...]:
        """Filled in to fit the `history` of the credentials, so that every seat's deductions hold."""
        notes, oldest = list(self.seen.notes), min(self._times, default=len(self.seen.notes))
        for at, note, era in self.blank_notes:
            kind, number, seat, cards, amount, target, protected, matches, hand, count = note
            if kind == "hack":
                cards, matches = guess_hack(note, history[era], self.seen.setup.advanced, rng)
            elif kind == "scramble":
                cards = tuple(sorted(history[era]))
            else:
                elsewhere = history[era] if at < oldest else history[era] | _lying(stacked, at)
                cards = guess_cards(self.peeked.get(at, self.cards), len(cards), rng, elsewhere)
            notes[at] = Note(kind, number, seat, cards, amount, target, protected, matches, hand, count)
        return tuple(notes)


def _refilled(operation: Operation, cards: list[str]) -> Operation:
    """From the end of the cards."""
    return Operation(operation.name, tuple(sorted([cards.pop() for _ in operation.stack])))


def _lying(stacked: list[tuple[int, str]], at: int) -> set[str]:
    """Those that were in their stacks when the note with this index was made."""
    return {card for time, card in stacked if time <= at}


def _allows(note: Note, lying: set[str], credentials: frozenset[str]) -> bool:
    """Whether these cards can have lain in stacks when a Hacker saw others, or hacked the pile."""
    if note.kind != "hack":
        return lying.isdisjoint(note.cards)
    unused = {*note.cards}.difference(credentials)
    most = len(unused - lying)
    least = max(0, most - (note.stacked - len(lying)))
    return least - note.protected <= note.amount <= most + note.protected
