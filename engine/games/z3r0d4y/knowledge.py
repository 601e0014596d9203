"""Where the cards that a player has not seen could be: the credentials, the stacks, and others' notes."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Self

from engine.core.events import Event
from engine.core.knowledge import Knowledge, shuffled
from engine.core.values import joined
from engine.games.z3r0d4y.cards import CARD_X, EXTRA_OPERATIONS, HIDDEN, KEYS
from engine.games.z3r0d4y.deduction import Guesser, guess_hack
from engine.games.z3r0d4y.state import Note, Operation, Phase, State


class CardKnowledge(Knowledge[State]):
    def __init__(self, seen: State, seat: str) -> None:
        super().__init__(seen, seat)
        self.stacked_at = {name: (len(seen.notes),) * len(stack) for name, stack in seen.row if stack}
        """For each card of each stack, how many notes had been made when it was put there."""
        self.peeked: dict[int, tuple[str, ...]] = {}
        """By the index of a Victor's note, the stack that it is of, if this seat saw that."""

    def after(self, action: Event, seen: State) -> Self:
        known, before = type(self)(seen, self.seat), self.seen
        for name, times in known.stacked_at.items():
            earlier = self.stacked_at.get(name, ())
            known.stacked_at[name] = earlier + times[len(earlier) :]
        known.peeked = self.peeked | {
            index: stack
            for index, note in enumerate(seen.notes[len(before.notes) :], len(before.notes))
            if note.kind == "victor" and HIDDEN not in (stack := before.stack_on(note.target or ""))
        }
        return known

    def deal(self, rng: Random) -> State:
        state = self.seen
        if state.phase is Phase.OVER:
            return state
        if HIDDEN in state.credentials:
            state = self._with_cards(rng)
        elif HIDDEN in state.pile:
            state = state.replace(pile=self._cards)
        elif self._blank_notes:
            state = state.replace(notes=self._notes(rng, [*self._known_credentials, state.credentials], []))
        if HIDDEN in state.draft:
            among = {Phase.CREDENTIALS: KEYS, Phase.SCRAMBLE: state.pile}.get(state.phase, state.active.hand)
            state = state.replace(draft=_some(among, len(state.draft), rng))
        return state.replace(deck=(*shuffled(self._unseen_operations, rng), *state.deck[state.unseen :]))

    @cached_property
    def _unseen_operations(self) -> list[str]:
        shown = {*self.seen.deck, *(name for name, _ in self.seen.row)}
        return [name for name in EXTRA_OPERATIONS if name not in shown]

    @cached_property
    def _cards(self) -> tuple[str, ...]:
        return KEYS + (CARD_X,) * self.seen.setup.advanced

    @cached_property
    def _guesser(self) -> Guesser:
        return Guesser(self.seen, self.seat)

    @cached_property
    def _known_credentials(self) -> list[tuple[str, ...]]:
        return [note.cards for note in self.seen.notes if note.kind == "scramble"]

    def _with_cards(self, rng: Random) -> State:
        seen = self.seen
        while True:
            history = self._guesser.guess(rng)
            credentials = history[-1]
            pile = shuffled([card for card in self._cards if card not in credentials], rng)
            stacked = [(time, pile.pop()) for times in self.stacked_at.values() for time in times]
            if all(_allows(note, _lying(stacked, at), credentials) for at, note in self._stack_clues):
                break
        cards = [card for _, card in reversed(stacked)]
        row = [
            Operation(each.name, tuple(sorted([cards.pop() for _ in each.stack]))) if each.stack else each
            for each in seen.row
        ]
        notes = self._notes(rng, history, stacked)
        return seen.replace(credentials=credentials, pile=tuple(sorted(pile)), row=tuple(row), notes=notes)

    @cached_property
    def _stack_clues(self) -> list[tuple[int, Note]]:
        """This Hacker's notes from when a card that is still stacked was so already."""
        oldest = min((times[0] for times in self.stacked_at.values()), default=len(self.seen.notes))
        return [
            (at, note)
            for at, note in enumerate(self.seen.notes[oldest:], oldest)
            if note.seat == self.seat and note.target
        ]

    @cached_property
    def _blank_notes(self) -> list[tuple[int, Note, int]]:
        """Each that hides something, with its index and the number of Scrambles before it."""
        found, era = [], 0
        for at, note in enumerate(self.seen.notes):
            if HIDDEN in note.cards or (note.kind == "hack" and note.matches is None):
                found.append((at, note, era))
            era += note.kind == "scramble"
        return found

    def _notes(
        self, rng: Random, history: list[tuple[str, ...]], stacked: list[tuple[int, str]]
    ) -> tuple[Note, ...]:
        """Filled in to fit the `history` of the credentials, so that every seat's deductions hold."""
        notes = list(self.seen.notes)
        for at, note, era in self._blank_notes:
            credentials = history[era]
            if note.kind == "hack":
                notes[at] = guess_hack(note, credentials, self.seen.setup.advanced, rng)
            elif note.kind == "scramble":
                notes[at] = _with(note, credentials)
            else:
                elsewhere = {*credentials, *_lying(stacked, at)}
                among = self.peeked.get(at) or [card for card in self._cards if card not in elsewhere]
                notes[at] = _with(note, _some(among, len(note.cards), rng))
        return tuple(notes)


def _with(note: Note, cards: tuple[str, ...]) -> Note:
    return Note._make((*note[:3], cards, *note[4:]))


def _some(cards: Iterable[str], count: int, rng: Random) -> tuple[str, ...]:
    return joined((), *shuffled(cards, rng)[:count])


def _lying(stacked: list[tuple[int, str]], at: int) -> set[str]:
    """Those that were in their stacks when the note with this index was made."""
    return {card for time, card in stacked if time <= at}


def _allows(note: Note, lying: set[str], credentials: tuple[str, ...]) -> bool:
    """Whether these cards can have lain in stacks when a Hacker saw others, or hacked the pile."""
    if note.kind != "hack":
        return lying.isdisjoint(note.cards)
    unused = {*note.cards}.difference(credentials)
    most = len(unused - lying)
    least = max(0, most - (note.stacked - len(lying)))
    return least - note.protected <= note.amount <= most + note.protected
