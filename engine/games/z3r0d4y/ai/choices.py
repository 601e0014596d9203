"""The choices that no plan covers: what to choose, what each other choice gives away, and why."""

from random import Random

from engine.ai.brain import Advice, Reason
from engine.core.events import Event
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai import secret_choices
from engine.games.z3r0d4y.ai.evaluation import Judge
from engine.games.z3r0d4y.ai.hack_odds import expected_info, key_chances
from engine.games.z3r0d4y.ai.levels import Level
from engine.games.z3r0d4y.ai.wording import place, tile_at
from engine.games.z3r0d4y.cards import ADMIN, CARD_X, CENTRAL, CREDENTIALS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hacks import matches
from engine.games.z3r0d4y.rules.initiative import empty_spots
from engine.games.z3r0d4y.state import Phase, State

UNPLANNED = (
    Phase.CREDENTIALS,
    Phase.SCRAMBLE,
    Phase.SPOTS,
    Phase.TOKENS,
    Phase.OPTIMIZE,
    Phase.KEYS,
    Phase.PROTECT,
)
# All in points of score.
_CURIOSITY = 0.25
"""What a Hacker may give up, unblamed, for keys that teach more."""
_TRUDY = 0.5
_CARD_X = 1.5
_STEP_FROM_PROGRESS, _STEP_FROM_OTHERS = 0.25, 0.05
"""For each step between the Hackers and a token."""
_BLUFF = 0.4


def advise(seen: State, judge: Judge, skill: Level, rng: Random) -> Advice:
    actions = GAME.legal(seen)
    match seen.phase:
        case Phase.KEYS:
            return secret_choices.next_key(seen, skill.curious, rng)
        case Phase.PROTECT:
            return secret_choices.protection(seen, skill.cunning, rng)
        case Phase.SPOTS:
            moves = [action for action in actions if isinstance(action, events.Move)]
            best = max(moves, key=lambda move: judge.spot_value(seen, move.spot))
            return Advice(best, purpose(seen, best))
        case Phase.TOKENS:
            places = [action for action in actions if isinstance(action, events.Place)]
            chosen = max(
                places,
                key=lambda each: (
                    skill.cunning and (each.token == "util", _safety(seen, each.cell)),
                    rng.random(),
                ),
            )
            return Advice(chosen, purpose(seen, chosen))
        case Phase.OPTIMIZE:
            return _optimize(seen, judge, actions)
    return secret_choices.next_credential(seen, rng)


def _steps(seen: State, cell: str) -> int:
    """From the nearest Hacker. Jacking in is one."""
    steps = seen.layout.steps[cell]
    entering = min(steps[tip] for tip in seen.layout.entrances[1]) + 1
    return min(steps[hacker.cell] if hacker.cell else entering for hacker in seen.hackers)


def _is_poor(seen: State, cell: str) -> bool:
    return seen.district(cell) not in ("entertainment", "nature", "maritime", CENTRAL)


def _safety(seen: State, cell: str) -> float:
    """A token is safest far from the Hackers' way to the Central, where they have no other business."""
    return _steps(seen, cell) + 0.6 * seen.layout.steps[cell][CENTRAL] + 0.7 * _is_poor(seen, cell)


def _optimize(seen: State, judge: Judge, actions: list[Event]) -> Advice:
    """Bring the best tile to the Admin's next spot."""
    spots = sorted({action.spot for action in actions if isinstance(action, events.AtSpot)})
    lifted = seen.task.lifted
    here = lifted if lifted is not None else min(spots, key=lambda spot: (spot < seen.marker, spot))
    best = max(spots, key=lambda spot: judge.tile_value(seen, spot))
    if judge.tile_value(seen, best) <= judge.tile_value(seen, here):
        return Advice(events.Done(ADMIN), f"No free spot has a better tile than spot {here}.")
    action = events.Lift(ADMIN, here) if lifted is None else events.Swap(ADMIN, best)
    return Advice(action, f"It brings a tile that {tile_at(seen, best)} to spot {here}.")


def after(seen: State, action: Event) -> State:
    """As far as the mover can tell. What sending keys brings is hidden."""
    if isinstance(action, events.Send):
        return seen.replace(hack=seen.hack.replace(keys=len(seen.draft), spare=0))
    return GAME.apply(seen, action) if seen.phase is Phase.PROTECT else GAME.take(seen, action)


def cost(seen: State, judge: Judge, best: Event, action: Event) -> float:
    """What the action gives away, in points of score."""
    gap = _worth(seen, judge, best) - _worth(seen, judge, action)
    return max(0.0, gap - _CURIOSITY * (seen.phase is Phase.KEYS))


def _worth(seen: State, judge: Judge, action: Event) -> float:
    if seen.phase is Phase.KEYS:
        return expected_info(after(seen, action)) - _TRUDY * isinstance(action, events.Spend)
    if seen.phase is Phase.OPTIMIZE:
        return _best_spot(after(seen, action), judge)
    match action:
        case events.Move(spot=spot):
            return judge.spot_value(seen, spot)
        case events.Place(token=token, cell=cell):
            safety = {
                each.cell: _safety(seen, each.cell)
                for each in GAME.legal(seen)
                if isinstance(each, events.Place)
            }
            top, exposed = max(safety.values()), safety.pop(cell)
            if token == "util":
                return _STEP_FROM_PROGRESS * (exposed - top)
            left = max(safety.values(), default=top) if ("util", None) in seen.tokens else top
            return _STEP_FROM_OTHERS * (exposed - top) + _STEP_FROM_PROGRESS * (left - top)
        case events.Protect(change=change):
            weights = judge.weights
            return _BLUFF * (change == "0") - weights.admin_rivalry * int(change) - weights.protection
        case events.Pick(card=card):
            return -_CARD_X * _wastes_x(seen, card)
    return 0.0


def _best_spot(state: State, judge: Judge) -> float:
    """The worth of the Admin's best next spot, once a tile that is lifted has been swapped."""
    ends = (
        [GAME.take(state, each) for each in GAME.legal(state)] if state.task.lifted is not None else [state]
    )
    return max(judge.spot_value(end, spot) for end in ends for spot in empty_spots(end))


def _wastes_x(seen: State, card: str) -> bool:
    """Whether this pick leaves X no way to end the Scramble as a credential. Other picks are all alike."""
    if seen.phase is not Phase.SCRAMBLE or CARD_X not in seen.pile or CARD_X in seen.draft:
        return False
    if card == CARD_X:
        return seen.task.left == 2
    return seen.task.left == 1 and len(seen.draft) == CREDENTIALS - 1


def purpose(seen: State, action: Event) -> str:
    """What any of these choices does."""
    match action:
        case events.Move(spot=spot):
            return f"Your first turn comes at spot {spot}, on a tile that {tile_at(seen, spot)}."
        case events.Place(cell=cell):
            return f"The nearest Hacker is {counted(_steps(seen, cell), 'step')} from {place(seen, cell)}."
        case events.Key(key=key):
            return f"By your notes, key {key} has a chance of {key_chances(seen)[key]:.0%} to match."
        case events.Protect() if (pays := after(seen, action).notes[-1].amount) != matches(seen):
            return f"Protection makes the hack pay {pays} info instead of {matches(seen)}."
        case events.Protect() | events.Allow():
            return f"The hack pays {after(seen, action).notes[-1].amount} info."
        case events.Lift(spot=spot) | events.Swap(spot=spot):
            return f"It moves a tile that {tile_at(seen, spot)} from spot {spot}."
    return {
        "pick": "The Hackers do not see which card is picked.",
        "spend": "Trudy gives this hack one more key.",
        "send": "It sends the keys that are picked.",
        "done": "It leaves the track as it is.",
    }[action.verb]


def why_better(seen: State, best: Event, played: Event) -> Reason | None:
    """None where the hint's own words say it all."""
    who = seen.turn.seat.capitalize()
    match best, played:
        case events.Move(spot=spot), events.Move(spot=other):
            sooner = f"comes {counted(other - spot, 'spot')} sooner, and " * (other > spot)
            return Reason(
                f"Spot {spot} {sooner}has a tile that {tile_at(seen, spot)}. "
                f"The tile at spot {other} {tile_at(seen, other)}."
            )
        case events.Place(cell=cell), events.Place():
            return Reason(_exposure(seen, cell, played), rings=tuple(dict.fromkeys((cell, played.cell))))
        case events.Key(key=key), events.Key(key=other):
            chances = key_chances(seen)
            return Reason(
                f"By {who}'s notes, key {key} had a chance of {chances[key]:.0%} to match, "
                f"and key {other} had {chances[other]:.0%}."
            )
        case events.Key(key=key), events.Send():
            chance = key_chances(seen)[key]
            return Reason(f"The hack had room for key {key}, with a chance of {chance:.0%} to match.")
        case events.Pick(), events.Pick():
            return Reason("That way X ends the Scramble as a credential, and no key can match X.")
        case _ if seen.phase is Phase.PROTECT:
            good, bad = after(seen, best), after(seen, played)
            pays, paid = good.notes[-1].amount, bad.notes[-1].amount
            if bad.ended_by:
                return Reason(
                    f"Paying {paid} info gave {who} the win. Protection could have cut it to {pays}."
                )
            spent, kept = ("", "")
            if bad.protection < good.protection:
                spent, kept = " and spent a protection token", ", and keeps the token"
            return Reason(
                f"The action played paid {who} {paid} info{spent}. The better one pays {pays}{kept}."
            )
    return None


def _exposure(seen: State, safer: str, played: events.Place) -> str:
    cell, where = played.cell, place(seen, played.cell)
    if played.token != "util" and ("util", None) in seen.tokens:
        return f"The token that denies Progress needs the safest tile, {place(seen, safer)}."
    if (near := _steps(seen, cell)) < (far := _steps(seen, safer)):
        return f"A Hacker is {counted(near, 'step')} from {where}, but {far} from the better tile."
    if seen.layout.steps[cell][CENTRAL] < seen.layout.steps[safer][CENTRAL]:
        return f"At {where} the token is nearer to where Hackers go to hack."
    return f"At {where} a Hacker can collect credits towards a Deny, on the token's own tile."
