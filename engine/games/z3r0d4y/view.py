"""Who sees what."""

from functools import lru_cache

from engine.core.events import Event
from engine.core.game import Privacy
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, HIDDEN
from engine.games.z3r0d4y.state import Note, Operation, Phase, State

_SECRET = (Phase.CREDENTIALS, Phase.SCRAMBLE, Phase.KEYS, Phase.PROTECT)
"""No other decision needs a secret, since a card can be stacked face down."""


def _face_down(cards: tuple[str, ...]) -> tuple[str, ...]:
    return (HIDDEN,) * len(cards)


def _note_for(note: Note, player: str) -> Note:
    if player == ADMIN and note.kind != "victor":
        return note
    cards = note.cards if note.seat == player else _face_down(note.cards)
    return note._replace(cards=cards, matches=None if note.protected else note.matches)


@lru_cache(maxsize=64)
def _notes_for(notes: tuple[Note, ...], player: str) -> tuple[Note, ...]:
    """Few actions add a note."""
    return tuple(_note_for(note, player) for note in notes)


@lru_cache(maxsize=64)
def _stacks_face_down(row: tuple[Operation, ...]) -> tuple[Operation, ...]:
    return tuple(Operation(name, _face_down(stack)) for name, stack in row)


def view(state: State, player: str) -> State:
    if state.phase is Phase.OVER:
        return state
    deck = _face_down(state.deck[: state.unseen]) + state.deck[state.unseen :]
    notes = _notes_for(state.notes, player)
    if player == ADMIN:
        # Keys are the Hacker's alone until they are sent.
        draft = _face_down(state.draft) if state.phase is Phase.KEYS else state.draft
        return state.replace(deck=deck, notes=notes, draft=draft)
    own_keys = player == state.turn.seat and state.phase in (Phase.KEYS, Phase.PROTECT)
    return state.replace(
        deck=deck,
        notes=notes,
        credentials=_face_down(state.credentials),
        pile=_face_down(state.pile),
        row=_stacks_face_down(state.row),
        draft=state.draft if own_keys else _face_down(state.draft),
        task=state.task.replace(stack=_face_down(state.task.stack)) if state.task.stack else state.task,
    )


def pooled(seen: State, other: State, seat: str) -> State:
    notes = tuple(
        theirs if seat == theirs.seat and HIDDEN in note.cards else note
        for note, theirs in zip(seen.notes, other.notes, strict=True)
    )
    if seat != ADMIN:
        return seen.replace(notes=notes)
    # The Admin's view lacks only what Victor showed, and keys that are not yet sent.
    notes = tuple(own if own.kind == "victor" else note for own, note in zip(notes, other.notes, strict=True))
    return other.replace(notes=notes, draft=other.draft if HIDDEN in seen.draft else seen.draft)


def privacy(seen: State, player: str) -> Privacy:
    if seen.phase in _SECRET:
        return Privacy.SECRET
    return Privacy.UNREAD if player in seen.unread else Privacy.PUBLIC


def keeps_from(seen: State, player: str, other: str) -> bool:
    """The Admin is passed a Hacker's keys, and stacked the cards that they deny."""
    return other != ADMIN or any(note.kind == "victor" and note.seat == player for note in seen.notes)


def view_event(event: Event, player: str) -> Event:
    if event.actor == player:
        return event
    match event:
        case events.OperationDeal(operations=cards):
            return event.replace(operations=cards[:2] + _face_down(cards[2:]))
        case events.Peek(seat=owner, cards=cards) if player != owner:
            return event.replace(cards=_face_down(cards))
        case events.Pick() | events.Stack():
            return event.replace(card=HIDDEN)
        case events.Key():
            return event.replace(key=HIDDEN)
        case events.Protect():
            return event.replace(change=HIDDEN)
    return event


def reveals(before: State, after: State) -> bool:
    shown = any(note.kind != "scramble" for note in after.notes[len(before.notes) :])
    return shown or after.unseen != before.unseen or after.phase in (Phase.PROTECT, Phase.OVER)
