"""The computer player of Zero-Day Attack: its levels, and its part in hints and reviews."""

from random import Random

from engine.ai.brain import Advice, Brain, Course, Namer, Reason
from engine.ai.talk import NO_WISHES, Wishes
from engine.core.events import Event
from engine.games.attack.ai.choice import choose
from engine.games.attack.ai.judgement import Line, Lines, end_of_turn, expected_reply
from engine.games.attack.ai.levels import ALIASES, LEVELS, RATINGS
from engine.games.attack.ai.reasons import outlook, reason_against, reason_for
from engine.games.attack.ai.win_chance import AttackChance
from engine.games.attack.events import Draw
from engine.games.attack.state import Phase, State

_RUNNERS_UP = 2


class AttackBrain(Brain[State]):
    win_chance: AttackChance = AttackChance()
    aliases = ALIASES
    ratings = RATINGS

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        actions = choose(seen, LEVELS[ALIASES.get(level, level)], rng).actions
        return Advice(actions[0], reason_for(seen, actions).words)

    def judge(
        self, seen: State, rng: Random, asked: Event | None = None, rivals: int = 0
    ) -> list[Course[State]]:
        lines = Lines(seen, rng)
        others = lines.runners_up()
        wanted = [line.actions[0] for line in others[:rivals]] + ([asked] if asked else [])
        found = {line.actions[0]: line for line in (lines.best, *others[:_RUNNERS_UP])}
        found |= {action: lines.starting(action) for action in wanted}
        # With a hand unseen, the network can compare openings, but cannot say who is ahead.
        even = lines.best.value if seen.phase is Phase.SETUP else 0.0
        return [self._course(seen, line._replace(value=line.value - even)) for line in found.values()]

    def _course(self, seen: State, line: Line) -> Course[State]:
        chance = self.win_chance.of_value(seen, line.value, line.settled)
        return Course(
            line.actions, chance, reason_for(seen, line.actions).words, end_of_turn(seen, line.actions)
        )

    def why_better(self, seen: State, best: Course[State], taken: Course[State], rng: Random) -> Reason:
        return reason_against(seen, best.actions, taken.actions)

    def outlook(self, seen: State, best: Course[State]) -> str:
        return outlook(seen, best.actions)

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        first, *rest = course.actions
        return () if isinstance(first, Draw) and not rest else expected_reply(course.after)

    def luck(self, before: State, after: State, name: Namer) -> str | None:
        if before.phase is Phase.SETUP:
            return "The tiles kept from both hands were turned up." if after.phase is Phase.PLAY else None
        # The last tile is known by elimination.
        if 0 < len(after.deck) < len(before.deck):
            return f"{name(before.active.player)} drew tile {before.deck[0]}."
        return None


BRAIN = AttackBrain()
