"""The presses that lead to each legal action."""

from collections.abc import Iterable, Iterator

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import OPERATIONS, Price
from engine.games.z3r0d4y.rules.hackers import can_deny
from engine.games.z3r0d4y.rules.initiative import MATILDA_TRADES
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import State
from game.tables.picker import Press, PressPath
from game.tables.z3r0d4y.action_words import trade
from game.tables.z3r0d4y.outcomes import resolving
from game.tables.z3r0d4y.tooltips import EFFECTS


def paths(state: State, legal: Iterable[Event]) -> Iterator[PressPath]:
    for action in legal:
        yield PressPath(_presses(state, action), (action,))
        if isinstance(action, events.Stack):
            name = action.operation
            first = (
                Press(f"operation:{name}"),
                Press("stack", name.title(), "Stack a card on it", obvious=True),
            )
            yield PressPath((*first, Press(f"card:{action.card}", "Pick a card of the pile.")), (action,))


def _presses(state: State, action: Event) -> tuple[Press, ...]:
    def choice(question: str, label: str, *, obvious: bool = False) -> Press:
        return Press(f"do:{action}", question, label, obvious=obvious)

    match action:
        case events.Pick(card=card) | events.Key(key=card):
            return (Press(f"card:{card}"),)
        case events.AtSpot(spot=spot):
            return (Press(f"spot:{spot}"),)
        case events.Place(token=token, cell=cell):
            return Press(f"cell:{cell}"), choice("Which token?", _about_token(state, token), obvious=True)
        case events.Jump(cell=cell, key=str(key)):
            return Press(f"cell:{cell}"), choice("No neutral pawn here", f"Spend the Sybil with key {key}")
        case events.JackIn(cell=cell) | events.Jump(cell=cell) | events.Remove(cell=cell):
            return (Press(f"cell:{cell}"),)
        case events.Stack(card=card, operation=name):
            return Press(f"card:{card}"), Press(f"operation:{name}", "Pick the operation to stack it on.")
        case events.Resolve(operation=name):
            cost = OPERATIONS[name].cost
            label = "Resolve" + f", for {amount(Price(cost))}" * bool(cost) + f": {resolving(state, name)}"
            return Press(f"operation:{name}"), Press("resolve", name.title(), label, EFFECTS[name])
        case events.Deny(operation=name):
            return Press("deny"), choice(
                "Deny", f"{name.title()}, for {amount(Price(len(state.stack_on(name))))}"
            )
        case events.Purge(virus=virus):
            return (Press(f"virus:{virus}"),)
        case events.Install(virus=virus, key=key):
            return Press(f"virus:{virus}"), Press(
                f"card:{key}", f"Pick the key to lay on {virus.title()}. It cannot be used in hacks."
            )
        case events.Uninstall(key=key):
            return Press(f"key:{action.actor}:{key}"), choice(f"Key {key}", "Uninstall, for 1 credit")
        case events.Spend(key=key):
            return Press("spend"), choice("Which Trudy?", f"The one with key {key}", obvious=True)
        case events.Attempt(target=target):
            return Press(action.verb), choice("Hack what?", f"The {target or 'credentials'}", obvious=True)
        case events.Exchange(amount=count, goods=goods):
            return Press("exchange"), choice("Exchange", trade(goods, count))
        case events.Run(virus=virus, goods=goods):
            terms = ": " + " buy ".join(map(amount, MATILDA_TRADES[goods])) if goods else ""
            return Press("run"), Press(f"do:{action}", "Run a virus", virus.title() + terms, EFFECTS[virus])
    return (Press(str(action)),)


def _about_token(state: State, token: str) -> str:
    names = [name.title() for name, _ in state.row if can_deny(token, name)]
    return f"{token.title()}, which can deny {', '.join(names)}"
