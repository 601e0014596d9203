"""What has just happened, in words."""

from engine.core.words import counted
from engine.games.z3r0d4y.cards import HIDDEN
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import News, Note, Phase, State
from game.tables.table import Heard, Sight
from game.tables.wording import narrated
from game.tables.z3r0d4y.deeds import deed, place_name
from game.tables.z3r0d4y.words import TILE_ACTIONS

_SMALL_STEPS = ("pick", "lift", "tile", "begin", "done", "key", "hack", "remote", "repeat", "send")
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


def recent(sight: Sight[State]) -> list[tuple[str, str]]:
    """Who did what, the latest first. The small steps of a choice are left out."""
    state, lines = sight.state, []
    notes = [note for note in state.notes if note.kind in ("hack", "deny")]
    answered = state.phase is Phase.PROTECT
    for heard in sight.past:
        verb = heard.text.split()[0]
        if verb in ("allow", "protect", "deny") or (verb == "send" and not answered):
            note = notes.pop()
            lines.append((note.seat, note_text(note)))
        elif verb not in _SMALL_STEPS:
            lines.append((heard.actor, _account(state, heard, verb)))
        answered = verb in ("allow", "protect")
    return lines


def _account(state: State, heard: Heard, verb: str) -> str:
    if verb == "use":
        cell = heard.after().player(heard.actor).cell
        return f"uses {place_name(state, cell)}: {TILE_ACTIONS[state.district(cell)][0].lower()}"
    told = narrated(deed(state, heard.text))
    if verb == "resolve":
        told += "".join(f", with N = {news.amount}" for news in heard.after().news if news.kind == "resolved")
    return told


def _told(news: News, name: str) -> str:
    words = {
        "name": name,
        "credits": counted(news.amount, "credit"),
        "amount": news.amount,
        "subject": news.subject.title(),
    }
    return _NEWS[news.kind].format_map(words)


def fresh_hacks(sight: Sight[State]) -> list[Note]:
    """Those that the last action paid out."""
    known = len(sight.before.notes) if sight.before else 0
    return [note for note in sight.state.notes[known:] if note.kind == "hack"]


def headline(sight: Sight[State]) -> str:
    """What the last action brought about, and any cards that the viewer has just been shown."""
    state, fresh = sight.state, fresh_hacks(sight)
    if sight.viewer in state.unread:
        peeks = [note for note in state.notes if note.seat == sight.viewer and note.kind != "hack"]
        fresh += [note for note in peeks[-1:] if HIDDEN not in note.cards]
    parts = [f"{sight.names[note.seat]} {note_text(note)}." for note in fresh]
    news = sorted(state.news, key=lambda news: news.kind != "failed")[: 3 - len(parts)]
    parts += [_told(each, sight.names.get(each.seat, "")) for each in state.news if each in news]
    return " ".join(parts)
