"""The initiative track: how a turn starts, and how it ends."""

from collections.abc import Iterator

from engine.core.rules import Step
from engine.core.values import replaced, without
from engine.core.verbs import Always, Verb
from engine.games.z3r0d4y.cards import ADMIN, CAP, SPOTS, Price
from engine.games.z3r0d4y.events import Begin, Lift, Move, Run, Swap, Tile
from engine.games.z3r0d4y.rules.refusals import too_dear
from engine.games.z3r0d4y.state import CREDITS, PROXIES, SEAT_INDEX, News, Phase, Player, State, Turn

_COMPULSORY = {"alice": Price(1), "bob": Price(0, 1)}
MATILDA_TRADES = {CREDITS: (Price(0, 3), Price(6)), PROXIES: (Price(5), Price(0, 4))}
"""For each trade, what is paid and what is gained."""
_CAROL_CREDITS = 3
START_VIRUSES = (*_COMPULSORY, "carol", "matilda")


def empty_spots(state: State) -> list[int]:
    taken = [player.spot for player in state.players]
    return [spot for spot in SPOTS if spot not in taken]


def wait_for(state: State, spot: int) -> int:
    """How many spots the marker must pass to get there."""
    return (spot - state.marker - 1) % len(SPOTS) + 1


def _is_open_to(state: State, spot: int, seat: str) -> bool:
    return seat == ADMIN or state.face(spot).effect != "admin-only"


def can_pay_later(player: Player, credits: int) -> bool:
    """Whether they could meet this payment as their next turn starts, if nothing changes before then."""
    return player.boon == "industrial" or min(player.credits, CAP) + player.copies("alice") >= credits


def turn_started(state: State, seat: str) -> State:
    player = state.player(seat)
    unfired = tuple(sorted(virus for _, virus in player.installed if virus in START_VIRUSES))
    turn = Turn(state.turn.number + 1, seat, unfired, player.boon)
    return state.with_player(seat, boon=None).replace(marker=player.spot or 0, turn=turn)


def _capped(state: State) -> State:
    me = state.active
    if me.credits <= CAP and me.proxies <= CAP:
        return state
    return state.with_player(me.seat, credits=min(me.credits, CAP), proxies=min(me.proxies, CAP)).telling(
        News("capped", me.seat)
    )


def flip_tile(state: State) -> State:
    tile, side = state.track[state.marker]
    return state.replace(track=replaced(state.track, state.marker, (tile, 1 - side))).with_turn(
        tile_due=False
    )


def _swapped(state: State, one: int, other: int) -> State:
    track = state.track
    return state.replace(track=replaced(replaced(track, one, track[other]), other, track[one]))


def _pointer_targets(state: State) -> list[int]:
    return [
        spot
        for spot in SPOTS
        if spot != state.marker
        and state.face(spot).effect != "pointer"
        and _is_open_to(state, spot, state.turn.seat)
    ]


def cannot_pay(state: State) -> bool:
    (effect, credits), turn = state.face(state.marker), state.turn
    return turn.tile_due and effect == "pay" and turn.boon != "industrial" and state.active.credits < credits


def points(state: State) -> bool:
    """Whether the tile that is due is a Pointer, with something to point at."""
    return (
        state.turn.tile_due and state.face(state.marker).effect == "pointer" and bool(_pointer_targets(state))
    )


def lose_turn(state: State) -> State:
    failure = News("failed", state.turn.seat, state.face(state.marker).credits)
    return _capped(flip_tile(state).telling(failure))


def resolve_tile(state: State) -> State:
    if not state.turn.tile_due:
        return state
    (effect, credits), seat = state.face(state.marker), state.turn.seat
    state = flip_tile(state)
    if effect == "pay" and state.turn.boon == "industrial":
        return state.telling(News("waived", seat, credits))
    if effect in ("gain", "pay", "score"):
        state = state.gaining(seat, -credits if effect == "pay" else credits, score=int(effect == "score"))
        return state.telling(News(effect, seat, credits))
    return state


def _viruses_fired(state: State) -> State:
    """The compulsory ones. Carol and Matilda are declined."""
    for virus in state.turn.unfired:
        if virus in _COMPULSORY:
            state = state.gaining(state.turn.seat, *_COMPULSORY[virus])
    return state.with_turn(unfired=())


def _order_matters(state: State) -> bool:
    turn = state.turn
    if any(virus not in _COMPULSORY for virus in turn.unfired):
        return True
    if not (turn.unfired and turn.tile_due) or turn.boon == "industrial":
        return False
    spots = _pointer_targets(state) if state.face(state.marker).effect == "pointer" else [state.marker]
    return any(
        effect == "pay" and credits > state.active.credits for effect, credits in map(state.face, spots)
    )


def starting(state: State) -> Step[State] | State:
    """The start of a turn. The player is asked only when the order could change something."""
    turn = state.turn
    if not (turn.unfired or turn.tile_due):
        return Step("ready")
    return state.replace(mover=turn.seat) if _order_matters(state) else Step(Begin.verb, _viruses_fired)


def admins_turn(state: State) -> bool:
    return state.turn.seat == ADMIN


def spots_taken(state: State) -> bool:
    return all(player.spot is not None for player in state.players)


class Beginning(Always[State, Begin]):
    kind = Begin

    def effect(self, state: State, event: Begin) -> State:
        return _viruses_fired(state)


class ResolvingTile(Verb[State, Tile]):
    kind = Tile

    def offer(self, state: State, actor: str) -> list[Tile]:
        return [Tile(actor)] * state.turn.tile_due

    def objections(self, state: State, event: Tile) -> Iterator[str]:
        yield "the initiative tile has been resolved already"

    def effect(self, state: State, event: Tile) -> State:
        return state


class Running(Verb[State, Run]):
    kind = Run

    def offer(self, state: State, actor: str) -> list[Run]:
        me, unfired = state.active, state.turn.unfired
        runs = [Run(actor, virus) for virus in _COMPULSORY if virus in unfired]
        runs += [Run(actor, "carol")] * ("carol" in unfired and me.score > 0)
        trades = [
            goods
            for goods, (price, _) in MATILDA_TRADES.items()
            if "matilda" in unfired and me.affords(price)
        ]
        return runs + [Run(actor, "matilda", goods) for goods in trades]

    def objections(self, state: State, event: Run) -> Iterator[str]:
        if event.virus not in state.turn.unfired:
            yield f"you have no {event.virus.title()} that can still fire at the start of this turn"
        if (event.virus == "matilda") != bool(event.goods):
            yield "Matilda, and only Matilda, runs 'for credits' or 'for proxies'"
        if event.goods:
            yield from too_dear(state.active, "that trade", MATILDA_TRADES[event.goods][0])
        yield "you have no info to give back"

    def effect(self, state: State, event: Run) -> State:
        seat, state = event.actor, state.with_turn(unfired=without(state.turn.unfired, event.virus))
        if event.goods:
            price, gain = MATILDA_TRADES[event.goods]
            return state.paying(seat, price).gaining(seat, *gain)
        if event.virus == "carol":
            return state.gaining(seat, _CAROL_CREDITS, score=-1)
        return state.gaining(seat, *_COMPULSORY[event.virus])


class Moving(Verb[State, Move]):
    kind = Move

    def offer(self, state: State, actor: str) -> list[Move]:
        return [Move(actor, spot) for spot in empty_spots(state) if _is_open_to(state, spot, actor)]

    def objections(self, state: State, event: Move) -> Iterator[str]:
        if event.spot == state.active.spot:
            yield "your token must move to another spot"
        yield f"spot {event.spot} is {'for the Admin only' if event.spot in empty_spots(state) else 'taken'}"

    def effect(self, state: State, event: Move) -> State:
        seat = event.actor
        if state.phase is not Phase.SPOTS:
            return _capped(state.with_player(seat, spot=event.spot))
        earlier = len(SPOTS) - len(empty_spots(state))
        following = state.players[(SEAT_INDEX[seat] + 1) % len(state.players)]
        return state.with_player(seat, spot=event.spot).gaining(seat, earlier).with_turn(seat=following.seat)


class Lifting(Verb[State, Lift]):
    kind = Lift

    def offer(self, state: State, actor: str) -> list[Lift]:
        return [Lift(actor, spot) for spot in empty_spots(state) if state.task.lifted is None]

    def objections(self, state: State, event: Lift) -> Iterator[str]:
        if state.task.lifted is not None:
            yield f"say which tile swaps with the one at spot {state.task.lifted}"
        yield f"spot {event.spot} is taken"

    def effect(self, state: State, event: Lift) -> State:
        return state.replace(task=state.task.replace(lifted=event.spot))


class Swapping(Verb[State, Swap]):
    kind = Swap

    def offer(self, state: State, actor: str) -> list[Swap]:
        if state.phase is Phase.POINTER:
            return [Swap(actor, spot) for spot in _pointer_targets(state)]
        lifted = state.task.lifted
        return [Swap(actor, spot) for spot in empty_spots(state) if lifted not in (None, spot)]

    def objections(self, state: State, event: Swap) -> Iterator[str]:
        pointing = state.phase is Phase.POINTER
        if event.spot == (state.marker if pointing else state.task.lifted):
            yield "a tile cannot be swapped with itself"
        if pointing:
            yield "the Pointer cannot take another Pointer, nor an Admin Only tile for a Hacker"
        yield "first lift a tile" if state.task.lifted is None else f"spot {event.spot} is taken"

    def effect(self, state: State, event: Swap) -> State:
        task = state.task
        if task.lifted is None:
            return _swapped(state, state.marker, event.spot).with_turn(tile_due=True)
        return _swapped(state, task.lifted, event.spot).replace(
            task=task.replace(left=task.left - 1, lifted=None)
        )
