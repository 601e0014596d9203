"""How each player stands, in points of score."""

from engine.games.z3r0d4y.ai.race import SCORING, deny_chance, has_pawn, work_left
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import (
    ADMIN,
    CAP,
    CENTRAL,
    CREDENTIALS,
    HACK,
    KEYS,
    OPERATIONS,
)
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.rules.hackers import can_deny, installable
from engine.games.z3r0d4y.rules.initiative import can_pay_later, wait_for
from engine.games.z3r0d4y.rules.operations import boost
from engine.games.z3r0d4y.rules.travel import in_range
from engine.games.z3r0d4y.state import PILE, Player, State

WON = 100.0
LOST_TURN = 4.0
_VIRUS_WORTH = {
    "alice": 0.27, "dave": 0.2, "bob": 0.06, "matilda": 0.08, "walter": 0.14, "victor": 0.1,
    "oscar": 0.22, "eve": 0.13, "mallory": 0.1,
}  # fmt: skip
"""For each point of score that the game still has to run."""
_NO_USE_TWICE = ("walter", "mallory", "matilda")
_SPARE_CARD_WORTH = {"booster": 0.0, "shell": 0.45}
_USUAL_SPARE_CARD = 0.15
_SURE = (1.0,) * CREDENTIALS + (0.0,) * (len(KEYS) - CREDENTIALS)


class Judge:
    """Values positions that follow from one view. `learned` is the share of the unknown found out since."""

    def __init__(self, seen: State, seat: str, weights: Weights) -> None:
        self.seat = seat
        self.weights = weights
        self._odds: dict[tuple[str, int], list[float]] = {}
        self._known = len(seen.notes)
        self._work: dict[tuple[int, int], float] = {}
        self.forecasts: dict[tuple[object, ...], State] = {}
        """The Admin's expected turns, which many plans share."""

    def key_odds(self, state: State, hacker: Player) -> list[float]:
        """From the likeliest key down. A plan can add Scrambles to the history, and nothing else."""
        scrambles = sum(note.amount for note in state.notes[self._known :] if note.kind == "scramble")
        key = hacker.seat, scrambles
        if key not in self._odds:
            notes = (
                *state.notes[: self._known],
                *(n for n in state.notes[self._known :] if n.kind == "scramble"),
            )
            chances = odds(belief(state.replace(notes=notes), hacker.seat))
            self._odds[key] = sorted((chances[card] for card in KEYS), reverse=True)
        return self._odds[key]

    def payout(
        self, state: State, hacker: Player, keys: int, learned: float, target: str | None = None
    ) -> float:
        chances = self.key_odds(state, hacker)
        if target != PILE:
            return sum(chances[:keys]) * (1 - learned) + min(keys, CREDENTIALS) * learned
        wrong = keys - sum(chances[-keys:]) * (1 - learned) - sum(_SURE[-keys:]) * learned
        return wrong * len(state.pile) / (len(state.pile) + sum(len(stack) for _, stack in state.row))

    def value(self, state: State, gained: float = 0.0, learned: float = 0.0) -> float:
        """`gained` is the info that the planned hacks are expected to bring."""
        if self.seat in state.winners:
            return WON
        weights, admin = self.weights, self.admin_standing(state)
        if self.seat == ADMIN:
            rivals = [self.hacker_standing(state, hacker) for hacker in state.hackers]
            return admin - weights.admin_rivalry * (max(rivals) + sum(rivals) / len(rivals)) / 2
        mine = self.hacker_standing(state, state.player(self.seat), gained, learned)
        # The Admin's win is only a forecast, so a Hacker goes on caring how well they stand.
        mine -= weights.doom * bool(state.ended_by)
        return float(mine - weights.hacker_rivalry * admin / len(state.hackers) ** weights.sharing)

    def standing(self, state: State, seat: str) -> float:
        return (
            self.admin_standing(state) if seat == ADMIN else self.hacker_standing(state, state.player(seat))
        )

    def hacker_standing(
        self, state: State, hacker: Player, gained: float = 0.0, learned: float = 0.0
    ) -> float:
        weights, score = self.weights, hacker.score + gained
        need = max(0.0, state.target_score - score)
        horizon = min(need, state.target_score - state.admin.score + 2)
        credits = min(hacker.credits, CAP)
        value = score + weights.hacker_credit * (credits - 0.5 * max(0, credits - 6))
        if horizon > 4 and hacker.proxies:
            useful = any(virus in _VIRUS_WORTH or virus == "trudy" for virus in installable(state, hacker))
            value += weights.proxy * min(hacker.proxies, 3) * (useful + state.setup.advanced * 2)
        value += (
            weights.knowledge
            * (self.payout(state, hacker, CREDENTIALS, learned) - CREDENTIALS)
            * min(3.0, 0.5 + need / 3)
        )
        counted = set()
        for _, virus in hacker.installed:
            repeated = virus in counted
            counted.add(virus)
            value += (
                weights.virus
                * horizon
                * _VIRUS_WORTH.get(virus, 0)
                * (0.7 * (virus not in _NO_USE_TWICE) if repeated else 1)
            )
            value += 0.5 * (virus == "trudy") + 0.3 * (virus == "sybil")
        if hacker.cell:
            reach = in_range(state, hacker, hacker.boon)
            near = CENTRAL in reach and has_pawn(state, CENTRAL, hacker.spot or 0)
            for token, cell in state.tokens:
                value += weights.lurking * (token == "util" and cell in reach and credits > 2)
            value += weights.jacked_in + weights.near_central * bool(near) * (
                1 if credits >= HACK.credits else 0.4
            )
        return value

    def admin_standing(self, state: State) -> float:
        admin = state.admin
        value = state.target_score - self._work_left(state, state.target_score - admin.score, boost(state))
        value += self._credits(admin.credits) + self.weights.protection * state.protection
        for name, stack in state.row:
            if stack:
                value += self.promise(state, name, len(stack))
        return value

    def _work_left(self, state: State, need: int, extra: int) -> float:
        if (need, extra) not in self._work:
            weights, table = self.weights, state.setup.components.tables["progress"]
            price = weights.admin_credit * OPERATIONS["progress"].cost
            plain, boosted = (
                work_left(need, each, weights.admin_action, price)
                for each in (table, table[extra:] or table[-1:])
            )
            self._work[need, extra] = plain + weights.booster * (boosted - plain)
        return self._work[need, extra]

    def _credits(self, credits: int) -> float:
        credits = min(credits, CAP)
        return self.weights.admin_credit * (credits - 0.6 * max(0, credits - 5) + 0.5 * min(credits, 3))

    def promise(self, state: State, name: str, cards: int) -> float:
        """What the cards on an operation will bring, less the actions and credits that it still takes."""
        if not cards:
            return 0.0
        if name not in (*SCORING, "invest"):
            return cards * _SPARE_CARD_WORTH.get(name, _USUAL_SPARE_CARD)
        weights, table, extra = self.weights, state.setup.components.tables[name], boost(state)
        held, need, best = state.admin.credits, state.target_score - state.admin.score, 0.0
        work = self._work_left(state, need, extra)
        for count in range(cards, min(len(table), cards + len(state.pile)) + 1):
            n = table[min(count + extra, len(table)) - 1]
            gain = (
                self._credits(held + n) - self._credits(held)
                if name == "invest"
                else work - self._work_left(state, need - n, extra) + weights.finish * (n >= need)
            )
            gain -= weights.admin_credit * OPERATIONS[name].cost + weights.admin_action * (count - cards + 1)
            best = max(best, gain)
        # Without the limit, one card would take the credit for all that the empty operation could do.
        best = min(best, cards * weights.admin_action * weights.stacking)
        return best - weights.shortfall * max(0, OPERATIONS[name].cost - held) * (best > 1)

    def at_risk(self, state: State) -> float:
        """What Deny may cost the Admin, once they have moved on the track. It repays a credit a card."""
        loss, held = 0.0, state.admin.credits
        for name, stack in state.row:
            safe = 1.0
            for token, cell in state.tokens if stack else ():
                if cell and can_deny(token, name):
                    for hacker in state.hackers:
                        safe *= 1 - min(1.0, deny_chance(state, hacker, cell, name, self.weights))
            if safe < 1:
                repaid = self._credits(held + len(stack)) - self._credits(held)
                loss += (1 - safe) * max(0.0, self.promise(state, name, len(stack)) - repaid / 2)
        return loss

    def waiting_cost(self, state: State, spot: int) -> float:
        rate = self.weights.admin_wait if state.turn.seat == ADMIN else self.weights.hacker_wait
        return rate * wait_for(state, spot)

    def tile_value(self, state: State, spot: int) -> float:
        """What the tile at that spot would bring the player whose turn it is."""
        me, weights, (effect, credits) = state.active, self.weights, state.face(spot)
        credit = weights.admin_credit if me.seat == ADMIN else weights.hacker_credit
        if effect == "pay" and me.boon != "industrial":
            return -(credit * credits if can_pay_later(me, credits) else LOST_TURN)
        if effect == "score":
            return WON / 2 if me.score + 1 >= state.target_score else 1
        return credit * (2 if effect == "pointer" else credits * (effect == "gain"))

    def spot_value(self, state: State, spot: int) -> float:
        return self.tile_value(state, spot) - self.waiting_cost(state, spot)
