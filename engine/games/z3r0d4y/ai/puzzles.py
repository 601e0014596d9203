"""The puzzles of z3r0d4y. Those of deduction are here.

Their solver is a Hacker who has just paid for a hack. An attempt is four `key` actions, and then `send`.
"""

from collections.abc import Sequence
from itertools import combinations

from engine.ai.puzzles import GOING, Finding, Theme, Verdict
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.z3r0d4y.ai.tempo_puzzles import FinishThePatch, RaceToTheCentral, StopTheAdmin
from engine.games.z3r0d4y.cards import ADMIN, CREDENTIALS
from engine.games.z3r0d4y.deduction import belief, possible
from engine.games.z3r0d4y.describe import note_text, spelled
from engine.games.z3r0d4y.events import Allow, Hack, Key, Remote, Send, Uninstall
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hacks import key_range
from engine.games.z3r0d4y.state import PILE, Note, Phase, State

Cards = frozenset[str]

_MOST_SETS = 6
"""That a solver is asked to keep in mind."""
_MOST_SURE_HACKS = 6


def _clues(start: State) -> dict[Note, frozenset[Cards]]:
    """Each note since the last Scramble, as the solver sees it, and the credentials that it allows."""
    solver = start.turn.seat
    seen = GAME.view(start, solver)
    since = max((index + 1 for index, note in enumerate(seen.notes) if note.kind == "scramble"), default=0)
    # The Scramble itself stays in, since it can bring card X into the credentials.
    scramble = seen.notes[:since][-1:]
    return {
        note: frozenset(possible(belief(seen.replace(notes=(*scramble, note)), solver)))
        for note in seen.notes[since:]
    }


class NameTheCredentials(Theme[State]):
    name, title = "credentials", "Name the credentials"

    def detour(self, state: State) -> Sequence[Event]:
        """A hack that could have been made, after uninstalling any viruses that sit on the credentials."""
        if state.phase is not Phase.LANDED:
            return ()
        seat, actions = state.turn.seat, list[Event]()
        for action in (*(Uninstall(seat, key) for key in state.credentials), Hack(seat), Remote(seat)):
            if not GAME.refusal(state, action):
                actions.append(action)
                state = GAME.apply(state, action)
        return actions if state.phase is Phase.KEYS else ()

    def find(self, start: State) -> Finding | None:
        if start.phase is not Phase.KEYS or start.draft or start.hack.target:
            return None
        clues, me = _clues(start), start.active
        if not clues or key_range(start)[0] != CREDENTIALS:
            return None
        answer, *others = frozenset.intersection(*clues.values())
        if others or not answer <= {*me.hand}:
            return None
        needed = next(
            count
            for count in range(1, len(clues) + 1)
            if any(len(frozenset.intersection(*some)) == 1 for some in combinations(clues.values(), count))
        )
        if needed == 1:
            return None
        solution = [*(Key(me.seat, key) for key in sorted(answer)), Send(me.seat)]
        return Finding(solution, min(map(len, clues.values())), needed)

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return "Your notebook leaves only one set of credentials: pick those four keys, and send them."

    def judge(self, start: State, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict:
        state = start
        for action in actions:
            keys, state = state.draft, GAME.apply(state, action)
            if isinstance(action, Send):
                verdict = self.verdict(start, keys)
                unpaid = verdict.status == "wrong" and state.phase is Phase.PROTECT
                return verdict._replace(refutation=(Allow(ADMIN),) * unpaid)
        return GOING

    def verdict(self, start: State, keys: tuple[str, ...]) -> Verdict:
        if fault := _fault(start, keys):
            return Verdict("wrong", fault)
        return Verdict("solved", f"Only {spelled(keys)} agrees with every note.")


def _fault(start: State, keys: tuple[str, ...]) -> str | None:
    if len(keys) != CREDENTIALS:
        return f"There are {CREDENTIALS} credentials, and you sent {len(keys)} keys."
    against = [note for note, allowed in _clues(start).items() if frozenset(keys) not in allowed]
    if not against:
        return None
    # A card that was seen is the plainest objection, and a hack of one's own the next.
    note = min(against, key=lambda note: (note.kind == "hack", note.seat != start.turn.seat, note.protected))
    own, shared = note.seat == start.turn.seat, tuple(key for key in keys if key in note.cards)
    told = f"In round {note.round} {'you' if own else note.seat.capitalize()} {note_text(note)}"
    if note.kind != "hack":
        return f"{told}, so {spelled(shared)} cannot be among the credentials."
    if own and not note.target:
        return f"{told}, but {spelled(keys)} would have matched {counted(len(shared), 'key')} of those."
    return f"{told}, which {spelled(keys)} would not have paid."


def _sets_left(start: State) -> Sequence[Cards]:
    return possible(belief(GAME.view(start, start.turn.seat), start.turn.seat))


def _fewest_matches(keys: Sequence[str], sets: Sequence[Cards]) -> int:
    return min(len(cards.intersection(keys)) for cards in sets)


class SureHack(NameTheCredentials):
    name, title = "sure-hack", "The sure hack"
    goal = CREDENTIALS - 1

    def find(self, start: State) -> Finding | None:
        me = start.active
        if start.phase is not Phase.KEYS or start.draft or start.hack.target or me.copies("trudy"):
            return None
        sets = _sets_left(start)
        if key_range(start) != (CREDENTIALS, CREDENTIALS) or not 2 < len(sets) <= _MOST_SETS:
            return None
        # The solver's own plain notes must tell all that there is to know.
        own = [left for note, left in _clues(start).items() if note.seat == me.seat and note.target != PILE]
        if len(own) < 2 or frozenset.intersection(*own) != {*sets}:
            return None
        hacks = list(combinations(me.hand, CREDENTIALS))
        sure = [keys for keys in hacks if _fewest_matches(keys, sets) >= self.goal]
        # It is no puzzle if any set that fits the notes will do.
        if not 0 < len(sure) <= _MOST_SURE_HACKS or {*sets} <= {*map(frozenset, sure)}:
            return None
        solution = [*(Key(me.seat, key) for key in sure[0]), Send(me.seat)]
        return Finding(solution, len(hacks) / len(sure), len(own))

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return (
            f"Your notebook leaves {len(_sets_left(start))} sets of credentials. "
            f"Send four keys, of which at least {self.goal} are right whichever set is true."
        )

    def verdict(self, start: State, keys: tuple[str, ...]) -> Verdict:
        sets = _sets_left(start)
        worst = min(sets, key=lambda cards: len(cards.intersection(keys)))
        if (matches := len(worst.intersection(keys))) < self.goal:
            could_be = (
                f"The credentials could be {spelled(tuple(sorted(worst)))}, which agrees with every note"
            )
            return Verdict("wrong", f"{could_be}. Then you would match {counted(matches, 'key')}.")
        left = listed(sorted(spelled(tuple(sorted(cards))) for cards in sets))
        return Verdict("solved", f"The credentials are {left}. Your keys match at least {self.goal} of each.")


THEMES = (NameTheCredentials(), SureHack(), StopTheAdmin(), RaceToTheCentral(), FinishThePatch())
