"""The row of operations: their N, and what each does when it is resolved."""

from collections.abc import Callable, Iterator
from random import Random

from engine.core.rules import Step
from engine.core.values import joined
from engine.core.verbs import Chance
from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, BASIC_OPERATIONS, MOST_PROTECTION
from engine.games.z3r0d4y.events import Peek
from engine.games.z3r0d4y.state import TASKS, News, Note, Operation, State, Task


def boost(state: State) -> int:
    cards = len(state.stack_on("booster"))
    return state.setup.components.tables["booster"][cards - 1] if cards else 0


def n_for(state: State, name: str, cards: int) -> int:
    """With this many real cards. 0 if it could not be resolved."""
    table = state.setup.components.tables[name]
    return table[min(cards + boost(state), len(table)) - 1] if cards and name != "booster" else 0


def cleared(state: State, name: str) -> State:
    """Its cards go back to the pile, and unless it is basic it goes under the deck."""
    pile = joined(state.pile, *state.stack_on(name))
    if name in BASIC_OPERATIONS:
        return state.replace(
            pile=pile, row=tuple(Operation(name) if each.name == name else each for each in state.row)
        )
    return state.replace(
        pile=pile, row=tuple(each for each in state.row if each.name != name), deck=(*state.deck, name)
    )


def shown_cards(state: State, note: Note) -> State:
    return state.noting(note).replace(unread=tuple(sorted({*state.unread, note.seat})))


def _peek_size(state: State) -> int:
    return min(state.player(state.task.peekers[0]).copies("victor"), len(state.task.stack))


class Peeking(Chance[State, Peek]):
    kind = Peek

    def roll(self, state: State, rng: Random) -> Peek:
        cards = rng.sample(state.task.stack, _peek_size(state))
        return Peek(Peek.verb, state.task.peekers[0], joined((), *cards))

    def objections(self, state: State, event: Peek) -> Iterator[str]:
        task, size = state.task, _peek_size(state)
        if (
            event.seat != task.peekers[0]
            or not len(event.cards) == len({*event.cards} & {*task.stack}) == size
        ):
            yield f"Victor shows {task.peekers[0]} {counted(size, 'card')} of the stack that was resolved"

    def effect(self, state: State, event: Peek) -> State:
        task = state.task
        note = Note("victor", state.round, event.seat, joined(event.cards), target=task.operation)
        return shown_cards(state, note).replace(chance_due=None, task=task.replace(peekers=task.peekers[1:]))


def resolving(state: State) -> Step[State] | State:
    """The next Victor's peek, or else the effect."""
    if state.task.peekers:
        return state.replace(mover=None, chance_due=Peek.chance)
    return Step("takes_effect", _take_effect)


def working_on(operation: str) -> Callable[[State], bool]:
    def fact(state: State) -> bool:
        return state.task.operation == operation

    fact.__name__ = str(operation)
    return fact


def _take_effect(state: State) -> State:
    name, n = state.task.operation, state.task.left
    state = _affected(state, name, n).telling(News("resolved", ADMIN, n, name))
    return state.replace(task=Task(name, n) if name in TASKS else Task())


def _affected(state: State, name: str, n: int) -> State:
    match name:
        case "invest":
            return state.gaining(ADMIN, n)
        case "progress" | "singularity":
            return state.gaining(ADMIN, score=n)
        case "protection":
            return state.replace(protection=min(MOST_PROTECTION, state.protection + n))
        case "eject":
            return state.replace(players=tuple(player.replace(cell=None) for player in state.players))
        case "tax" | "toll":
            for hacker in state.hackers:
                state = state.gaining(hacker.seat, -min(n, hacker.credits))
            return state.gaining(ADMIN, n if name == "toll" else 0)
        case "scramble":
            pile = joined(state.pile, *(card for operation in state.row for card in operation.stack))
            state = state.replace(pile=pile, row=tuple(Operation(operation.name) for operation in state.row))
            return state.noting(Note("scramble", state.round, ADMIN, state.credentials, n))
    return state
