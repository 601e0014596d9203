"""What the game did by itself after an action, in sentences."""

from engine.core.game import ONLOOKER
from engine.core.words import counted
from engine.games.z3r0d4y.cards import HIDDEN
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import News, Note, State
from game.tables.view import Names, TableView
from game.tables.z3r0d4y.outcomes import outcome

_NEWS = {
    "gain": "{name} gains {credits}.",
    "pay": "{name} pays {credits}.",
    "score": "{name} gains a point.",
    "waived": "{name} need not pay.",
    "failed": "{name} cannot pay {credits}, and loses the turn.",
    "capped": "{name} keeps only 10.",
    "round": "Round {amount} begins.",
    "resolved": "{subject}: {outcome}.",
}


def _told(news: News, before: State, names: Names) -> str:
    words = {
        "name": names.get(news.seat, ""),
        "credits": counted(news.amount, "credit"),
        "amount": news.amount,
        "subject": news.subject.title(),
        "outcome": outcome(before, news.subject, news.amount)[1] if news.kind == "resolved" else "",
    }
    return _NEWS[news.kind].format_map(words)


def _noted(note: Note, names: Names) -> str:
    return f"{names[note.seat]} {note_text(note)}."


def sentences(before: State, after: State, names: Names) -> list[str]:
    noted = [_noted(note, names) for note in after.notes[len(before.notes) :]]
    return noted + [_told(news, before, names) for news in after.news]


def fresh_result(view: TableView[State]) -> Note | None:
    """The hack that the last action paid out, or the Deny that it made."""
    known = len(view.before.notes) if view.before else len(view.state.notes)
    return next((note for note in view.state.notes[known:] if note.kind in ("hack", "deny")), None)


def headline(view: TableView[State], *, may_look: bool = False) -> str:
    """What the last action brought about, and any cards that the viewer has just been shown.

    `may_look` is whether the mover can ask this screen for their secrets.
    """
    state, result = view.state, fresh_result(view)
    fresh = [result] if result and result.kind == "hack" else []
    if view.seat in state.unread:
        peeks = [note for note in state.notes if note.seat == view.seat and note.kind != "hack"]
        fresh += [note for note in peeks[-1:] if HIDDEN not in note.cards]
    parts = [_noted(note, view.names) for note in fresh]
    if may_look and view.seat == ONLOOKER and state.mover and state.mover in state.unread:
        parts.append(f"{view.names[state.mover]} has cards to see: press Look, the eye in their panel.")
    news = sorted(state.news, key=lambda news: news.kind != "failed")[: 3 - len(parts)]
    parts += [_told(each, view.before or state, view.names) for each in state.news if each in news]
    return " ".join(parts)
