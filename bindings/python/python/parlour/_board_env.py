"""A board game as a PettingZoo environment."""

import operator
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from ._episodes import Episodes, Observation
from ._parlour import Match


class BoardEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is X or red. A win is worth 1, and a loss -1. An illegal action raises Refusal."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "parlour",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, game: str, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        super().__init__()
        self._episodes = episodes = Episodes(game, options)
        self._generator: np.random.Generator | None = None
        self.actions = episodes.actions
        self.render_mode = render_mode
        self.possible_agents = agents = ["player_0", "player_1"]
        self._action_spaces = {agent: episodes.action_space() for agent in agents}
        self._observation_spaces = {
            agent: episodes.observation_space() for agent in agents
        }
        self._start(None)

    @property
    def match(self) -> Match:
        """The match in play, for a hint or a save."""
        return self._episodes.match

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        if seed is not None:
            seed = operator.index(seed)
            self._generator = np.random.default_rng(seed)
        self._start(seed)
        if self.render_mode == "human":
            self.render()

    def _start(self, seed: int | None) -> None:
        self._episodes.start(seed, self._generator)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[self.match.turn or 0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        return self._episodes.observe(self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ValueError("The game is over. Call reset() for another.")
        agent = self.agent_selection
        if self.truncations[agent]:
            # The other cannot play on alone.
            self.truncations = dict.fromkeys(self.agents, True)
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(
                "The game is in play, so the action must be a whole number, not None."
            )
        self._episodes.play(action)
        mover, other = self.agents if agent == self.agents[0] else self.agents[::-1]
        self.agent_selection = other
        if self.match.turn is None:
            reward = int(self.match.winner is not None)
            self.rewards = {mover: reward, other: -reward}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episodes.render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
