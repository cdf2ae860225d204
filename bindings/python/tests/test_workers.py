"""What is made without a seed goes its own way in each worker, and with one the same way."""

import copy
import multiprocessing
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import parlour
import pytest

WORKERS = 4
GAMES = [("hangman", {}), ("tic-tac-toe", {"first": "random"})]


def in_forks(work: Callable[[], object]) -> list[object]:
    context = multiprocessing.get_context("fork")
    results, gathered = context.SimpleQueue(), []
    for _ in range(WORKERS):
        worker = context.Process(target=lambda: results.put(work()))
        worker.start()
        worker.join()
        assert worker.exitcode == 0
        gathered.append(results.get())
    return gathered


def openings(batch: parlour.Batch) -> bytes:
    return batch.observations().tobytes() + batch.turns().tobytes()


def later_games(env: Any) -> tuple[object, ...]:
    games = []
    for _ in range(64):
        env.reset()
        games.append((env.match.turn, str(env.match)))
    return tuple(games)


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_batches_made_in_forks_differ(game: str, options: Any) -> None:
    def work() -> bytes:
        return openings(parlour.Batch(game, 64, **options))

    assert len({work(), *in_forks(work)}) == 1 + WORKERS


@pytest.mark.parametrize(("seed", "kinds"), [(None, WORKERS), (1, 1)])
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_a_forked_batch(game: str, options: Any, seed: int | None, kinds: int) -> None:
    batch = parlour.Batch(game, 64, seed=seed, **options)

    def after_a_reset() -> bytes:
        batch.reset()
        return openings(batch)

    def after_play() -> bytes:
        for _ in range(30):
            batch.step(batch.legal().argmax(axis=1))
        return openings(batch)

    assert len(set(in_forks(after_a_reset))) == kinds
    assert len(set(in_forks(after_play))) == kinds


@pytest.mark.parametrize(("seed", "kinds"), [(None, WORKERS), (1, 1)])
@pytest.mark.parametrize(("game", "options"), GAMES)
def test_a_forked_or_copied_environment(
    game: str, options: Any, seed: int | None, kinds: int
) -> None:
    env = parlour.env(game, **options)
    env.reset(seed=seed)
    assert len(set(in_forks(lambda: later_games(env)))) == kinds
    copies = [copy.deepcopy(env) for _ in range(WORKERS)]
    pickles = [pickle.loads(pickle.dumps(env)) for _ in range(WORKERS)]
    assert len(set(map(later_games, copies))) == kinds
    assert len(set(map(later_games, pickles))) == kinds


def test_a_generator_seeds_a_word_game_only_if_it_was_given() -> None:
    env = parlour.env("hangman")
    env.np_random.random()
    assert len(set(in_forks(lambda: later_games(env)))) == WORKERS
    env.np_random = np.random.default_rng(1)
    assert len(set(in_forks(lambda: later_games(env)))) == 1
