"""The presses that lead to each legal action."""

from collections.abc import Iterable, Iterator

from engine.core.events import Event
from engine.core.words import sentence
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import HIDDEN, OPERATIONS, UNINSTALL, Price
from engine.games.z3r0d4y.rules.hackers import can_deny
from engine.games.z3r0d4y.rules.initiative import MATILDA_TRADES
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import CREDITS, State
from game.tables.picker import Press, PressPath
from game.tables.z3r0d4y.action_words import trade
from game.tables.z3r0d4y.icons import IconLabel, price_tag, spelled_out
from game.tables.z3r0d4y.outcomes import outcome
from game.tables.z3r0d4y.tooltips import EFFECTS

FACE_DOWN = "Stack a card of the pile, taken at random. To choose which, press Look first."


def paths(state: State, legal: Iterable[Event]) -> Iterator[PressPath]:
    for action in dict.fromkeys(legal):
        yield PressPath(_presses(state, action), (action,))
        if isinstance(action, events.Stack) and action.card == HIDDEN:
            name = action.operation
            blind = Press("stack", name.title(), "Stack a card face down", FACE_DOWN)
            yield PressPath((Press(f"operation:{name}"), blind), (action,))
        elif isinstance(action, events.Stack):
            name = action.operation
            first = (
                Press(f"operation:{name}"),
                Press("stack", name.title(), "Stack a card on it", obvious=True),
            )
            yield PressPath((*first, Press(f"card:{action.card}", "Pick a card of the pile.")), (action,))


def _presses(state: State, action: Event) -> tuple[Press, ...]:
    def choice(question: str, label: str, *, obvious: bool = False) -> Press:
        return Press(f"do:{action}", question, label, obvious=obvious)

    def priced(question: str, label: str, tip: str, key: str = f"do:{action}") -> Press:
        return Press(key, question, spelled_out(label), tip, lettering=IconLabel(label))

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
            cost = Price(OPERATIONS[name].cost)
            icons, words = outcome(state, name, n_for(state, name, len(state.stack_on(name))))
            label = f"Resolve: {price_tag(cost)} → {icons}" if any(cost) else f"Resolve: {icons}"
            tip = f"Pay {amount(cost)}. " * any(cost) + sentence(words)
            return Press(f"operation:{name}"), priced(name.title(), label, tip, "resolve")
        case events.Deny(operation=name):
            cost = Price(len(state.stack_on(name)))
            label, tip = f"{name.title()}: {price_tag(cost)}", f"Deny {name.title()}, for {amount(cost)}."
            return Press("deny"), priced("Deny", label, tip)
        case events.Purge(virus=virus):
            return (Press(f"virus:{virus}"),)
        case events.Install(virus=virus, key=key):
            price = state.setup.components.prices[virus]
            install = priced(virus.title(), f"Install: {price_tag(price)}", EFFECTS[virus], "install")
            question = f"Pick the key to lay on {virus.title()}. It cannot be used in hacks."
            return Press(f"virus:{virus}"), install._replace(obvious=True), Press(f"card:{key}", question)
        case events.Uninstall(key=key):
            virus = dict(state.player(action.actor).installed)[key]
            label = f"Uninstall key {key}: {price_tag(UNINSTALL)}"
            tip = f"Take it back, for {amount(UNINSTALL)}."
            return Press(f"virus:{virus}"), priced(virus.title(), label, tip)
        case events.Spend(key=key):
            return Press("spend"), choice("Which Trudy?", f"The one with key {key}", obvious=True)
        case events.Attempt(target=target):
            return Press(action.verb), choice("Hack what?", f"The {target or 'credentials'}", obvious=True)
        case events.Exchange(amount=count, goods=goods):
            other = "proxies" if goods == CREDITS else "credits"
            way = Press(f"give:{goods}", "Exchange", f"{goods.title()} for {other}", obvious=True)
            tip = f"Give {trade(goods, count)}."
            many = Press(f"do:{action}", f"How many {goods}, for as many {other}?", str(count), tip)
            return Press("exchange"), way, many
        case events.Run(virus=virus, goods=goods):
            terms = ": " + " → ".join(map(price_tag, MATILDA_TRADES[goods])) if goods else ""
            return Press("run"), priced("Run a virus", f"Run {virus.title()}{terms}", EFFECTS[virus])
    return (Press(str(action)),)


def _about_token(state: State, token: str) -> str:
    names = [name.title() for name, _ in state.row if can_deny(token, name)]
    return f"{token.title()}, which can deny {', '.join(names)}"
