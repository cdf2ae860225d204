"""Teaches a small network Connect Four, by REINFORCE against random play. Needs NumPy."""

from collections.abc import Iterator

import numpy as np
import parlour
from numpy.typing import NDArray

Numbers = NDArray[np.float32]
GAMES, STEPS, ROUNDS, HIDDEN, RATE = 512, 32, 300, 64, 2.0
generator = np.random.default_rng(0)


class Agent:
    def __init__(self) -> None:
        self.first = generator.normal(0, 0.2, (6 * 7 * 2, HIDDEN)).astype(np.float32)
        self.second = np.zeros((HIDDEN, 7), np.float32)

    def think(self, seen: Numbers, legal: NDArray[np.bool_]) -> tuple[Numbers, Numbers]:
        """The hidden layer, and each column's probability."""
        hidden = np.maximum(seen @ self.first + 0.1, 0)
        scores = np.where(legal, hidden @ self.second, -np.inf)
        weights = np.exp(scores - scores.max(axis=1, keepdims=True))
        return hidden, weights / weights.sum(axis=1, keepdims=True)

    def learn(
        self,
        seen: Numbers,
        legal: NDArray[np.bool_],
        chosen: NDArray[np.intp],
        gain: Numbers,
    ) -> None:
        """Makes each choice likelier by as much as it did better than usual."""
        hidden, odds = self.think(seen, legal)
        push = (
            (np.eye(7)[chosen] - odds)
            * (gain - gain.mean())[:, None]
            * RATE
            / len(gain)
        )
        self.first += seen.T @ (push @ self.second.T * (hidden > 0))
        self.second += hidden.T @ push


def play(
    agent: Agent, batch: parlour.Batch, steps: int
) -> Iterator[tuple[NDArray[np.generic], ...]]:
    """The agent is red in half of the games, and yellow in the rest."""
    seats = np.arange(len(batch)) % 2
    for _ in range(steps):
        seen = batch.observations().reshape(len(batch), -1).astype(np.float32)
        legal, is_agent = batch.legal(), batch.turns() == seats
        odds = np.where(is_agent[:, None], agent.think(seen, legal)[1], legal)
        chosen = (odds / generator.exponential(size=odds.shape)).argmax(axis=1)
        _, rewards, done = batch.step(chosen)
        yield seen, legal, chosen, is_agent, np.where(is_agent, rewards, -rewards), done


def wins(agent: Agent) -> float:
    """The share that it wins of the first game at each of 2,000 boards."""
    batch = parlour.Batch("connect-four", 2_000)
    *_, results, done = map(np.array, zip(*play(agent, batch, 42)))
    return float((results[done.argmax(axis=0), range(len(batch))] > 0).mean())


def main() -> None:
    agent, batch = Agent(), parlour.Batch("connect-four", GAMES)
    print(f"Untrained, it wins {wins(agent):.0%} of games against random play.")
    for _ in range(ROUNDS):
        seen, legal, chosen, is_agent, gain, done = map(
            np.array, zip(*play(agent, batch, STEPS))
        )
        for step in reversed(range(STEPS - 1)):
            gain[step] += np.where(done[step], 0, 0.95 * gain[step + 1])
        agent.learn(seen[is_agent], legal[is_agent], chosen[is_agent], gain[is_agent])
    print(f"Trained, it wins {wins(agent):.0%}.")


if __name__ == "__main__":
    main()
