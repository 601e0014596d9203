"""Each player's chance, for reviews and analysis."""

from collections.abc import Mapping, Sequence
from math import log

from engine.ai.win_chance import FORCED, WinChance, forced_for
from engine.games.z3r0d4y.ai.evaluation import LOST_TURN, Judge
from engine.games.z3r0d4y.ai.hack_odds import (
    expected_info,
    is_shown,
    likeliest_keys,
    ranked_keys,
    winning_chance,
)
from engine.games.z3r0d4y.ai.race import SCORING, funds, has_pawn
from engine.games.z3r0d4y.ai.search import Effort, Planner
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN, ADMIN_ACTIONS, CENTRAL, CREDENTIALS, HACK, OPERATIONS
from engine.games.z3r0d4y.events import Allow, Protect, Use
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hackers import can_deny, district_gain
from engine.games.z3r0d4y.rules.hacks import matches
from engine.games.z3r0d4y.rules.initiative import can_pay_later, wait_for
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.rules.travel import in_range
from engine.games.z3r0d4y.state import Phase, Player, State

_HACKING = (Phase.KEYS, Phase.PROTECT)
_OPENING = (Phase.SETUP, Phase.CREDENTIALS, Phase.SPOTS, Phase.TOKENS)
_BEFORE_ACTING = (Phase.START, Phase.POINTER, Phase.OPERATE, Phase.TRAVEL)
_CREDIT = 0.3


class Z3r0d4yChance(WinChance[State]):
    coefficients = (
        -0.463, -0.284, 2.058, 1.425, 0.96, -1.417, -1.007, 1.025, 1.472, 2.538, -0.134,
        0.118, 0.937, -0.103, 0.984, -0.284, 0.997, 2.129, 0.103, -0.15, -0.526, -0.254,
    )  # fmt: skip

    def features(self, state: State) -> Mapping[str, Sequence[float]]:
        state = _with_certainties(state)
        judge, urgency = Judge(state, ADMIN, Weights()), _urgency(state)
        acting = state.phase not in (*_OPENING, Phase.MARKER, Phase.LEAVE)
        waits = {p.seat: _wait(state, p, acting=acting) for p in state.players}
        tiles = {p.seat: _tile_ahead(state, p) * urgency for p in state.players}
        first = sum(waits[hacker.seat] < waits[ADMIN] for hacker in state.hackers)
        mine = acting and state.turn.seat == ADMIN
        early = [hacker for hacker in state.hackers if waits[hacker.seat] < waits[ADMIN] and not mine]
        exposed = _exposed(state, early, acting=acting)
        found: dict[str, Sequence[float]] = {
            ADMIN: (
                1.0,
                len(state.hackers) - 1.0,
                urgency,
                (judge.admin_standing(state) - state.target_score) * urgency,
                0.0,
                waits[ADMIN] * urgency / 3,
                0.0,
                mine * state.turn.actions_left * urgency,
                0.0,
                0.0,
                state.protection * urgency,
                0.0,
                _threatens(state) / (1 + first),
                float(state.setup.advanced),
                0.0 if mine or state.phase in _OPENING else judge.at_risk(state) * urgency,
                log(1 + state.turn.number / len(state.players)),
                tiles[ADMIN],
                *(0.0,) * 3,
                sum(len(state.stack_on(name)) for name in exposed) * urgency,
                float("progress" in exposed and _threatens(state)),
            )
        }
        for hacker in state.hackers:
            mine = acting and state.turn.seat == hacker.seat
            hacking = mine and state.phase in _HACKING
            # The last point is counted apart, as the chance to finish.
            gained = min(expected_info(state), state.target_score - hacker.score - 1) if hacking else 0.0
            standing = judge.hacker_standing(state, hacker, gained, hacking * judge.weights.learning)
            can_hack = hacker.cell == CENTRAL and hacker.affords(HACK) and not state.turn.used
            finish = _finish(state, hacker, hacking=hacking)
            found[hacker.seat] = (
                *(0.0,) * 4,
                (standing - state.target_score) * urgency,
                0.0,
                waits[hacker.seat] * urgency / 3,
                0.0,
                (mine and state.phase in _BEFORE_ACTING) * urgency,
                (mine and state.phase is Phase.LANDED and can_hack) * urgency,
                0.0,
                (hacker.score - state.target_score) * urgency,
                *(0.0,) * 4,
                tiles[hacker.seat],
                finish * hacking,
                finish * (not hacking),
                _best_income(state, hacker) * urgency if mine and state.phase is Phase.TRAVEL else 0.0,
                *(0.0,) * 2,
            )
        return found

    def slope(self, state: State, seat: str) -> float:
        """The log-odds that one point of the judge's value is really worth."""
        return self.coefficients[3 if seat == ADMIN else 4] * _urgency(state)

    def known(self, state: State) -> Mapping[str, float] | None:
        me = state.active
        need, won = state.target_score - me.score, False
        if is_shown(state):
            won = matches(state) > need
        elif state.phase is Phase.KEYS:
            won = winning_chance(state, me, likeliest_keys(state)) > FORCED and not state.hack.target
        elif me.seat == ADMIN and state.phase in _BEFORE_ACTING and need <= _most_this_turn(state):
            plan = Planner(Judge(state, ADMIN, Weights()), Effort(4, 1, wary=False, spots=1)).best(state)[0]
            won = ADMIN in plan.state.winners
        return forced_for(me.seat, state.seats) if won else None


def _most_this_turn(state: State) -> int:
    """A bound on what the Admin can still score, which spares most positions a search."""
    most, spare = int(state.phase is not Phase.OPERATE), state.turn.actions_left - 1
    row, tables = dict(state.row), state.setup.components.tables
    for name in SCORING if spare >= 0 else ():
        if name in row and spare and row.get("shell"):
            most += max(tables[name])
        elif name in row:
            boosted = max(tables["booster"]) if spare and row[name] and "booster" in row else 0
            most += n_for(state, name, len(row[name]) + max(spare, boosted))
    return most


def _with_certainties(state: State) -> State:
    """A hack whose keys are seen, and the action of a district that is landed on, are as good as over."""
    if is_shown(state):
        wins = state.active.score + matches(state) >= state.target_score
        return GAME.take(state, Protect(ADMIN, "-1") if wins else Allow(ADMIN))
    use = Use(state.turn.seat)
    return GAME.take(state, use) if state.phase is Phase.LANDED and not GAME.refusal(state, use) else state


def _urgency(state: State) -> float:
    """The nearer anybody is to winning, the more each figure says."""
    return float((2 + max(0, state.target_score - max(player.score for player in state.players))) ** -0.5)


def _wait(state: State, player: Player, *, acting: bool) -> float:
    if player.spot is None or state.phase is Phase.SPOTS:
        return 3.0
    if player.seat == state.turn.seat and (acting or state.phase is Phase.LEAVE):
        # The next spot is still to be chosen, and is seldom far.
        return 4.0
    return wait_for(state, player.spot)


def _threatens(state: State) -> bool:
    """Whether the Admin's next turn could finish with Progress, if nobody denies it."""
    cards = len(state.stack_on("progress")) + min(ADMIN_ACTIONS - 1, len(state.pile))
    need = state.target_score - state.admin.score
    return state.admin.credits >= OPERATIONS["progress"].cost and n_for(state, "progress", cards) >= need


def _exposed(state: State, early: Sequence[Player], *, acting: bool) -> set[str]:
    """The scoring stacks that the Hacker at play, or one who comes before the Admin, can deny at once."""
    me, purses = state.active, dict[str, int]()
    for hacker in early:
        for cell in () if acting and hacker.seat == me.seat else in_range(state, hacker, hacker.boon):
            if state.token_on(cell) and has_pawn(state, cell, hacker.spot or 0):
                purses[cell] = max(purses.get(cell, 0), funds(state, hacker, cell))
    if acting and me.seat != ADMIN:
        cells = [me.cell] if me.cell and state.phase is Phase.LANDED else []
        if state.phase in _BEFORE_ACTING:
            cells = [cell for cell in in_range(state, me, state.turn.boon) if state.pawns_on(cell)]
        for cell in cells:
            income = district_gain(state.district(cell), me).credits * (not state.turn.used)
            purses[cell] = max(purses.get(cell, 0), me.credits + income)
    return {
        name
        for name in SCORING
        for cell, credits in purses.items()
        if can_deny(state.token_on(cell), name) and 0 < len(state.stack_on(name)) <= credits
    }


def _tile_ahead(state: State, player: Player) -> float:
    """What the initiative tile that they wait on will do for them, in points of score."""
    if player.spot is None or player.spot == state.marker:
        return 0.0
    effect, credits = state.face(player.spot)
    if effect == "pay":
        return -_CREDIT * credits if can_pay_later(player, credits) else -LOST_TURN
    return 1.0 if effect == "score" else _CREDIT * credits


def _best_income(state: State, hacker: Player) -> float:
    """From the districts on which they could land now, in points of score."""
    cells = [cell for cell in in_range(state, hacker, state.turn.boon) if state.pawns_on(cell)]
    return _CREDIT * max((district_gain(state.district(cell), hacker).credits for cell in cells), default=0)


def _finish(state: State, hacker: Player, *, hacking: bool) -> float:
    """The log-odds that the hack under way, or else their next one, adds by being able to win."""
    if hacking and state.hack.target:
        return 0.0
    keys = likeliest_keys(state) if hacking else ranked_keys(state, hacker)[:CREDENTIALS]
    return -log(1 - FORCED * winning_chance(state, hacker, keys))
