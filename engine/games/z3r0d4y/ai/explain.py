"""Why a hint's planned action is worth taking."""

from collections.abc import Iterator

from engine.core.words import counted, listed
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai.between_turns import settled
from engine.games.z3r0d4y.ai.hack_odds import expected_info
from engine.games.z3r0d4y.ai.lines import Line, is_before, line_of
from engine.games.z3r0d4y.ai.race import SCORING
from engine.games.z3r0d4y.ai.wording import VIRUS_GIVES, cards_on, place, tile_at, yield_of
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, CREDENTIALS, INCOME, Price
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.initiative import empty_spots, wait_for
from engine.games.z3r0d4y.rules.refusals import amount
from engine.games.z3r0d4y.state import Phase, State

_PLAIN = {
    "rest": f"Resting brings {INCOME} credits, and saves the price of jacking in.",
    "jack-out": "Jacked out, you can rest for credits or jack in afresh next turn.",
    "tile": "It settles the initiative tile before your viruses run.",
    "uninstall": "It brings that key back for your hacks.",
    "done": "The rest of this operation would gain you nothing.",
}
_LONG_SHOT = "Few keys are likely to match, but the result tells you more about the credentials."


def explain(seen: State, line: Line) -> str:
    action = line.actions[0]
    if action.actor in line.after.winners:
        return "It wins the game this turn."
    match action:
        case events.JackIn(cell=cell) | events.Jump(cell=cell):
            return _landing(seen, line, cell)
        case events.Remove(cell=cell):
            left = counted(seen.pawns_on(cell) - 1, "pawn")
            return f"It leaves {left} for Hackers to land on at {place(seen, cell)}."
        case events.Move(spot=spot):
            when = "this round" if spot > seen.marker else "next round"
            first = ", before the Admin" * is_before(line.after, action.actor, ADMIN)
            return (
                f"You play again {when}{first}, on a tile that {tile_at(seen, spot)}.{_nearest(seen, spot)}"
            )
        case events.Attempt():
            info = round(expected_info(GAME.take(seen, action)))
            return f"By your notes, this hack should bring about {info} info." if info else _LONG_SHOT
        case events.Swap(spot=spot):
            return f"The Pointer fetches a tile that {tile_at(seen, spot)}."
        case events.Install(virus=virus):
            return f"{virus.title()} gives you {VIRUS_GIVES[virus]}."
        case events.Purge(virus=virus):
            return f"The Hackers lose {virus.title()}, and with it {VIRUS_GIVES[virus]}."
        case events.Deny(operation=name):
            return f"It wipes the Admin's {cards_on(seen, name)}, and shows you what was stacked."
        case events.Stack(operation=name):
            return _stacking(seen, line, name)
        case events.Resolve(operation=name):
            return f"{name.title()} {yield_of(seen, name)}."
        case events.Begin():
            aim = next(filter(None, map(_aim, line.actions)), "")
            how = f"towards {aim}" if aim else "and trades nothing away"
            return f"It starts the turn in the usual order, {how}."
        case events.Use() | events.Take() | events.Exchange() | events.Run():
            after = GAME.take(seen, action)
            if isinstance(action, events.Use) and after.phase is Phase.SLUM:
                return "The Slum lets you trade, and then gives a credit or a proxy."
            me = after.active
            aim = "".join(f", towards {_aim(each)}" for each in line.actions[1:2] if _aim(each))
            return f"It leaves you with {amount(Price(me.credits, me.proxies))}{aim}."
    return _PLAIN[action.verb]


def _nearest(seen: State, spot: int) -> str:
    nearer = [each for each in empty_spots(seen) if wait_for(seen, each) < wait_for(seen, spot)]
    if not nearer:
        return " No free spot comes sooner."
    dear = all(effect == "pay" and price > seen.active.credits for effect, price in map(seen.face, nearer))
    return " Every sooner one costs more than you have." * dear


def outlook(seen: State, line: Line) -> str:
    """A turn as an onlooker would tell it, to follow 'Admin can'."""
    after, seat = line.after, seen.turn.seat
    if seat in after.winners:
        return "win this turn"
    if line.lost:
        return "lose the turn, unable to pay for the initiative tile"
    deeds = list(_deeds(seen, line))[:2] or [f"end the turn with {counted(after.active.credits, 'credit')}"]
    rivals = [other for other in seen.seats if (other == ADMIN) != (seat == ADMIN)]
    if after.phase is Phase.MARKER and all(is_before(after, seat, other) for other in rivals):
        deeds.append(f"play again before {'any Hacker' if seat == ADMIN else 'Admin'}")
    return listed(deeds, "and")


def _deeds(seen: State, line: Line) -> Iterator[str]:
    """The weightiest first."""
    me = line.after.active
    if me.score > seen.active.score:
        yield f"reach {me.score} {'progress' if me.seat == ADMIN else 'info'}"
    if line.taken(events.Attempt):
        need = seen.target_score - me.score
        yield f"hack, needing only {need} more info to win" if need <= CREDENTIALS else "hack"
    for action in line.actions:
        if isinstance(action, events.Deny):
            yield f"deny the {cards_on(seen, action.operation)}"
        elif isinstance(action, events.Resolve) and action.operation not in SCORING:
            yield f"resolve {action.operation.title()}"
    for name in (*SCORING, "booster"):
        if len(line.after.stack_on(name)) > len(seen.stack_on(name)):
            yield f"have {cards_on(line.after, name)}"


def _aim(action: object) -> str:
    match action:
        case events.Install(virus=virus):
            return f"installing {virus.title()}"
        case events.Deny(operation=name):
            return f"denying {name.title()}"
    return "a hack" * isinstance(action, events.Attempt)


def _stacking(seen: State, line: Line, name: str) -> str:
    resolve = events.Resolve(ADMIN, name)
    if resolve in line.actions:
        ready = line_of(seen, line.actions[: line.actions.index(resolve)]).after
        return f"Resolve {name.title()} later this turn, and it {yield_of(ready, name)}."
    if name == "booster":
        return "Booster makes every other stack count as larger."
    return f"It makes {cards_on(GAME.take(seen, line.actions[0]), name)}, to resolve in a later turn."


def _landing(seen: State, line: Line, cell: str) -> str:
    where = place(seen, cell)
    for action in line.actions:
        if isinstance(action, events.Deny):
            return f"The token at {where} lets you deny the {cards_on(seen, action.operation)}."
    if line.taken(events.Attempt):
        return f"From {where} you can hack this turn."
    beside = ", and is beside the Central" * (seen.layout.steps[cell][CENTRAL] == 1)
    there, use = settled(GAME.take(seen, line.actions[0])), events.Use(seen.turn.seat)
    if use in GAME.legal(there):
        had, has = there.active, GAME.take(there, use).active
        gain = Price(has.credits - had.credits, has.proxies - had.proxies)
        if any(gain):
            return f"T{where[1:]} gives you {amount(gain)}{beside}."
        if seen.district(cell) == "slum":
            return f"T{where[1:]} lets you trade credits and proxies{beside}."
    return f"It puts you at {where}{', beside the Central' * bool(beside)}."
