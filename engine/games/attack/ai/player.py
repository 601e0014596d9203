"""The computer player of Zero-Day Attack: its levels, and its part in hints and reviews."""

from random import Random

from engine.ai.brain import TOP_LEVEL, Advice, Brain, Course
from engine.ai.talk import NO_WISHES, Wishes
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.games.attack.ai import comparison
from engine.games.attack.ai.choice import chosen_turn
from engine.games.attack.ai.evaluation import Judge
from engine.games.attack.ai.explain import explain
from engine.games.attack.ai.levels import ALIASES, LEVELS, RATINGS
from engine.games.attack.ai.opening import rank_openings
from engine.games.attack.ai.search import Effort, Line, Search
from engine.games.attack.ai.win_chance import GLANCE, AttackChance
from engine.games.attack.events import Draw
from engine.games.attack.state import Phase, State
from engine.games.attack.tiles import HIDDEN

_REVIEW = Effort(work=200_000, width=3, turns=10, draws=4)
_REPLY = Effort(work=60_000, width=2, turns=5, draws=2)
_DECIDED = 5.0
"""A value beyond this comes of counting, not of judgement."""


class AttackBrain(Brain[State]):
    win_chance: AttackChance = AttackChance()
    luck = staticmethod(comparison.luck)
    aliases = ALIASES
    ratings = RATINGS

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        actions = chosen_turn(seen, LEVELS[ALIASES.get(level, level)], rng)
        return Advice(actions[0], explain(seen, actions))

    def judge(
        self, seen: State, rng: Random, asked: Event | None = None, rivals: int = 0
    ) -> list[Course[State]]:
        hint = self.advise(seen, TOP_LEVEL, rng)
        found = {each.actions[0]: each for each in self.courses(seen, Random(0), asked)}
        best = next(iter(found.values()))
        first = found.pop(hint.action, best._replace(actions=(hint.action,)))
        if asked and asked != hint.action:
            found.setdefault(asked, best._replace(actions=(asked,)))
        return [first._replace(chance=best.chance, why=hint.why), *found.values()]

    def courses(self, seen: State, rng: Random, also: Event | None = None) -> list[Course[State]]:
        lines = self._rank(seen, _REVIEW, rng, also)
        if also is None:
            lines += self._rank(seen, GLANCE, rng)
        best, now = lines[0].value, self.win_chance.chances(seen)[seen.active.player]
        slope = self.win_chance.slope(seen)

        def chance_of(line: Line) -> float:
            if abs(line.value) > _DECIDED:
                return FORCED if line.value > 0 else 1 - FORCED
            if best > _DECIDED or now in (FORCED, 1 - FORCED) or line.after.phase is Phase.OVER:
                return lowered(0.5, -slope * line.value)
            # A search flatters whoever moved last, so only its differences are used.
            return lowered(now, slope * max(0.0, best - line.value))

        firsts: dict[Event, Line] = {}
        for line in lines:
            if also is None or line is lines[0] or line.actions[0] == also:
                firsts.setdefault(line.actions[0], line)
        return [
            Course(line.actions, chance_of(line), explain(seen, line.actions), line.after)
            for line in firsts.values()
        ]

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        line = self._reply(course, _REPLY, rng)
        known: list[Event] = []
        for action in line.actions if line else ():
            if getattr(action, "tile", None) == HIDDEN:
                break
            known.append(action)
            if isinstance(action, Draw):
                break
        return tuple(known)

    def _reply(self, course: Course[State], effort: Effort, rng: Random) -> Line | None:
        after = course.after
        if after.mover in (None, course.actions[0].actor) or course.actions[0].verb == "open":
            return None
        if HIDDEN in (*after.active.pool, *after.waiting.pool):
            # A search of a view takes every unseen tile to be in the deck, so the unknown one is left out.
            pool = tuple(tile for tile in after.waiting.pool if tile != HIDDEN)
            after = after.replace(waiting=after.waiting.replace(pool=pool), deck=(HIDDEN, *after.deck))
            lines = self._rank(after, effort, rng)
            return next(
                line for line in lines if course.after.deck or Draw(after.active.player) not in line.actions
            )
        return self._rank(after, effort, rng)[0]

    def _rank(self, seen: State, effort: Effort, rng: Random, also: Event | None = None) -> list[Line]:
        judge = Judge()
        if seen.phase is Phase.SETUP:
            return rank_openings(seen, effort, rng, judge, also)
        return Search(seen, effort, rng, judge).rank(also)


BRAIN = AttackBrain()
