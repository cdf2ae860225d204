"""The package python-hangman, for `parlour verify`. Needs `pip install python-hangman`."""

import json
import sys
from typing import Any

from hangman.model import Hangman  # type: ignore[import-untyped]
from hangman.utils import GameLost, GameWon  # type: ignore[import-untyped]

USUAL = {"op", "game", "secret", "chances"}


def start(request: dict[str, Any]) -> Any:
    """A game, or None if the package has no such game."""
    if request["game"] != "hangman" or request.keys() != USUAL:
        return None
    Hangman.MAX_TURNS = request["chances"]
    try:
        return Hangman(request["secret"])
    except ValueError:
        return None


for line in sys.stdin:
    request = json.loads(line)
    is_accepted = True
    try:
        if request["op"] == "new":
            game, status = start(request), "playing"
        else:
            game.guess(request["input"])
    except ValueError:
        is_accepted = False
    except GameWon:
        status = "won"
    except GameLost:
        status = "lost"
    if game is None:
        reply = {"ok": False, "code": "unsupported"}
    else:
        reply = {"ok": is_accepted, "status": status, "board": [game.status]}
    print(json.dumps(reply), flush=True)
