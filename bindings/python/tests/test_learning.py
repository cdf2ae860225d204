import copy
from typing import Any

import numpy as np
import parlour
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test  # type: ignore[import-untyped]

BOARDS = [
    ("tic-tac-toe", {}),
    ("connect-four", {}),
    ("tic-tac-toe", {"width": 5, "height": 4, "line": 4, "first": "random"}),
    ("connect-four", {"width": 5, "height": 4, "first": "Y"}),
]
WORDS = [
    ("wordle", {"secret": "crane", "hard": True}),
    ("hangman", {"secret": "ice-cream"}),
    ("wordle", {"words": ["árbol", "señor"], "language": "es", "secret": "árbol"}),
]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "options"), BOARDS)
def test_pettingzoo_passes_a_board_game(game: str, options: Any) -> None:
    api_test(parlour.env(game, **options), num_cycles=200)
    seed_test(lambda: parlour.env(game, **options))
    render_test(
        lambda render_mode: parlour.env(game, render_mode=render_mode, **options)
    )


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(("game", "options"), [("wordle", {}), ("hangman", {}), *WORDS])
def test_gymnasium_passes_a_word_game(game: str, options: Any) -> None:
    check_env(parlour.env(game, render_mode="ansi", **options))


def test_a_board_is_seen_from_each_side_and_a_win_rewards_both() -> None:
    env = parlour.env("connect-four")
    env.step(0)
    assert np.argwhere(env.observe("player_0")["observation"]).tolist() == [[5, 0, 0]]
    assert np.argwhere(env.observe("player_1")["observation"]).tolist() == [[5, 0, 1]]
    assert [env.observe(agent)["action_mask"].sum() for agent in env.agents] == [0, 7]
    fork = copy.deepcopy(env)
    for action in [1, 0, 1, 0, 1, 0]:
        env.step(action)
    assert env.rewards == {"player_0": 1, "player_1": -1} and all(
        env.terminations.values()
    )
    assert fork.match.view()["history"] == ["1"]


def test_an_illegal_action_changes_nothing() -> None:
    board = parlour.env("tic-tac-toe")
    board.step(4)
    with pytest.raises(parlour.Refusal, match="taken"):
        board.step(4)
    with pytest.raises(ValueError, match="no action -1"):
        board.step(-1)
    assert board.agent_selection == "player_1"
    word = parlour.env("hangman", secret="game")
    word.reset()
    before = word.step(25)[0]["observation"]
    after, reward, *_, info = word.step(25)
    assert (after["observation"] == before).all()
    assert (reward, info) == (0, {"refusal": "already-guessed"})


def test_word_games_as_numbers() -> None:
    wordle = parlour.env("wordle", secret="crane")
    wordle.reset()
    seen = wordle.step(wordle.actions.index("eerie"))[0]["observation"]
    assert (
        seen[0].tolist() == [[5, 1], [5, 1], [18, 2], [9, 1], [5, 3]]
        and not seen[1:].any()
    )
    assert wordle.step(wordle.actions.index("crane"))[1:3] == (1, True)
    hangman = parlour.env("hangman", words=["a-bb", "cabba"], secret="a-bb")
    hangman.reset()
    hangman.step(1)
    seen = hangman.step(2)[0]["observation"]
    assert seen.tolist() == [1, 2, 4, 4, 0, 0, 1, 2, *[0] * 23, 2]


@pytest.mark.parametrize(
    ("game", "secrets", "guess"),
    [("wordle", ["crane", "slate"], "humph"), ("hangman", ["game", "tide"], "z")],
)
def test_no_observation_holds_the_secret(
    game: str, secrets: list[str], guess: str
) -> None:
    """Two secrets that give the same clues look the same, to the end of a lost game."""
    seen = []
    for secret in secrets:
        env = parlour.env(game, secret=secret, chances=1)
        first, info = env.reset()
        last, reward, is_over, _, more = env.step(env.actions.index(guess))
        assert (reward, is_over, info, more) == (-1, True, {}, {})
        seen.append(
            [array.tolist() for step in (first, last) for array in step.values()]
        )
    assert seen[0] == seen[1]
    with pytest.raises(ValueError, match="must be in the word list"):
        parlour.env("wordle", secret="zzzzz")


def test_words_may_come_from_an_iterator_and_only_once() -> None:
    env = parlour.env("wordle", words=iter(["lemon", "melon"]))
    for _ in range(2):
        assert env.reset()[0]["action_mask"].tolist() == [1, 1]


def test_a_seed_gives_the_game_that_it_gives_a_match() -> None:
    env = parlour.env("wordle")
    env.reset(seed=7)
    game = parlour.Match("wordle", seed=7)
    game.resign()
    assert env.step(env.actions.index(game.view()["screen"]["answer"]))[1] == 1


@pytest.mark.parametrize(("game", "options"), [*BOARDS[:2], BOARDS[3], *WORDS])
def test_a_batch_goes_as_so_many_environments(game: str, options: Any) -> None:
    batch, generator = parlour.Batch(game, 4, **options), np.random.default_rng(0)
    envs = [parlour.env(game, **options) for _ in range(len(batch))]
    observations, ended = batch.observations(), 0
    for _ in range(60):
        for index, env in enumerate(envs):
            seen = env._episodes.observe(env.match.turn)
            assert (observations[index] == seen["observation"]).all()
            assert (batch.legal()[index] == seen["action_mask"]).all()
            assert batch.turns()[index] == env.match.turn
        actions = [generator.choice(legal.nonzero()[0]) for legal in batch.legal()]
        observations, rewards, done = batch.step(actions)
        for env, action, reward, is_done in zip(envs, actions, rewards, done):
            env.step(action)
            assert reward == {"won": 1, "lost": -1}.get(env.match.status, 0)
            assert is_done == (env.match.status != "playing")
            if is_done:
                ended += 1
                env.reset()
    assert ended > 0


def test_a_batch_has_a_secret_for_each_game_and_a_seed_repeats_them() -> None:
    def words(seed: int | None) -> list[Any]:
        return list(map(bytes, parlour.Batch("hangman", 50, seed=seed).observations()))

    assert words(1) == words(1) != words(2) and words(None) != words(None)
    assert len(set(words(1))) > 1


def test_a_bad_step_changes_no_game_of_a_batch() -> None:
    batch = parlour.Batch("tic-tac-toe", 2)
    before = batch.step([0, 0])[0]
    with pytest.raises(parlour.Refusal) as raised:
        batch.step([1, 0])
    assert (raised.value.code, raised.value.fields["game"]) == ("taken", 1)
    for actions in [1, 9], [1, -1], [1], [[1, 1]]:
        with pytest.raises(ValueError, match="action"):
            batch.step(np.array(actions))
    with pytest.raises(TypeError, match="whole numbers"):
        batch.step([1.0, 1.0])
    assert (batch.observations() == before).all()
    assert not batch.reset().any() and batch.legal().all()
    for size in 0, -1, 2**40:
        with pytest.raises(ValueError, match="holds 1 to"):
            parlour.Batch("wordle", size)
