"""A match behind PettingZoo's turn-based interface."""

import operator
from collections.abc import Mapping
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from engine.core.words import listed, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.games.attack.numbering import ACTIONS, Part, observation
from engine.match.deal import new_match
from engine.match.steps import read_action

_GAME = "attack"
_RENDER_MODES = ("ansi", "human")
_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, options: Mapping[str, str | int], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise UnreadableError(f"render_mode must be {listed(_RENDER_MODES)}, not {render_mode!r:.40}")
        self.metadata = {"name": "zero_day_attack_v0", "render_modes": list(_RENDER_MODES)}
        self.render_mode = render_mode
        self.options = options
        # Dealt at once, so that a bad option is refused here.
        self.match = new_match(_GAME, options, seed=0)
        self.possible_agents = list(self.match.players)
        self._seeds = Random()

        sizes = {name: part.size for name, part in self._parts_for(self.possible_agents[0]).items()}
        ends = accumulate(sizes.values())
        self.parts = {name: slice(end - sizes[name], end) for name, end in zip(sizes, ends, strict=True)}
        """Where each named part lies in an observation."""
        self._size = sum(sizes.values())
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=_bits(self._size), action_mask=_bits(len(ACTIONS)))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def notation(self, number: int) -> str:
        if not _is_action(number):
            raise IllegalActionError(
                f"an action is a number from 0 to {len(ACTIONS) - 1}, not {number!r:.40}"
            )
        return ACTIONS[number]

    def number(self, notation: str) -> int:
        action = str(read_action(self.match.game, notation, self.possible_agents[0]))
        if action not in _NUMBERS:
            raise IllegalActionError(f"{quoted(action)} has no number, since it is never listed as legal")
        return _NUMBERS[action]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed gives the deal of `new_match`, and settles those of later resets that have none."""
        if seed is not None:
            self._seeds.seed(str(seed))
        self.match = new_match(
            _GAME, self.options, seed=self._seeds.getrandbits(48) if seed is None else seed
        )
        self.agents = list(self.possible_agents)
        self.agent_selection = self.match.to_move or ""
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}

    def step(self, action: Any) -> None:
        """An action that the rules refuse raises their reason, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.match.play(self.notation(action))
        self.agent_selection = self.match.to_move or self.agent_selection
        if outcome := self.match.outcome:
            loss = -1 if outcome.winners else 0
            self.rewards = {agent: 1 if agent in outcome.winners else loss for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        parts = self._parts_for(self.match.read_seat(agent))
        ones = [self.parts[name].start + one for name, part in parts.items() for one in part.ones]
        legal = [_NUMBERS[action] for action in self.match.legal()] if agent == self.match.to_move else []
        return {"observation": _array(self._size, ones), "action_mask": _array(len(ACTIONS), legal)}

    def _parts_for(self, agent: str) -> dict[str, Part]:
        match, here = self.match, self.match.history.current
        events = (event for position in here.ancestry() for event in match.seen_events(position, agent))
        return observation(match.seen(here, agent), agent, events)

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        text = self.match.diagram(self.match.history.current, self.agent_selection)
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this of whatever renders."""


def _is_action(number: Any) -> bool:
    """NumPy's integers count, and so do its arrays of no dimensions."""
    try:
        return 0 <= operator.index(number) < len(ACTIONS)
    except TypeError:
        return False


def _bits(count: int) -> Any:
    return Box(0, 1, (count,), np.int8)


def _array(count: int, ones: list[int]) -> Any:
    bits: Any = np.zeros(count, np.int8)
    bits[ones] = 1
    return bits


def wrapped(options: Mapping[str, str | int], render_mode: str | None) -> Any:
    return OrderEnforcingWrapper(Environment(options, render_mode))
