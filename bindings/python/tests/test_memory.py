"""A batch takes no more memory than its limit counts. Each test has a process of its own."""

import multiprocessing
import re
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import Any

import parlour
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")

LIMIT = 1 << 30
GOMOKU: Any = {"width": 15, "height": 15, "line": 5}
WORDS = ["".join(word) for size in (3, 4) for word in product("abcde", repeat=size)]


def alone(work: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def memory(kind: str) -> int:
    status = Path("/proc/self/status").read_text()
    return int(status.split(f"{kind}:")[1].split()[0]) << 10


def most_games(game: str, options: Any) -> int:
    with pytest.raises(ValueError, match="holds 1 to") as raised:
        parlour.Batch(game, 0, **options)
    return int(re.findall(r"\d+", str(raised.value))[-1])


def share_of_the_limit(game: str, options: Any, steps: int) -> float:
    """What the largest batch would take, going by a part of it."""
    # The engine keeps a list's words of one length at hand, and this takes that place.
    _rival = parlour.Match("wordle", words=WORDS, length=3)
    most = most_games(game, options)
    parlour.Batch(game, 1, **options).step([0])
    before, size = memory("VmRSS"), most // 128
    batch = parlour.Batch(game, size, seed=1, **options)
    for _ in range(steps):
        batch.step(batch.legal().argmax(axis=1))
    return (memory("VmHWM") - before) * most / size / LIMIT


@pytest.mark.parametrize(
    ("game", "options", "steps"),
    [
        ("tic-tac-toe", GOMOKU, 10),
        ("connect-four", {"first": "random"}, 10),
        ("hangman", {"chances": 26, "secret": "z" * 64}, 25),
        ("hangman", {"words": [*WORDS, "Paris"]}, 3),
        ("hangman", {"words": [*WORDS, "Paris"], "language": "es"}, 3),
        (
            "wordle",
            {"words": ["ab", "zz"], "secret": "zz", "length": 2, "chances": 50},
            49,
        ),
        ("wordle", {"words": WORDS, "length": 4}, 3),
    ],
)
def test_the_limit_bounds_a_batch(game: str, options: Any, steps: int) -> None:
    assert alone(share_of_the_limit, game, options, steps) <= 1


def leave_room(size: int) -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (memory("VmSize") + size, hard))


def start_without_room(game: str, options: Any) -> None:
    most = most_games(game, options)
    leave_room(16 << 20)
    parlour.Batch(game, most, **options)


def play_without_room(game: str, size: int) -> None:
    batch = parlour.Batch(game, size)
    steps = [batch.legal().argmax(axis=1) + action for action in range(7)]
    leave_room(2 << 20)
    for actions in steps:
        batch.step(actions)


@pytest.mark.parametrize(
    ("game", "options"),
    [("tic-tac-toe", GOMOKU), ("connect-four", {}), ("wordle", {}), ("hangman", {})],
)
def test_a_batch_that_finds_no_room_raises(game: str, options: Any) -> None:
    with pytest.raises(MemoryError):
        alone(start_without_room, game, options)


@pytest.mark.parametrize(
    ("game", "size"), [("connect-four", 200_000), ("hangman", 20_000)]
)
def test_a_step_that_finds_no_room_raises(game: str, size: int) -> None:
    with pytest.raises(MemoryError):
        alone(play_without_room, game, size)
