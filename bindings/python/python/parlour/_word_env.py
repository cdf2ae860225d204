"""A word game as a Gymnasium environment."""

import operator
from typing import Any, SupportsIndex

import gymnasium

from ._episodes import Episodes, Observation
from ._parlour import Match
from ._refusal import Refusal

REWARDS = {"playing": 0.0, "won": 1.0, "lost": -1.0}


class WordEnv(gymnasium.Env[Observation, SupportsIndex]):
    """A win is worth 1, and a loss -1.

    Gymnasium lets an agent try any action, so an illegal one changes nothing and has its code in
    `info["refusal"]`.
    """

    def __init__(
        self, game: str, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        self._episodes = Episodes(game, options)
        self._is_seeded = False
        self.metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}
        self.actions = self._episodes.actions
        self.render_mode = render_mode
        self.action_space = self._episodes.action_space()
        self.observation_space = self._episodes.observation_space()

    @property
    def match(self) -> Match:
        """The match in play, for a hint or a save. It knows the secret."""
        return self._episodes.match

    def reset(
        self,
        *,
        seed: SupportsIndex | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        seed = None if seed is None else operator.index(seed)
        super().reset(seed=seed)
        # Gymnasium makes a generator unasked. One that was assigned has the seed -1.
        self._is_seeded |= seed is not None or self.np_random_seed == -1
        self._episodes.start(seed, self.np_random if self._is_seeded else None)
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(0), {}

    def step(
        self, action: SupportsIndex
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            self._episodes.play(action)
            reward, info = REWARDS[self.match.status], {}
        except Refusal as refusal:
            reward, info = 0.0, {"refusal": refusal.code}
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(0), reward, self.match.turn is None, False, info

    def render(self) -> Any:
        return self._episodes.render(self.render_mode)
