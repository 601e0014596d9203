"""A line of why for a planned action."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import CENTRAL, DISTRICTS
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import State

_PLAIN = {
    "rest": "Two credits now are worth more than any tile within reach.",
    "jack-out": "No tile within reach is worth the jump.",
    "use": "The tile's action is free.",
    "exchange": "The other kind of token is of more use now.",
    "take": "This is the token that you are shorter of.",
    "hack": "Hacks are how a Hacker scores, and each one narrows the credentials down.",
    "remote": "It is a hack without the trip to the Central.",
    "repeat": "Oscar gives a second hack for the same trip.",
    "run": "This is worth having before the turn goes on.",
    "begin": "The usual order does no harm.",
    "swap": "That tile brings the most.",
    "remove": "It takes a landing place from the Hackers.",
    "purge": "That virus helps the Hackers most.",
    "done": "More would gain nothing.",
}


def explain(seen: State, plan: Sequence[Event]) -> str:
    action, rest = plan[0], [each.verb for each in plan[1:]]
    turn = rest[: rest.index("move")] if "move" in rest else rest
    match action:
        case events.Move(spot=spot):
            when = "this round" if spot > seen.marker else "next round"
            return f"It gives a turn {when}, and is the best balance of a short wait and a good tile."
        case events.JackIn(cell=cell) | events.Jump(cell=cell):
            if "deny" in turn:
                return "The token there lets you deny an operation."
            if cell == CENTRAL:
                return "From the Central you can hack."
            beside = ", and it is beside the Central" * (seen.layout.steps[cell][CENTRAL] == 1)
            return f"The {DISTRICTS[seen.district(cell)].name} is the most useful tile within reach{beside}."
        case events.Install(virus=virus):
            return f"{virus.title()} should earn its price in the time that is left."
        case events.Deny(operation=name):
            cards = counted(len(seen.stack_on(name)), "card")
            return f"It wastes the Admin's work on {name.title()}, and shows you {cards}."
        case events.Stack(operation=name):
            then = (
                "so that it can be resolved this turn"
                if "resolve" in turn
                else "where it will bring the most"
            )
            return f"It builds up {name.title()}, {then}."
        case events.Resolve(operation="scramble"):
            return "The Hackers know too much about the credentials."
        case events.Resolve(operation=name):
            n = n_for(seen, name, len(seen.stack_on(name)))
            return f"{name.title()} with an N of {n} is worth more now than later."
    return _PLAIN.get(action.verb, "Nothing else does better.")
