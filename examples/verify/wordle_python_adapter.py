"""The package wordle-python, for `parlour verify`. Needs `pip install wordle-python`."""

import json
import sys
from typing import Any

import wordle  # type: ignore[import-untyped]

GUESSES = 6
USUAL = {"op", "game", "secret", "words"}


def mark(tile: str) -> str:
    """The package writes a green as *A*, a yellow as A and a gray as a."""
    return "G" if tile.startswith("*") else "Y" if tile.isupper() else "-"


def standing(board: list[str]) -> dict[str, Any]:
    status = (
        "won" if "GGGGG" in board else "lost" if len(board) == GUESSES else "playing"
    )
    return {"status": status, "board": board}


game = wordle.Wordle()
board: list[str] = []
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "play":
        # A refusal is a string, and anything else a pair.
        answer = game.send_guess(request["input"])
        if not isinstance(answer, str):
            board.append("".join(map(mark, answer[0].split())))
        reply = {"ok": not isinstance(answer, str)} | standing(board)
    elif request["game"] == "wordle" and request.keys() == USUAL:
        wordle.dictionary.words = request["words"]
        game, board = wordle.Wordle(request["secret"]), []
        reply = {"ok": True} | standing(board)
    else:
        reply = {"ok": False, "code": "unsupported"}
    print(json.dumps(reply), flush=True)
