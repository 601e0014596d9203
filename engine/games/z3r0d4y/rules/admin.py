"""The Admin's actions, and the choices that operations ask for."""

from collections.abc import Iterator

from engine.core.values import joined, replaced, without
from engine.core.verbs import Always, Verb
from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, CREDENTIALS, OPERATIONS, Price
from engine.games.z3r0d4y.events import Done, Pick, Place, Purge, Remove, Resolve, Stack
from engine.games.z3r0d4y.rules.operations import cleared, n_for
from engine.games.z3r0d4y.rules.refusals import named, not_in_row, pawnless, too_dear
from engine.games.z3r0d4y.state import Operation, Phase, State, Task


def _spending(state: State) -> State:
    """One of the turn's actions, or one of the N of the operation that is being resolved."""
    if state.phase is Phase.OPERATE:
        return state.with_turn(actions_left=state.turn.actions_left - 1)
    return state.replace(task=state.task.replace(left=state.task.left - 1))


def _not_in_pile(state: State, card: str) -> Iterator[str]:
    if card not in state.pile:
        yield f"card {card.upper()} is not in the pile"


class Picking(Verb[State, Pick]):
    kind = Pick

    def offer(self, state: State, actor: str) -> list[Pick]:
        barred = state.draft if state.credentials else (*state.draft, CARD_X)
        return [Pick(actor, card) for card in state.pile if card not in barred]

    def objections(self, state: State, event: Pick) -> Iterator[str]:
        yield from _not_in_pile(state, event.card)
        yield (
            "that card is picked already"
            if event.card in state.draft
            else "only Scramble can make X a credential"
        )

    def effect(self, state: State, event: Pick) -> State:
        draft = joined(state.draft, event.card)
        if len(draft) < CREDENTIALS:
            return state.replace(draft=draft)
        pile = joined(without(state.pile, *draft), *state.credentials)
        state = _spending(state) if state.phase is Phase.SCRAMBLE else state
        return state.replace(credentials=draft, pile=pile, draft=())


def credentials_set(state: State) -> bool:
    return bool(state.credentials)


class Placing(Verb[State, Place]):
    kind = Place

    def offer(self, state: State, actor: str) -> list[Place]:
        cells = [cell for cell in state.layout.cells if state.pawns_on(cell) and not state.token_on(cell)]
        waiting = dict.fromkeys(token for token, cell in state.tokens if cell is None)
        return [Place(actor, token, cell) for token in waiting for cell in cells]

    def objections(self, state: State, event: Place) -> Iterator[str]:
        if (event.token, None) not in state.tokens:
            yield f"no {event.token} token is waiting to be placed"
        yield from pawnless(state, event.cell)
        yield f"{named(event.cell)} has a token already"

    def effect(self, state: State, event: Place) -> State:
        tokens = replaced(state.tokens, state.tokens.index((event.token, None)), (event.token, event.cell))
        return state.replace(tokens=tokens)


def tokens_placed(state: State) -> bool:
    return all(cell for _, cell in state.tokens)


class Stacking(Verb[State, Stack]):
    kind = Stack

    def offer(self, state: State, actor: str) -> list[Stack]:
        tables = state.setup.components.tables
        roomy = [name for name, stack in state.row if len(stack) < len(tables[name])]
        return [Stack(actor, card, name) for name in roomy for card in state.pile]

    def objections(self, state: State, event: Stack) -> Iterator[str]:
        yield from not_in_row(state, event.operation)
        if not state.pile:
            yield "the pile is empty"
        yield from _not_in_pile(state, event.card)
        limit = counted(len(state.stack_on(event.operation)), "card")
        yield f"{event.operation.title()} holds no more than {limit}"

    def effect(self, state: State, event: Stack) -> State:
        row = tuple(
            Operation(each.name, joined(each.stack, event.card)) if each.name == event.operation else each
            for each in state.row
        )
        return _spending(state.replace(row=row, pile=without(state.pile, event.card)))


class Resolving(Verb[State, Resolve]):
    kind = Resolve

    def offer(self, state: State, actor: str) -> list[Resolve]:
        return [
            Resolve(actor, name)
            for name, stack in state.row
            if stack and OPERATIONS[name].cost <= state.admin.credits and n_for(state, name, len(stack))
        ]

    def objections(self, state: State, event: Resolve) -> Iterator[str]:
        name, cards = event.operation, len(state.stack_on(event.operation))
        yield from not_in_row(state, name)
        if name == "booster":
            yield "Booster works where it lies, and is never resolved"
        if not n_for(state, name, cards):
            yield f"{name.title()} cannot be resolved with {counted(cards, 'card')}"
        yield from too_dear(state.admin, name.title(), Price(OPERATIONS[name].cost))

    def effect(self, state: State, event: Resolve) -> State:
        name, stack = event.operation, state.stack_on(event.operation)
        peekers = tuple(hacker.seat for hacker in state.hackers if hacker.copies("victor"))
        task = Task(name, n_for(state, name, len(stack)), stack, peekers)
        state = cleared(_spending(state), name).gaining(ADMIN, -OPERATIONS[name].cost)
        return state.replace(task=task)


class Scanning(Verb[State, Remove]):
    kind = Remove

    def offer(self, state: State, actor: str) -> list[Remove]:
        return [Remove(actor, cell) for cell in state.layout.cells if state.pawns_on(cell)]

    def objections(self, state: State, event: Remove) -> Iterator[str]:
        return pawnless(state, event.cell)

    def effect(self, state: State, event: Remove) -> State:
        return _spending(state.without_pawn(event.cell))


class Purging(Verb[State, Purge]):
    kind = Purge

    def offer(self, state: State, actor: str) -> list[Purge]:
        return [
            Purge(actor, virus)
            for virus in state.viruses
            if any(hacker.copies(virus) for hacker in state.hackers)
        ]

    def objections(self, state: State, event: Purge) -> Iterator[str]:
        name = event.virus.title()
        yield (
            f"nobody has installed {name}"
            if event.virus in state.viruses
            else f"{name} is not a shared virus"
        )

    def effect(self, state: State, event: Purge) -> State:
        for hacker in state.hackers:
            state = state.uninstalling(hacker.seat, *hacker.keys_on(event.virus))
        return _spending(state)


class Finishing(Always[State, Done]):
    kind = Done

    def effect(self, state: State, event: Done) -> State:
        return state.replace(task=state.task.replace(left=0))
