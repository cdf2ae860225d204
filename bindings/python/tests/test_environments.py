"""What PettingZoo and Gymnasium promise, and their own checkers do not try."""

import subprocess
import sys

import gymnasium
import parlour
import pytest


@pytest.mark.parametrize(
    "truncated", [["player_0", "player_1"], ["player_0"], ["player_1"]]
)
def test_truncation_ends_a_board_game(truncated: list[str]) -> None:
    env = parlour.env("connect-four")
    env.truncations.update(dict.fromkeys(truncated, True))
    for _ in env.agent_iter(3):
        _, reward, is_over, is_truncated, _ = env.last()
        assert (reward, is_over) == (0, False)
        env.step(None if is_truncated else 0)
    assert env.agents == []


@pytest.mark.parametrize("game", ["connect-four", "hangman"])
def test_the_options_of_reset_set_nothing(game: str) -> None:
    env = parlour.env(game)
    env.reset(seed=1)
    plain = str(env.match)
    env.reset(seed=1, options={"secret": "ox", "width": 9})
    assert str(env.match) == plain


@pytest.mark.parametrize("game", ["connect-four", "hangman"])
def test_a_human_sees_each_reset_and_step(
    game: str, capsys: pytest.CaptureFixture[str]
) -> None:
    env = parlour.env(game, render_mode="human")
    assert capsys.readouterr().out == ""
    env.reset()
    assert capsys.readouterr().out == f"{env.match}\n"
    env.step(0)
    assert capsys.readouterr().out == f"{env.match}\n"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Wordle", "Hangman"])
def test_gymnasium_makes_a_word_game(name: str) -> None:
    full_name = f"parlour.gymnasium:parlour/{name}-v0"
    env = gymnasium.make(full_name, secret="crane", render_mode="ansi")
    env.reset()
    env.step(0)
    match = env.get_wrapper_attr("match")
    assert match.game == name.lower() and "secret crane" in match.save()
    assert env.render() == str(match)
    seen, _ = gymnasium.make_vec(f"parlour/{name}-v0", 2).reset(seed=1)
    assert len(seen["observation"]) == 2


def test_importing_parlour_imports_no_extra() -> None:
    script = "import parlour, sys; print({'gymnasium', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
