"""What a better turn wins, or what the one that was played allows."""

from collections.abc import Iterator

from engine.ai.brain import Reason
from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai.evaluation import LOST_TURN
from engine.games.z3r0d4y.ai.lines import Line, admins_win, denials, is_before
from engine.games.z3r0d4y.ai.race import SCORING, has_pawn
from engine.games.z3r0d4y.ai.wording import VIRUS_GIVES, cards_on, place, tile_at
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, HACK
from engine.games.z3r0d4y.rules.hackers import can_deny
from engine.games.z3r0d4y.rules.initiative import can_pay_later, wait_for
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.rules.travel import in_range
from engine.games.z3r0d4y.state import Phase, State

Gain = tuple[float, str, tuple[str, ...]]
"""Its rough worth in points of score, words that follow the player's name, and the places to show."""

_MOST_WORDS = 27
"""Which leaves room for a name of several words."""
_SECOND_SHARE = 0.4
"""A gain is not worth a mention if it is a smaller share of the greatest than this."""
_TILE_WORTH = {"gain": 0.3, "pay": -0.3}


def why_better(seen: State, best: Line, played: Line) -> Reason | None:
    """None if nothing that can be seen by the end of the turn favours the best."""
    if seen.turn.seat in best.after.winners and seen.turn.seat not in played.after.winners:
        return Reason("It wins the game this turn.")
    return _lost_turn(best, played) or _punishment(best, played) or _gains(seen, best, played)


def _unpaid(line: Line) -> int:
    """The price of the tile at the next spot, if it is more than the player will have."""
    state, me = line.after, line.after.active
    effect, credits = state.face(me.spot or 0)
    if me.copies("carol") or me.copies("matilda"):
        return 0
    return credits * (effect == "pay" and line.taken(events.Move) and not can_pay_later(me, credits))


def _lost_turn(best: Line, played: Line) -> Reason | None:
    me, who = played.after.active, played.after.turn.seat.capitalize()
    if played.lost and not best.lost:
        return Reason(
            f"The action played left {who} unable to pay for the initiative tile, which lost the turn."
        )
    if len(played.actions) == 1 and (price := _unpaid(played)) and not _unpaid(best):
        return Reason(
            f"Spot {me.spot} costs {counted(price, 'credit')} and {who} has {me.credits or 'none'}, "
            "which is a turn lost."
        )
    return None


def _goes_on(played: Line) -> bool:
    """Whether the line holds more than the action and a choice of spot. The real turn may differ."""
    return any(not isinstance(action, events.Move) for action in played.actions[1:])


def _punishment(best: Line, played: Line) -> Reason | None:
    state, subject = (
        played.after,
        "Even followed up well, the action" if _goes_on(played) else "The action played",
    )
    if state.turn.seat != ADMIN:
        if not (win := admins_win(played)) or admins_win(best):
            return None
        denied = [each.operation for each in best.actions if isinstance(each, events.Deny)]
        cure = (
            f"The better way denies {denied[0].title()} first."
            if denied
            else "The better way gets another turn in first."
            if is_before(best.after, state.turn.seat, ADMIN)
            else ""
        )
        return Reason(f"{subject} leaves Admin a win next turn. {cure}".strip(), reply=win.actions)
    # A Deny repays a credit a card, so only a stack that is on its way to scoring is a real loss.
    for name, reply in denials(played).items():
        cards = len(state.stack_on(name))
        if (
            name in SCORING
            and cards > 1
            and (name not in denials(best) or len(best.after.stack_on(name)) < cards)
        ):
            hacker = reply.after.active
            start, end = state.player(hacker.seat).cell, hacker.cell or CENTRAL
            return Reason(
                f"{subject} lets {hacker.seat.capitalize()} reach {place(state, end)} "
                f"and deny {cards_on(state, name)} before Admin plays again.",
                path=(start, end) if start else (),
                rings=(end,),
                reply=reply.actions,
            )
    return None


def _gains(seen: State, best: Line, played: Line) -> Reason | None:
    own = _admins(seen, best, played) if seen.turn.seat == ADMIN else _hackers(seen, best, played)
    gains, spots = _ranked(*own, *_anybodys(best, played)), _ranked(*_by_spot(best, played))
    # What the action itself wins comes first, since the spot is a choice of its own.
    moves = isinstance(played.actions[0], events.Move)
    gains = [*gains[:1], *_ranked(*gains[1:], *spots)] if moves else gains or spots
    if moves and isinstance(best.actions[0], events.Move):
        gains = _ranked(*gains)
    if not gains:
        return None
    (worth, words, places), *others = gains
    # The figure that it is set against may not be the one that the real turn came to.
    supposed = "rather than" in words and (_goes_on(played) or (not moves and gains == spots))
    lead = "With both turns played out well, that way" if supposed else "That way"
    words = f"{lead} {seen.turn.seat.capitalize()} {words}"
    for less, more, where in others[:1]:
        if less >= worth * _SECOND_SHARE and len(f"{words} and {more}".split()) <= _MOST_WORDS:
            words, places = f"{words}, and {more}", tuple(dict.fromkeys((*places, *where)))
    return Reason(f"{words}.", rings=places)


def _ranked(*gains: Gain) -> list[Gain]:
    return sorted((gain for gain in gains if gain[0] > 0), reverse=True)


def _tile_worth(state: State) -> float:
    effect, credits = state.face(state.active.spot or 0)
    if effect == "pay" and state.active.boon == "industrial":
        return 0.0
    return {"score": 1.0, "pointer": 0.5}.get(effect, _TILE_WORTH.get(effect, 0.0) * credits)


def _anybodys(best: Line, played: Line) -> Iterator[Gain]:
    good, bad = best.after, played.after
    me, other = good.active, bad.active
    credits, proxies = counted(me.credits, "credit"), counted(me.proxies, "proxy", "proxies")
    noun = "progress" if me.seat == ADMIN else "info"
    yield me.score - other.score, f"ends the turn on {me.score} {noun} rather than {other.score}", ()
    yield 0.3 * (me.credits - other.credits), f"has {credits} rather than {other.credits}", ()
    yield 0.12 * (me.proxies - other.proxies), f"has {proxies} rather than {other.proxies}", ()
    if _unpaid(played) and not _unpaid(best):
        yield LOST_TURN, "can pay for the next initiative tile, and so loses no turn", ()


def _by_spot(best: Line, played: Line) -> Iterator[Gain]:
    good, bad = best.after, played.after
    me, other = good.active, bad.active
    if good.phase is bad.phase is Phase.MARKER and not (best.lost or played.lost):
        if me.seat != ADMIN and is_before(good, me.seat, ADMIN) > is_before(bad, me.seat, ADMIN):
            yield 0.7, "plays again before Admin does", ()
        wait, longer = wait_for(good, me.spot or 0), wait_for(bad, other.spot or 0)
        yield (
            0.3 * (longer - wait),
            f"waits {counted(wait, 'spot')} for the next turn rather than {longer}",
            (),
        )
        tile, worse = tile_at(good, me.spot or 0), tile_at(bad, other.spot or 0)
        if tile != worse:
            words = f"moves to a tile that {tile} rather than one that {worse}"
            yield _tile_worth(good) - _tile_worth(bad), words, ()


def _admins(seen: State, best: Line, played: Line) -> Iterator[Gain]:
    good, bad = best.after, played.after
    if admins_win(best) and not admins_win(played):
        yield 3.0, "threatens to win next turn", ()
    for name, stack in good.row:
        fewer = len(bad.stack_on(name))
        worth = 0.8 if name in (*SCORING, "booster") else 0.5 if name in ("invest", "shell") else 0.05
        yield worth * (len(stack) - fewer), _larger_stack(good, bad, name), ()
    if good.pile and not bad.pile:
        yield 0.2, f"has {counted(len(good.pile), 'card')} left to stack rather than none", ()
    tokens = counted(good.protection, "protection token")
    yield 0.7 * (good.protection - bad.protection), f"holds {tokens} rather than {bad.protection}", ()
    scramble = events.Resolve(ADMIN, "scramble")
    if scramble in best.actions and scramble not in played.actions:
        yield 2.0, "changes the credentials that the Hackers are working out", ()
    for hacker, spared in zip(good.hackers, bad.hackers, strict=True):
        who, poorer = hacker.seat.capitalize(), spared.credits - hacker.credits
        yield (
            0.2 * poorer,
            f"leaves {who} {counted(hacker.credits, 'credit')} rather than {spared.credits}",
            (),
        )
        if spared.cell and not hacker.cell:
            yield 0.7, f"jacks {who} out", (spared.cell,)
        for virus in {virus for _, virus in spared.installed if not hacker.copies(virus)}:
            yield 0.7, f"wipes {who}'s {virus.title()}", ()
    for cell in seen.layout.cells:
        if bad.pawns_on(cell) and not good.pawns_on(cell):
            yield 0.3 + 0.3 * (cell == CENTRAL), f"leaves no pawn to land on at {place(seen, cell)}", (cell,)
    safe = denials(best)
    for name in denials(played):
        if name not in safe and good.stack_on(name):
            yield 0.5, f"keeps {name.title()} out of reach of a Deny for now", ()


def _larger_stack(good: State, bad: State, name: str) -> str:
    """With why it matters."""
    fewer = len(bad.stack_on(name))
    has, than = f"has {cards_on(good, name)}", f"rather than {fewer or 'none'}"
    if name == "booster":
        return f"{has} {than}, to enlarge the other stacks"
    n, less = (n_for(good, name, cards) if cards else 0 for cards in (len(good.stack_on(name)), fewer))
    noun = "point" if name in SCORING else "credit" if name == "invest" else ""
    if not (noun and n > less):
        return f"{has} {than}"
    return f"{has}, worth {counted(n, noun)}, rather than {counted(fewer, 'card') if fewer else 'none'}"


def _can_reach(state: State, cell: str | None) -> bool:
    me = state.active
    return bool(
        me.cell and cell and cell in in_range(state, me, me.boon) and has_pawn(state, cell, me.spot or 0)
    )


def _hackers(seen: State, best: Line, played: Line) -> Iterator[Gain]:
    good, bad = best.after, played.after
    me, other = good.active, bad.active
    hacks, fewer = best.taken(events.Attempt), played.taken(events.Attempt)
    words = f"hacks {hacks} times this turn rather than {fewer}" if fewer else "gets a hack in this turn"
    yield 2.5 * (hacks - fewer), words, (me.cell,) if me.cell else ()
    for action in best.actions:
        if isinstance(action, events.Deny) and action not in played.actions:
            cards = len(seen.stack_on(action.operation))
            yield 1 + 0.6 * cards, f"denies the {cards_on(seen, action.operation)}", (me.cell or CENTRAL,)
    for virus in {virus for _, virus in me.installed if me.copies(virus) > other.copies(virus)}:
        verb = "installs" if me.copies(virus) > seen.active.copies(virus) else "keeps"
        yield 0.9, f"{verb} {virus.title()} for {VIRUS_GIVES[virus]}", ()
    if _can_reach(good, CENTRAL) and not _can_reach(bad, CENTRAL) and fewer <= hacks:
        worth, goal = (1.0, "a hack at the Central") if me.affords(HACK) else (0.4, "the Central")
        yield worth, f"ends one jump from {goal}", (me.cell or CENTRAL, CENTRAL)
    elif me.cell and not other.cell:
        yield 0.5, "is in the city for the next turn", (me.cell,)
    for token, cell in good.tokens:
        if cell and can_deny(token, "progress") and _can_reach(good, cell) and not _can_reach(bad, cell):
            yield 0.35, "ends one jump from the token that denies Progress", (cell,)
