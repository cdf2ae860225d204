"""Tic-tac-toe, Connect Four, Wordle and hangman, played by parlour's engine in this process."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import types
from ._extras import import_with
from ._parlour import Match, __version__, games
from ._refusal import Refusal

if TYPE_CHECKING:
    from ._batch import Batch as Batch

__all__ = ["Match", "Refusal", "__version__", "env", "games", "types"]


def env(game: str, *, render_mode: str | None = None, **options: Any) -> Any:
    """A board game as a PettingZoo AEC environment, or a word game as a Gymnasium one.

    The options are those of `Match`, without `players` and `seed`.
    """
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(
            f'render_mode must be None, "ansi" or "human", not {render_mode!r}.'
        )
    if options.keys() & {"seed", "players"}:
        raise TypeError(
            "An environment takes its seed in reset(seed=...), and has no players."
        )
    # Each game reads the options again.
    options = {
        key: list(value) if isinstance(value, Iterator) else value
        for key, value in options.items()
    }
    if len(Match(game, **options).view()["players"]) > 1:
        return import_with("pettingzoo", "_board_env").BoardEnv(
            game, render_mode, options
        )
    return import_with("gymnasium", "_word_env").WordEnv(game, render_mode, options)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name == "Batch":
            return import_with("numpy", "_batch").Batch
        raise AttributeError(f"module 'parlour' has no attribute {name!r}")
