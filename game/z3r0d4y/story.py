"""What has just happened, in words."""

from engine.words import counted
from engine.z3r0d4y.cards import DISTRICTS, HIDDEN
from engine.z3r0d4y.phases import Phase
from engine.z3r0d4y.report import note_text
from engine.z3r0d4y.state import News, State
from game.table import Sight

_TOLD = {
    "move": "moves to spot {0}",
    "place": "places the {0} token",
    "swap": "swaps the tile at spot {0}",
    "run": "runs {0}",
    "stack": "stacks a card on {2}",
    "resolve": "resolves {0}",
    "remove": "removes a pawn from {0}",
    "purge": "purges {0}",
    "jack-in": "jacks in at {0}",
    "jump": "jumps to {0}",
    "jack-out": "jacks out",
    "rest": "rests, for 2 credits",
    "use": "uses the tile",
    "exchange": "exchanges {0} {1}",
    "install": "installs {0} with key {2}",
    "uninstall": "takes key {0} back",
    "spend": "spends a Trudy",
}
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
    for actor, text, _ in sight.past:
        verb, *words = text.split()
        if verb in ("allow", "protect", "deny") or (verb == "send" and not answered):
            note = notes.pop()
            lines.append((note.seat, note_text(note)))
        elif verb in _TOLD:
            lines.append((actor, _TOLD[verb].format(*(_spoken(state, verb, word) for word in words))))
        answered = verb in ("allow", "protect")
    return lines


def _spoken(state: State, verb: str, word: str) -> str:
    if verb in ("jack-in", "jump", "remove") and word in state.layout.index:
        return DISTRICTS[state.district(word)].name.removesuffix(" District").replace("The", "the")
    return word if verb in ("place", "exchange") else word.title()


def _told(news: News, name: str) -> str:
    words = {
        "name": name,
        "credits": counted(news.amount, "credit"),
        "amount": news.amount,
        "subject": news.subject.title(),
    }
    return _NEWS[news.kind].format_map(words)


def headline(sight: Sight[State]) -> str:
    """What the last action brought about, and any cards that the viewer has just been shown."""
    state, before = sight.state, sight.before
    fresh = [note for note in state.notes[len(before.notes) if before else 0 :] if note.kind == "hack"]
    if sight.viewer in state.unread:
        peeks = [note for note in state.notes if note.seat == sight.viewer and note.kind != "hack"]
        fresh += [note for note in peeks[-1:] if HIDDEN not in note.cards]
    parts = [f"{sight.names[note.seat]} {note_text(note)}." for note in fresh]
    news = sorted(state.news, key=lambda news: news.kind != "failed")[: 3 - len(parts)]
    parts += [_told(each, sight.names.get(each.seat, "")) for each in state.news if each in news]
    return " ".join(parts)
