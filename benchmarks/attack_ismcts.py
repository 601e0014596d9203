"""OpenSpiel's ISMCTSBot as a player of Zero-Day Attack, on the engine's public API alone."""

from dataclasses import dataclass
from random import Random
from time import process_time
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ChildSelectionPolicy, ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from engine import Match

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_SPIEL_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_UCT_C = 1.4


class SpielState:
    """The part of pyspiel.State that the bot uses. An action is an index into the legal actions."""

    def __init__(self, match: Match) -> None:
        self.match, self.actions = match, match.legal()

    def get_game(self) -> SimpleNamespace:
        return _SPIEL_GAME

    def clone(self) -> "SpielState":
        return SpielState(self.match.fork())

    def current_player(self) -> int:
        return self.match.players.index(self.match.to_move)

    def information_state_string(self) -> str:
        return str(self.match.describe(player=self.match.to_move))

    def is_terminal(self) -> bool:
        return not self.actions

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return list(range(len(self.actions)))

    def apply_action(self, index: int) -> None:
        self.match.play(self.actions[index])
        self.actions = self.match.legal()

    def returns(self) -> list[float]:
        winner, players = self.match.describe()["winner"], self.match.players
        return [(1.0 if player == winner else -1.0) if winner in players else 0.0 for player in players]


@dataclass(frozen=True)
class Ismcts:
    seconds: float
    """CPU time for each action."""

    def __call__(self, match: Match) -> str:
        deadline, mover, root = process_time() + self.seconds, match.to_move, SpielState(match)
        if len(root.actions) == 1:
            return root.actions[0]
        rng = Random(root.information_state_string())
        bot = ISMCTSBot(
            _SPIEL_GAME,
            # Python's `choice` is far quicker than NumPy's on a list, which buys the bot more rollouts.
            RandomRolloutEvaluator(1, rng),
            _UCT_C,
            max_simulations=2,
            random_state=np.random.RandomState(rng.getrandbits(32)),
            child_selection_policy=ChildSelectionPolicy.UCT,
        )
        bot.set_resampler(lambda _root, _player: SpielState(match.fork(mover, seed=rng.getrandbits(48))))
        # The bot has no clock, so we start its search and then go on with its own simulation step.
        bot.run_search(root)
        while process_time() < deadline:
            bot.run_simulation(bot.sample_root_state(root))
        policy = bot.get_final_policy(root, bot.lookup_node(root))
        best: list[str] = [root.actions[index] for index, weight in policy if weight]
        return rng.choice(best)
