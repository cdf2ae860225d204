"""Whatever stands for a number or a string counts as its value, however it prints."""

from collections.abc import Callable
from enum import Enum
from typing import Any

import numpy as np
import parlour
import pytest
from parlour import Match


class Indexed:
    def __init__(self, number: int) -> None:
        self.number = number

    def __index__(self) -> int:
        return self.number


def member(value: Any) -> Any:
    enum: Any = Enum
    return enum("Choice", {"ONE": value}, type=type(value)).ONE


Wrap = Callable[[int], Any]
numbers = pytest.mark.parametrize("number", [member, Indexed])


@numbers
def test_a_move_and_a_seat(number: Wrap) -> None:
    game = Match("connect-four")
    game.check(number(4), number(0))
    game.play(number(4), number(0))
    assert game.view(number(1))["history"] == ["4"]
    with pytest.raises(parlour.Refusal, match=f"^{10**30} is not between"):
        game.play(number(10**30))
    game.resign(number(1))
    assert game.winner == 0


@numbers
def test_an_option_and_a_seed(number: Wrap) -> None:
    assert len(Match("connect-four", width=number(9)).moves()) == 9
    assert len(parlour.env("connect-four", width=number(9)).actions) == 9
    assert "seed 7\n" in Match("wordle", seed=number(7)).save()


@numbers
@pytest.mark.parametrize("game", ["connect-four", "hangman"])
def test_an_environments_seed_and_action(number: Wrap, game: str) -> None:
    env = parlour.env(game)
    env.reset(seed=number(7))
    env.step(number(2))
    assert "seed 7\n" in env.match.save()
    assert env.match.view()["history"] == [env.actions[2]]


@numbers
def test_a_batchs_size_seed_and_actions(number: Wrap) -> None:
    batch = parlour.Batch("hangman", number(2), seed=number(7))
    plain = parlour.Batch("hangman", 2, seed=7)
    assert len(batch) == 2
    assert (batch.step([number(0), number(4)])[0] == plain.step([0, 4])[0]).all()


def test_a_string() -> None:
    game = Match(
        member("tic-tac-toe"),
        players=[member("Jim"), {"computer": member("easy")}],
        first=member("O"),
        grid=[member("...")] * 3,
    )
    game.play_computer(member("perfect"))
    assert game.view()["headline"] == "Jim (X) to move."
    game = Match("wordle", words=member("lemon\nmelon"), secret=member("melon"))
    game.play(member("melon"))
    assert Match.load(member(game.save())).status == "won"
    env = parlour.env(member("hangman"), render_mode=member("ansi"))
    assert env.render() == str(env.match)


def test_a_huge_action_is_named_as_it_was_given() -> None:
    with pytest.raises(ValueError, match=str(2**64 - 1)):
        parlour.Batch("tic-tac-toe", 1).step(np.array([2**64 - 1], np.uint64))
