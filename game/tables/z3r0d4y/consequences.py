"""What the game did by itself after an action, in sentences."""

from engine.core.words import counted
from engine.games.z3r0d4y.cards import HIDDEN
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import News, Note, State
from game.tables.view import Names, TableView

_NEWS = {
    "gain": "{name} gains {credits}.",
    "pay": "{name} pays {credits}.",
    "score": "{name} gains a point.",
    "waived": "{name} need not pay.",
    "failed": "{name} cannot pay {credits}, and loses the turn.",
    "capped": "{name} keeps only 10.",
    "round": "Round {amount} begins.",
    "resolved": "{subject}, with N = {amount}.",
}


def _told(news: News, names: Names) -> str:
    words = {
        "name": names.get(news.seat, ""),
        "credits": counted(news.amount, "credit"),
        "amount": news.amount,
        "subject": news.subject.title(),
    }
    return _NEWS[news.kind].format_map(words)


def _noted(note: Note, names: Names) -> str:
    return f"{names[note.seat]} {note_text(note)}."


def sentences(before: State, after: State, names: Names) -> list[str]:
    noted = [_noted(note, names) for note in after.notes[len(before.notes) :]]
    return noted + [_told(news, names) for news in after.news]


def fresh_hacks(view: TableView[State]) -> list[Note]:
    """Those that the last action paid out."""
    known = len(view.before.notes) if view.before else 0
    return [note for note in view.state.notes[known:] if note.kind == "hack"]


def headline(view: TableView[State]) -> str:
    """What the last action brought about, and any cards that the viewer has just been shown."""
    state, fresh = view.state, fresh_hacks(view)
    if view.seat in state.unread:
        peeks = [note for note in state.notes if note.seat == view.seat and note.kind != "hack"]
        fresh += [note for note in peeks[-1:] if HIDDEN not in note.cards]
    parts = [_noted(note, view.names) for note in fresh]
    news = sorted(state.news, key=lambda news: news.kind != "failed")[: 3 - len(parts)]
    parts += [_told(each, view.names) for each in state.news if each in news]
    return " ".join(parts)
