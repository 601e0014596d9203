"""Each claim that the coach makes is read back from its words, and checked on the board by the rules."""

import re
from collections import Counter
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

from engine import load, new_match
from engine.ai.advice import advise, dice_for
from engine.ai.analysis import loss_of
from engine.ai.brain import MOST_WORDS
from engine.games.z3r0d4y.ai.choices import UNPLANNED
from engine.games.z3r0d4y.ai.player import BRAIN
from engine.games.z3r0d4y.cards import DISTRICTS, HACK
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase
from engine.match.view import movers_view
from tests.paths import CASES

GAMES = 12
PLACE = r"[Tt]he (Central|Void|\w+ District|Nature Reserve)"
TILE = r"(gives \d credits?|costs \d credits?|costs nothing|scores a point|swaps for another)"


def onward(state, action):
    """By the rules, through any peek, Scramble or hack, which is made to pay nothing."""
    state = GAME.run_on(GAME.take(checked(state, action), action), lambda now: now.phase is Phase.MARKER)
    while state.chance_due or state.phase in (Phase.SCRAMBLE, Phase.KEYS):
        if state.chance_due:
            state = GAME.apply(state, GAME.handlers["peek"].roll(state, Random(0)))
        elif (step := GAME.legal(state)[0]).verb != "send":
            state = GAME.apply(state, step)
        else:
            sent = GAME.apply(state.replace(credentials=(), pile=(), protection=0), step)
            state = sent.replace(credentials=state.credentials, pile=state.pile, protection=state.protection)
    return state


def checked(state, action):
    assert not GAME.refusal(state, action)
    return state


def played_out(state, actions):
    for action in actions:
        if action.verb == "stack" and action.card not in state.pile:
            action = action.replace(card=state.pile[0])
        state = onward(state, action)
    return state


def next_turn(state, *seats):
    """The next decision in a turn of one of these seats, if the others were to do nothing."""
    for other in {*state.seats} - {*seats}:
        state = state.with_player(other, spot=None)
    state = GAME.run_on(state, lambda now: now.phase is Phase.TOKENS)
    return GAME.run_on(state.replace(phase=Phase.MARKER)) if state.phase is Phase.TOKENS else state


def whose_turn(state, *seats):
    marker = state.marker
    return min(seats, key=lambda seat: (state.player(seat).spot <= marker, state.player(seat).spot))


def replied(c, seat):
    assert whose_turn(c.bad, c.seat, seat) == seat
    return played_out(next_turn(c.bad, seat), c.reason.reply)


def loses_turn(state):
    seat, state = state.turn.seat, next_turn(state.replace(news=()), state.turn.seat)
    state = GAME.apply(state, GAME.parse(f"{seat}: begin")) if state.phase is Phase.START else state
    return any(news.kind == "failed" for news in state.news)


def cells(state, name):
    return [cell for cell in state.layout.cells if DISTRICTS[state.district(cell)].name.endswith(name)]


def shows(state, spot, words):
    effect, credits = state.face(int(spot))
    said = {"gain": f"gives {credits}", "pay": f"costs {credits}", "score": "scores", "pointer": "swaps"}
    return words.startswith(said.get(effect, "costs nothing"))


def wait(state):
    return (state.active.spot - state.marker) % 10 or 10


def size(state, name):
    return len(state.stack_on(name.lower()))


def verbs(actions, *wanted):
    return sum(action.verb in wanted for action in actions)


def both(c, figure, one, other):
    return (figure(c.good), figure(c.bad)) == (int(one), 0 if other == "none" else int(other))


def can_jump(state, cell):
    me = state.active
    reach = 2 if me.copies("walter") or me.boon == "maritime" else 1
    pawn = state.pawns_on(cell) or me.spot < state.marker
    return bool(me.cell and pawn and 0 < state.layout.steps[me.cell][cell] <= reach)


def can_be_denied(state, name):
    """By trying everything in the next turn of each Hacker who plays before the Admin."""

    def found(now, depth):
        legal = GAME.legal(now) if now.mover and now.phase is not Phase.MARKER else []
        useful = [each for each in legal if each.verb in ("begin", "swap", "jack-in", "jump", "use", "take")]
        return any(str(each) == f"deny {name.lower()}" for each in legal) or (
            depth and any(found(onward(now, each), depth - 1) for each in useful)
        )

    early = [seat for seat in state.seats[1:] if whose_turn(state, seat, "admin") == seat]
    turns = [next_turn(state, seat) for seat in early]
    return any(found(turn, 5) for turn in turns if turn.turn.number == state.turn.number + 1)


def can_win_next(state):
    """By trying everything in the Admin's next turn, with one card for all."""

    def found(now, depth):
        legal = GAME.legal(now) if depth and now.mover and now.phase is not Phase.MARKER else []
        useful = [
            each
            for each in legal
            if each.verb in ("swap", "resolve") or (each.verb == "stack" and each.card == now.pile[0])
        ]
        return "admin" in now.winners or any(found(onward(now, each), depth - 1) for each in useful)

    turn = next_turn(state, "admin")
    return bool(turn.winners) or (turn.turn.number == state.turn.number + 1 and found(turn, 4))


def key_odds(c, key):
    chance = odds(belief(GAME.view(c.state, c.seat), c.seat))[key]
    if c.state.phase is Phase.KEYS and c.state.hack.target:
        chance = (1 - chance) * len(c.state.pile) / (6 + c.state.setup.advanced)
    return f"{chance:.0%}"


def steps_to(state, cell):
    starts = [(hacker.cell, 0) for hacker in state.hackers if hacker.cell]
    starts += [(tip, 1) for tip in state.layout.entrances[1] if not all(h.cell for h in state.hackers)]
    return min(state.layout.steps[start][cell] + more for start, more in starts)


def paid(c, action):
    return GAME.apply(c.state, action).active.score - c.state.active.score


def purse(state):
    return state.active.credits, state.active.proxies


def amounts(words):
    return tuple(sum(map(int, re.findall(rf"(\d+) {noun}", words))) for noun in ("credit", "prox"))


def gain_of_use(c):
    there = onward(c.state, c.hint)
    used = onward(there, GAME.parse(f"{c.seat}: use"))
    return tuple(has - had for has, had in zip(purse(used), purse(there), strict=True))


def resolved(c, name):
    """The states on either side of resolving it."""
    at = [str(action) for action in c.best].index(f"resolve {name.lower()}")
    before = played_out(c.state, c.best[:at])
    return before, onward(before, c.best[at])


def admins_gain(c, name, field):
    before, after = resolved(c, name)
    return getattr(after.admin, field) - getattr(before.admin, field)


def worth(state, name, field):
    """What resolving it would bring, if the Admin could pay."""
    ready = state.with_player("admin", credits=5, score=0).replace(phase=Phase.OPERATE, mover="admin")
    ready = ready.replace(turn=ready.turn.replace(actions_left=2))
    resolve = GAME.parse(f"admin: resolve {name.lower()}")
    if GAME.refusal(ready, resolve):
        return 0
    return getattr(onward(ready, resolve).admin, field) - getattr(ready.admin, field)


def sooner(c):
    waits = {
        each.spot: (each.spot - c.state.marker) % 10 or 10
        for each in GAME.legal(c.state)
        if each.verb == "move"
    }
    return [spot for spot in waits if waits[spot] < waits[c.hint.spot]]


# `good` and `bad` are the ends of the better turn and of the played one.
CLAIMS = {
    r"wins the game this turn": lambda c: c.seat in c.good.winners,
    r"unable to pay for the initiative tile, which": lambda c: any(n.kind == "failed" for n in c.bad.news),
    r"Spot (\d) costs (\d) credits? and \w+ has (\w+)": lambda c, spot, price, held: (
        (c.bad.active.spot, c.bad.active.credits) == (int(spot), int(held.replace("none", "0")))
        and c.bad.face(int(spot)) == ("pay", int(price))
        and c.bad.active.credits + c.bad.active.copies("alice") < int(price)
    ),
    r"can pay for the next initiative tile": lambda c: loses_turn(c.bad) and not loses_turn(c.good),
    r"leaves Admin a win next turn": lambda c: replied(c, "admin").winners == ("admin",),
    r"threatens to win next turn": lambda c: can_win_next(c.good) and not can_win_next(c.bad),
    r"on (Progress|Singularity), worth (\d+) points?": lambda c, name, n: (
        worth(c.good, name, "score") == int(n)
    ),
    r"on Invest, worth (\d+) credits?": lambda c, n: worth(c.good, "invest", "credits") == int(n),
    r"has (\d) cards? left to stack": lambda c, n: (len(c.good.pile), len(c.bad.pile)) == (int(n), 0),
    r"No free spot comes sooner": lambda c: not sooner(c),
    r"Every sooner one costs more": lambda c: all(
        c.state.face(spot)[0] == "pay" and c.state.face(spot)[1] > c.state.active.credits
        for spot in sooner(c)
    ),
    r"^That way [^,]* rather than": lambda c: {action.verb for action in c.taken[1:]} <= {"move"},
    r"played out well|followed up well": lambda c: len(c.taken) > 1,
    r"^Can .*win this turn": lambda c: c.seat in c.good.winners,
    r"^Can .*lose the turn": lambda c: any(n.kind == "failed" for n in c.good.news),
    r"^Can reach (\d+)": lambda c, n: c.state.active.score < int(n) <= c.good.active.score,
    r"^Can .*\bhack\b": lambda c: verbs(c.best, "hack", "remote", "repeat"),
    r"needing only (\d) more info": lambda c, n: c.good.active.score + int(n) == c.good.target_score,
    r"^Can .*resolve (\w+)": lambda c, name: f"resolve {name.lower()}" in map(str, c.best),
    r"^Can .*have (\d) cards? on (\w+)": lambda c, n, name: (
        size(c.state, name) < int(n) <= size(c.good, name)
    ),
    r"^Can end the turn with (\d+)": lambda c, n: c.good.active.credits == int(n),
    r"play again before Admin": lambda c: whose_turn(c.good, c.seat, "admin") == c.seat,
    r"play again before any Hacker": lambda c: whose_turn(c.good, *c.state.seats) == "admin",
    r"towards a hack": lambda c: verbs(c.best, "hack", "remote", "repeat"),
    r"towards denying (\w+)": lambda c, name: size(c.state, name) > size(c.good, name) == 0,
    r"towards installing (\w+)": lambda c, virus: any(
        str(action).startswith(f"install {virus.lower()}") for action in c.best
    ),
    r"better way denies (\w+) first": lambda c, name: size(c.state, name) > size(c.good, name) == 0,
    r"another turn in first|plays again before Admin does|, before the Admin": lambda c: (
        whose_turn(c.good, c.seat, "admin") == c.seat
    ),
    rf"lets (\w+) reach {PLACE} and deny (\d) cards on (\w+)": lambda c, who, place, cards, name: (
        (end := replied(c, who.lower())).active.cell in cells(end, place)
        and end.active.cell in c.reason.rings
        and (size(c.bad, name), size(end, name)) == (int(cards), 0)
    ),
    r"keeps (\w+) out of reach": lambda c, name: (
        can_be_denied(c.bad, name) and not can_be_denied(c.good, name)
    ),
    r"on (\d+) (?:progress|info) rather than (\d+)": lambda c, *n: both(c, lambda s: s.active.score, *n),
    r"has (\d+) credits? rather than (\d+)": lambda c, *n: both(c, lambda s: s.active.credits, *n),
    r"has (\d+) prox\w+ rather than (\d+)": lambda c, *n: both(c, lambda s: s.active.proxies, *n),
    r"holds (\d) protection tokens? rather than (\d)": lambda c, *n: both(c, lambda s: s.protection, *n),
    r"waits (\d+) spots? for the next turn rather than (\d+)": lambda c, *n: both(c, wait, *n),
    r"has (\d) cards? on (\w+)(?:, worth \d+ \w+,)? rather than (\w+)": lambda c, one, name, other: both(
        c, lambda s: size(s, name), one, other
    ),
    r"leaves (Hacker\d) (\d+) credits? rather than (\d+)": lambda c, who, *n: both(
        c, lambda s: s.player(who.lower()).credits, *n
    ),
    rf"moves to a tile that {TILE} rather than one that {TILE}": lambda c, good, bad: (
        shows(c.good, c.good.active.spot, good) and shows(c.bad, c.bad.active.spot, bad)
    ),
    r"changes the credentials": lambda c: c.good.notes[len(c.state.notes) :][-1].kind == "scramble",
    r"jacks (Hacker\d) out": lambda c, who: (
        c.bad.player(who.lower()).cell and not c.good.player(who.lower()).cell
    ),
    r"wipes (Hacker\d)'s (\w+)": lambda c, who, virus: (
        c.bad.player(who.lower()).copies(virus.lower())
        > c.good.player(who.lower()).copies(virus.lower())
        == 0
    ),
    rf"leaves no pawn to land on at {PLACE}": lambda c, place: any(
        c.bad.pawns_on(cell) > c.good.pawns_on(cell) == 0 for cell in cells(c.state, place)
    ),
    r"gets a hack in this turn|hacks \d times": lambda c: (
        verbs(c.best, "hack", "remote", "repeat") > verbs(c.taken, "hack", "remote", "repeat")
    ),
    r"(?:denies the|deny the|wipes the Admin's) (\d) cards? on (\w+)": lambda c, cards, name: (
        (size(c.state, name), size(c.good, name)) == (int(cards), 0)
    ),
    r"(?:installs|keeps) ([A-Z]\w+) for": lambda c, virus: (
        c.good.active.copies(virus.lower()) > c.bad.active.copies(virus.lower())
    ),
    r"one jump from (a hack at )?the Central": lambda c, hack: (
        can_jump(c.good, "central")
        and not can_jump(c.bad, "central")
        and bool(hack) == c.good.active.affords(HACK)
    ),
    r"one jump from the token that denies Progress": lambda c: can_jump(c.good, dict(c.good.tokens)["util"]),
    r"is in the city for the next turn": lambda c: c.good.active.cell and not c.bad.active.cell,
    r"key (\d) ha[sd] a chance of (\d+%)": lambda c, key, chance: key_odds(c, key) == chance,
    r"and key (\d) had (\d+%)": lambda c, key, chance: key_odds(c, key) == chance,
    r"room for key (\d), with a chance of (\d+%)": lambda c, key, chance: key_odds(c, key) == chance,
    r"Paying (\d) info gave \w+ the win. .* to (\d)": lambda c, bad, good: (
        GAME.apply(c.state, c.played).winners
        and not GAME.apply(c.state, c.hint).winners
        and (paid(c, c.played), paid(c, c.hint)) == (int(bad), int(good))
    ),
    r"paid \w+ (\d) info.* pays (\d)": lambda c, *n: (
        (paid(c, c.played), paid(c, c.hint)) == tuple(map(int, n))
    ),
    r"X ends the Scramble as a credential": lambda c: "x" in c.state.pile and c.state.phase is Phase.SCRAMBLE,
    rf"[Ss]pot (\d)(?: comes \d spots? sooner, and has| has|, on) a tile that {TILE}": lambda c, spot, tile: (
        shows(c.state, spot, tile)
    ),
    rf"The tile at spot (\d) {TILE}": lambda c, spot, tile: shows(c.state, spot, tile),
    r"A Hacker is (\d) steps? from .* but (\d) from": lambda c, near, far: (
        (steps_to(c.state, c.played.cell), steps_to(c.state, c.hint.cell)) == (int(near), int(far))
    ),
    r"nearest Hacker is (\d) step": lambda c, steps: steps_to(c.state, c.hint.cell) == int(steps),
    r"nearer to where Hackers go to hack": lambda c: (
        c.state.layout.steps["central"][c.played.cell] < c.state.layout.steps["central"][c.hint.cell]
    ),
    r"collect credits towards a Deny": lambda c: (
        c.state.district(c.played.cell) in ("entertainment", "nature", "maritime")
    ),
    r"denies Progress needs the safest tile": lambda c: c.hint.token == "util" != c.played.token,
    rf"play again (this|next) round.* a tile that {TILE}": lambda c, when, tile: (
        (c.hint.spot > c.state.marker) == (when == "this") and shows(c.state, c.hint.spot, tile)
    ),
    rf"fetches a tile that {TILE}": lambda c, tile: shows(c.state, c.hint.spot, tile),
    r"It leaves you with ([^,.]+)": lambda c, held: purse(GAME.take(c.state, c.hint)) == amounts(held),
    rf"{PLACE} gives you ([^,.]+)": lambda c, place, gain: (
        c.hint.cell in cells(c.state, place) and gain_of_use(c) == amounts(gain)
    ),
    r"beside the Central": lambda c: c.state.layout.steps["central"][c.hint.cell] == 1,
    r"you can hack this turn": lambda c: verbs(c.best, "hack", "remote"),
    r"It makes (\d) cards? on (\w+)": lambda c, cards, name: (
        size(onward(c.state, c.hint), name) == int(cards)
    ),
    r"(Progress|Singularity)(?: later this turn, and it)? scores (\d)": lambda c, name, n: (
        admins_gain(c, name, "score") == int(n)
    ),
    r"(Invest|Toll)(?: later this turn, and it)? brings (\d) credit": lambda c, name, n: (
        admins_gain(c, name, "credits") == int(n)
    ),
}


def cases_in(seed):
    """A weakly played game, in which each position gives its hint and a verdict on a random action."""
    options = {"seats": str(2 + seed % 3), "rules": ("basic", "advanced")[seed % 2]}
    match, rng = new_match("z3r0d4y", options, seed=seed), Random(seed)
    while match.to_move:
        view = movers_view(match)
        if len(view.legal) > 1 and (rng.random() < 0.3 or view.state.phase in (Phase.PROTECT, Phase.SPOTS)):
            yield from cases_at(match.state, view, rng.choice(GAME.legal(view.state)))
        match.play(advise(view, "random" if rng.random() < 0.1 else "easy").action)


def cases_at(state, view, played):
    seen = view.state
    best, *others = BRAIN.judge(seen, dice_for(view), played)
    taken = next(each for each in (best, *others) if each.actions[0] == played)
    case = {"state": state, "seat": view.seat, "hint": best.actions[0], "played": played}
    if seen.phase not in UNPLANNED:
        good, bad = (BRAIN.finished(seen, each).actions for each in (best, taken))
        case |= {"best": good, "taken": bad, "good": played_out(state, good), "bad": played_out(state, bad)}
    yield SimpleNamespace(**case, words=best.why, better=False)
    if outlook := BRAIN.outlook(seen, best):
        yield SimpleNamespace(**case, words=f"Can {outlook}", better=True)
    if best.chance - taken.chance >= 0.01:
        reason = BRAIN.why_better(seen, best, taken, Random(0))
        yield SimpleNamespace(**case, words=reason.words, reason=reason, better=reason.words != best.why)


@cache
def cases():
    return [case for seed in range(GAMES) for case in cases_in(seed)]


def test_every_claim_holds_on_the_board():
    checks = Counter()
    for case in cases():
        found = [(pattern, each) for pattern in CLAIMS for each in re.finditer(pattern, case.words)]
        assert found or not case.better, f"nothing checks: {case.words}"
        for pattern, each in found:
            assert CLAIMS[pattern](case, *each.groups()), f"{case.words}\n{GAME.diagram(case.state)}"
            checks[pattern] += 1
    assert len(checks) >= 0.75 * len(CLAIMS), {*CLAIMS} - {*checks}


def test_a_key_that_spoils_a_winning_hack_is_a_mistake():
    match = load(CASES / "key-spoils-the-win.txt")
    found = loss_of(movers_view(match), GAME.parse("hacker2: key 3"))
    assert found.loss > 0.15 and "key 3 had 0%" in found.why.words


def test_reasons_are_short_and_plain():
    for case in cases():
        assert len(case.words.split()) <= MOST_WORDS
        assert not re.search(r"\d\.\d|'[a-z]+ \w+'|\?", case.words)


@pytest.mark.parametrize("seed", range(2))
def test_the_judge_starts_with_the_hint_whatever_is_asked_and_only_a_hack_is_luck(seed):
    match, rng = new_match("z3r0d4y", {"seats": "2", "rules": "advanced"}, seed=seed), Random(seed)
    while match.to_move:
        view, before = movers_view(match), match.state
        hint, asked = advise(view, "hard"), rng.choice(view.legal)
        first = BRAIN.judge(view.state, dice_for(view), asked)[0]
        assert (first.actions[0], first.why) == (hint.action, hint.why)
        match.play(hint.action)
        assert hint.action.verb == "send" or not BRAIN.luck(before, match.state, str)
