"""Random Connect Four play from Python, in steps a CPU second, beside OpenSpiel, PettingZoo and Pgx.

pip install ./bindings/python open_spiel pettingzoo pygame-ce pgx
python benches/python/steps.py
"""

import time
from collections.abc import Callable
from functools import partial
from random import random
from typing import Any

import jax  # type: ignore[import-not-found]
import numpy as np
import parlour
import pgx  # type: ignore[import-not-found]
import pyspiel  # type: ignore[import-not-found]
from pettingzoo.classic import connect_four_v3  # type: ignore[import-untyped]
from pgx.experimental import auto_reset  # type: ignore[import-not-found]

ROUNDS = 7
SECONDS = 0.5
BATCH = 1024
ROWS = np.arange(BATCH) * 7


def match() -> int:
    game, steps = parlour.Match("connect-four"), 0
    while moves := game.moves():
        game.play(moves[int(random() * len(moves))])
        steps += 1
    return steps


def open_spiel(rules: Any) -> int:
    state, steps = rules.new_initial_state(), 0
    while moves := state.legal_actions():
        state.apply_action(moves[int(random() * len(moves))])
        steps += 1
    return steps


def open_spiel_observed(rules: Any) -> int:
    state, steps = rules.new_initial_state(), 0
    while moves := state.legal_actions():
        state.observation_tensor()
        state.apply_action(moves[int(random() * len(moves))])
        steps += 1
    return steps


def environment(env: Any) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, is_over, _, _ = env.last()
        moves = observation["action_mask"].nonzero()[0]
        env.step(None if is_over else moves[int(random() * len(moves))])
        steps += not is_over
    return steps


def batch(games: parlour.Batch, generator: np.random.Generator) -> int:
    """Draws any column, and where that is full draws again among the rest."""
    legal, actions = games.legal(), generator.integers(7, size=BATCH)
    full = (~legal.ravel()[ROWS + actions]).nonzero()[0]
    actions[full] = (generator.random((len(full), 7)) + legal[full]).argmax(axis=1)
    games.step(actions)
    return BATCH


def pgx_batch() -> Callable[[], int]:
    """One compiled call draws the moves, plays them and observes, as Pgx's manual advises."""
    env = pgx.make("connect_four")
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(state: Any, key: Any) -> tuple[Any, Any]:
        key, for_moves, for_games = jax.random.split(key, 3)
        actions = jax.random.categorical(
            for_moves, jax.numpy.log(state.legal_action_mask)
        )
        return step(state, actions, jax.random.split(for_games, BATCH)), key

    compiled, key = jax.jit(advance), jax.random.PRNGKey(0)
    now = compiled(jax.vmap(env.init)(jax.random.split(key, BATCH)), key)

    def play() -> int:
        nonlocal now
        now = jax.block_until_ready(compiled(*now))
        return BATCH

    return play


def rate(play: Callable[[], int]) -> float:
    start, steps = time.process_time(), 0
    while (took := time.process_time() - start) < SECONDS:
        steps += sum(play() for _ in range(20))
    return steps / took


def main() -> None:
    rules = pyspiel.load_game("connect_four")
    players: dict[str, Callable[[], int]] = {
        "Match": match,
        "OpenSpiel": partial(open_spiel, rules),
        "OpenSpiel, observed": partial(open_spiel_observed, rules),
        "env": partial(environment, parlour.env("connect-four")),
        "PettingZoo": partial(environment, connect_four_v3.env()),
        "Pgx": pgx_batch(),
        "Batch": partial(
            batch, parlour.Batch("connect-four", BATCH), np.random.default_rng()
        ),
    }
    rounds = [
        {name: rate(play) for name, play in players.items()} for _ in range(ROUNDS)
    ]
    best = {name: max(rates[name] for rates in rounds) for name in players}
    for name, steps in best.items():
        print(f"{name:20} {steps:12,.0f}")
    for ours, theirs in [
        ("Match", "OpenSpiel"),
        ("Match", "OpenSpiel, observed"),
        ("env", "PettingZoo"),
        ("Batch", "OpenSpiel, observed"),
        ("Batch", "Pgx"),
    ]:
        print(f"{ours} is {best[ours] / best[theirs]:.1f} times {theirs}")


if __name__ == "__main__":
    main()
