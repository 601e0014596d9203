"""A hack: paying for it, picking its keys, the Admin's protection, and the payout."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from engine.core.values import joined
from engine.core.verbs import Always, Verb
from engine.core.words import counted
from engine.games.z3r0d4y.cards import CENTRAL, CREDENTIALS, HACK, REMOTE_HACK, Price
from engine.games.z3r0d4y.events import Allow, Attempt, Hack, Key, Protect, Remote, Repeat, Send, Spend
from engine.games.z3r0d4y.rules.refusals import USED, too_dear
from engine.games.z3r0d4y.state import CHANGES, PILE, HackTerms, Note, State


def key_range(state: State) -> tuple[int, int]:
    """The fewest and the most keys that this hack can take."""
    least = max(1, state.hack.keys)
    return least, max(least, min(least + state.hack.spare, len(state.active.hand)))


def matches(state: State) -> int:
    return len({*state.draft} & {*(state.pile if state.hack.target else state.credentials)})


def pay_out(state: State, change: int | None = None) -> State:
    """A change of None spends no protection."""
    me, found, protected = state.active, matches(state), change is not None
    payout, stacked = found + (change or 0), sum(len(stack) for _, stack in state.row)
    note = Note(
        "hack",
        state.round,
        me.seat,
        state.draft,
        payout,
        state.hack.target,
        protected,
        found,
        me.hand,
        stacked,
    )
    state = state.noting(note).gaining(me.seat, score=payout)
    return state.replace(
        draft=(), hack=HackTerms(keys=len(state.draft)), protection=state.protection - protected
    )


class Attempting(Verb[State, Attempt]):
    kind: ClassVar[type[Attempt]]
    price: ClassVar[Price] = HACK

    @abstractmethod
    def barred(self, state: State) -> str | None:
        """Why this kind of hack cannot be made here and now."""

    @abstractmethod
    def marked(self, state: State) -> State: ...

    def begun(self, state: State, target: str | None) -> State:
        me = state.active
        state = state.replace(hack=HackTerms(target, CREDENTIALS, me.copies("eve")))
        return self.marked(state).with_turn(repeats=me.copies("oscar"))

    def lacks_keys(self, state: State) -> bool:
        return len(state.active.hand) + state.active.copies("trudy") < CREDENTIALS

    def offer(self, state: State, actor: str) -> list[Attempt]:
        me = state.active
        if self.barred(state) or not me.affords(self.price) or self.lacks_keys(state):
            return []
        return [self.kind(actor), *[self.kind(actor, PILE)] * bool(me.copies("mallory"))]

    def objections(self, state: State, event: Attempt) -> Iterator[str]:
        yield from filter(None, [self.barred(state)])
        yield from too_dear(state.active, "this hack", self.price)
        if self.lacks_keys(state):
            yield f"a hack needs {CREDENTIALS} keys in hand: uninstall a virus first"
        yield "only Mallory can hack the pile"

    def effect(self, state: State, event: Attempt) -> State:
        return self.begun(state.paying(event.actor, self.price), event.target)


class Hacking(Attempting):
    kind = Hack

    def barred(self, state: State) -> str | None:
        if state.active.cell != CENTRAL:
            return "a hack is the action of the Central, and you are not there"
        return USED if state.turn.used else None

    def marked(self, state: State) -> State:
        return state.with_turn(used=True)


class HackingRemotely(Attempting):
    kind, price = Remote, REMOTE_HACK

    def barred(self, state: State) -> str | None:
        if not state.setup.advanced:
            return "remote hacks are part of the advanced game"
        if state.active.cell == CENTRAL:
            return "there is no remote hack from the Central"
        return "a remote hack can be made once a turn" if state.turn.remote_used else None

    def marked(self, state: State) -> State:
        return state.with_turn(remote_used=True)


class Repeating(Attempting):
    kind = Repeat

    def barred(self, state: State) -> str | None:
        return None if state.turn.repeats else "each Oscar allows one repeat, straight after a hack"

    def marked(self, state: State) -> State:
        return state.with_turn(repeats=state.turn.repeats - 1)

    def begun(self, state: State, target: str | None) -> State:
        return self.marked(state.replace(hack=HackTerms(target, state.hack.keys - 1, repeat=True)))


class SpendingTrudy(Verb[State, Spend]):
    kind = Spend

    def offer(self, state: State, actor: str) -> list[Spend]:
        return [] if state.draft else [Spend(actor, key) for key in state.active.keys_on("trudy")]

    def objections(self, state: State, event: Spend) -> Iterator[str]:
        yield (
            "Trudy is spent before any key is picked" if state.draft else f"key {event.key} is not on a Trudy"
        )

    def effect(self, state: State, event: Spend) -> State:
        hack = state.hack
        hack = hack.replace(keys=hack.keys + 1) if hack.repeat else hack.replace(spare=hack.spare + 1)
        return state.uninstalling(event.actor, event.key).replace(hack=hack)


class PickingKey(Verb[State, Key]):
    kind = Key

    def offer(self, state: State, actor: str) -> list[Key]:
        (least, most), hand = key_range(state), state.active.hand
        if len(state.draft) == most or len(hand) < least:
            return []
        return [Key(actor, key) for key in hand if key not in state.draft]

    def objections(self, state: State, event: Key) -> Iterator[str]:
        least, most = key_range(state)
        if len(state.active.hand) < least:
            yield f"first spend Trudy, to have {least} keys in hand"
        if event.key in state.draft:
            yield "that key is picked already"
        yield (
            f"this hack takes at most {counted(most, 'key')}"
            if event.key in state.active.hand
            else f"key {event.key} is on a virus"
        )

    def effect(self, state: State, event: Key) -> State:
        return state.replace(draft=joined(state.draft, event.key))


class Sending(Verb[State, Send]):
    kind = Send

    def offer(self, state: State, actor: str) -> list[Send]:
        return [Send(actor)] * (len(state.draft) >= key_range(state)[0])

    def objections(self, state: State, event: Send) -> Iterator[str]:
        yield f"this hack takes at least {counted(key_range(state)[0], 'key')}"

    def effect(self, state: State, event: Send) -> State:
        return state


def guarded(state: State) -> bool:
    """The Admin is asked about every hack while they hold a token, so that being asked tells nothing."""
    return state.protection > 0


class Allowing(Always[State, Allow]):
    kind = Allow

    def effect(self, state: State, event: Allow) -> State:
        return pay_out(state)


class Protecting(Verb[State, Protect]):
    kind = Protect

    def offer(self, state: State, actor: str) -> list[Protect]:
        return [Protect(actor, change) for change in CHANGES if matches(state) + int(change) >= 0]

    def objections(self, state: State, event: Protect) -> Iterator[str]:
        yield "a payout cannot go below 0"

    def effect(self, state: State, event: Protect) -> State:
        return pay_out(state, int(event.change))
