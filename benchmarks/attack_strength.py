"""The strength of Zero-Day Attack's computer, and its time for an action."""

import argparse
from dataclasses import dataclass
from statistics import fmean

from benchmarks.arena import FIRST_SEED, Level, Player, read_arguments, run, summary
from benchmarks.attack_baseline import whole_turn_player
from benchmarks.attack_ismcts import Ismcts
from engine.ai.advice import dice_for
from engine.core.events import Event
from engine.games.attack.ai.player import EFFORTS, AttackBrain
from engine.games.attack.game import GAME
from engine.games.attack.state import State
from engine.match.view import SeatView

MATCHES = {
    "easy-random": 200,
    "medium-easy": 60,
    "medium-baseline": 60,
    "hard-ismcts": 20,
    "hard-medium": 60,
    "hard-hard": 40,
    "medium-medium": 200,
}
ISMCTS_TIME_FACTOR = 12
"""Ten, with a margin, since hard's time is estimated from a short trial."""


@dataclass(frozen=True)
class ScaledHard:
    scale: float

    def __call__(self, view: SeatView[State]) -> Event:
        hard = EFFORTS["hard"]
        scaled = hard._replace(
            work=round(hard.work * self.scale),
            width=max(1, round(hard.width * self.scale**0.5)),
            turns=max(1, round(hard.turns * self.scale**0.5)),
            draws=max(1, round(hard.draws * self.scale**0.5)),
        )
        return AttackBrain({"hard": scaled}).advise(view.state, "hard", dice_for(view)).action


def _player(name: str) -> Player:
    return whole_turn_player if name == "baseline" else Level(name)


def _against_ismcts(scale: float) -> tuple[Player, Player]:
    hard = ScaledHard(scale)
    trial = run(GAME.name, (hard, Ismcts(0.05)), 4, FIRST_SEED - 2)
    return hard, Ismcts(ISMCTS_TIME_FACTOR * fmean(each for result in trial for each in result.seconds[0]))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--scale", type=float, default=0.05, help="of hard's work against ISMCTS")
    arguments = read_arguments(__doc__, MATCHES, parser)
    for name in arguments.matches:
        first, second = name.split("-")
        players = (
            _against_ismcts(arguments.scale) if second == "ismcts" else (_player(first), _player(second))
        )
        games = arguments.games or MATCHES[name]
        results = run(GAME.name, players, games, arguments.seed, arguments.processes)
        print(summary((first, second), results), flush=True)


if __name__ == "__main__":
    main()
