"""Many games, stepped in one call."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._parlour import RawBatch


class Batch:
    """`size` games of one kind. When one ends, another starts in its place.

    The options are those of `Match`, without `players`. Every array that is returned is new.
    """

    __module__ = "parlour"

    actions: list[str]
    """Each action's move, as it would be typed."""

    def __init__(
        self,
        game: str,
        size: SupportsIndex,
        *,
        seed: SupportsIndex | None = None,
        **options: Any,
    ) -> None:
        size = operator.index(size)
        self._raw = RawBatch(game, size, seed=seed, **options)
        self._shape = (size, *self._raw.shape)
        self.actions = self._raw.actions

    def __len__(self) -> int:
        return self._shape[0]

    def reset(self) -> NDArray[np.int8]:
        """Abandons every game for a new one, and gives the observations."""
        self._raw.reset()
        return self.observations()

    def observations(self) -> NDArray[np.int8]:
        """Each game, as its player to move sees it."""
        return np.frombuffer(self._raw.observations(), np.int8).reshape(self._shape)

    def legal(self) -> NDArray[np.bool_]:
        """For each game, which actions may be played."""
        return np.frombuffer(self._raw.legal(), np.bool_).reshape(len(self), -1)

    def turns(self) -> NDArray[np.int8]:
        """For each game, the seat to move."""
        return np.frombuffer(self._raw.turns(), np.int8)

    def step(
        self, actions: ArrayLike | Sequence[SupportsIndex]
    ) -> tuple[NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_]]:
        """Plays one action in each game, and gives the observations, the rewards and `done`.

        A reward is for the player who has just moved: 1 for a win, -1 for a loss, and otherwise 0.
        Where a game is done, the observation is the first of the next game. An illegal action
        raises Refusal, with the field `game`, and no game changes.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (len(self),):
            raise ValueError(
                f"actions must have the shape ({len(self)},), not {chosen.shape}."
            )
        if chosen.dtype == object:
            chosen = np.array([operator.index(action) for action in chosen])
        if chosen.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {chosen.dtype}.")
        if chosen.dtype == np.uint64 and (most := int(chosen.max())) >= 2**63:
            raise ValueError(f"There is no action {most}.")
        rewards, done = self._raw.step(chosen.astype(np.int64, copy=False).tobytes())
        return (
            self.observations(),
            np.frombuffer(rewards, np.float32),
            np.frombuffer(done, np.bool_),
        )
