"""OpenSpiel's ISMCTSBot as a player of Zero-Day Attack, on this project's rules."""

from dataclasses import dataclass
from random import Random
from time import process_time
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ChildSelectionPolicy, ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from engine.ai.advice import dice_for
from engine.core.events import Event
from engine.games.attack.game import GAME
from engine.games.attack.state import PLAYERS, State
from engine.games.attack.tiles import HIDDEN
from engine.games.attack.view import unseen_tiles
from engine.match.chance import roll_chance
from engine.match.view import SeatView

_TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
_SPIEL_GAME = SimpleNamespace(get_type=lambda: _TYPE)
_UCT_C = 1.4


class SpielState:
    """The part of pyspiel.State that the bot uses. An action is an index into the legal actions."""

    def __init__(self, state: State, rng: Random) -> None:
        self.state, self.rng = state, rng
        self.actions = GAME.legal(state)

    def get_game(self) -> SimpleNamespace:
        return _SPIEL_GAME

    def clone(self) -> "SpielState":
        return SpielState(self.state, self.rng)

    def current_player(self) -> int:
        return PLAYERS.index(self.state.active.player)

    def information_state_string(self) -> State:
        """The bot only uses this as a key, so the view serves without being made a string."""
        return GAME.view(self.state, self.state.active.player)

    def is_terminal(self) -> bool:
        return self.state.ended_by is not None

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, _player: int | None = None) -> list[int]:
        return list(range(len(self.actions)))

    def apply_action(self, index: int) -> None:
        self.state = GAME.apply(self.state, self.actions[index])
        if self.state.chance_due:
            self.state = roll_chance(GAME, self.state, self.rng)[-1][1]
        self.actions = GAME.legal(self.state)

    def returns(self) -> list[float]:
        outcome = GAME.outcome(self.state)
        winners = outcome.winners if outcome else ()
        return [(1.0 if player in winners else -1.0) if winners else 0.0 for player in PLAYERS]


def _resample(root: SpielState, _player: int) -> SpielState:
    seen, tiles = root.state, unseen_tiles(root.state)
    root.rng.shuffle(tiles)
    deck, hand = tiles[: len(seen.deck)], tiles[len(seen.deck) :]
    waiting = seen.waiting.replace(pool=tuple(sorted(hand))) if HIDDEN in seen.waiting.pool else seen.waiting
    return SpielState(seen.replace(deck=tuple(deck), waiting=waiting), root.rng)


@dataclass(frozen=True)
class Ismcts:
    seconds: float
    """CPU time for each action."""

    def __call__(self, view: SeatView[State]) -> Event:
        seen = view.state
        deadline, rng = process_time() + self.seconds, dice_for(view)
        bot = ISMCTSBot(
            _SPIEL_GAME,
            # Python's `choice` is far quicker than NumPy's on a list, which buys the bot more rollouts.
            RandomRolloutEvaluator(1, rng),
            _UCT_C,
            max_simulations=2,
            random_state=np.random.RandomState(rng.getrandbits(32)),
            child_selection_policy=ChildSelectionPolicy.UCT,
        )
        bot.set_resampler(_resample)
        root = SpielState(seen, rng)
        if len(root.actions) == 1:
            return root.actions[0]
        # The bot has no clock, so we start its search and then go on with its own simulation step.
        bot.run_search(root)
        while process_time() < deadline:
            bot.run_simulation(bot.sample_root_state(root))
        policy = bot.get_final_policy(root, bot.lookup_node(root))
        best: list[Event] = [root.actions[index] for index, weight in policy if weight]
        return rng.choice(best)
