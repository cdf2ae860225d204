"""What the two kinds of environment share."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._parlour import Encoder, Match

Observation = dict[str, NDArray[np.int8]]


class Episodes:
    """Matches with one set-up, one after another, as actions and observations."""

    def __init__(self, game: str, options: dict[str, Any]) -> None:
        self.encoder = Encoder(game, **options)
        self.actions, self.shape = self.encoder.actions, self.encoder.shape
        self.game, self.options = game, options
        self.match = Match(game, **options)

    def __reduce__(self) -> tuple[Any, ...]:
        return Episodes, (self.game, self.options), {"match": self.match}

    def start(self, seed: int | None, generator: np.random.Generator | None) -> None:
        """With a seed, the game is the one that `Match` has for it.

        With no generator either, the system gives one, so that forks and copies differ.
        """
        if seed is None and generator is not None:
            seed = int(generator.integers(2**63))
        self.match = Match(self.game, seed=seed, **self.options)

    def play(self, action: SupportsIndex) -> None:
        number = operator.index(action)
        if not 0 <= number < len(self.actions):
            raise ValueError(
                f"There is no action {number}. They are 0 to {len(self.actions) - 1}."
            )
        self.match.play(self.actions[number])

    def observe(self, seat: int) -> Observation:
        seen = np.frombuffer(self.encoder.observe(self.match, seat), np.int8)
        is_next = seat == self.match.turn
        legal = (
            self.encoder.legal(self.match) if is_next else bytearray(len(self.actions))
        )
        return {
            "observation": seen.reshape(self.shape),
            "action_mask": np.frombuffer(legal, np.int8),
        }

    def render(self, mode: str | None) -> str | None:
        if mode == "human":
            print(self.match)
        return str(self.match) if mode == "ansi" else None

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.actions))

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, self.encoder.high, self.shape, np.int8),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )
