"""OpenSpiel's tic-tac-toe and Connect Four, for `parlour verify`. Needs `pip install open_spiel`."""

import json
import sys
from typing import Any

import pyspiel  # type: ignore[import-not-found]

MARKS = {"tic-tac-toe": "XO", "connect-four": "RY"}
SIZES = {"width": "columns", "height": "rows", "line": "x_in_row"}


def start(request: dict[str, Any]) -> Any:
    """The game's first state, or None if OpenSpiel has no such game."""
    options = request.keys() - {"op", "game"}
    if request["game"] == "tic-tac-toe" and not options:
        return pyspiel.load_game("tic_tac_toe").new_initial_state()
    if request["game"] == "connect-four" and options <= SIZES.keys():
        size = {SIZES[key]: request[key] for key in options}
        return pyspiel.load_game("connect_four", size).new_initial_state()
    return None


def play(state: Any, text: str) -> bool:
    action = int(text) - 1 if text.isdecimal() else None
    is_legal = action in state.legal_actions()
    if is_legal:
        state.apply_action(action)
    return is_legal


def standing(state: Any, marks: str) -> dict[str, Any]:
    board = str(state).translate(str.maketrans("xo", marks)).split()
    if not state.is_terminal():
        return {
            "status": "playing",
            "turn": marks[state.current_player()],
            "board": board,
        }
    if max(state.returns()) == 0:
        return {"status": "drawn", "board": board}
    return {"status": "won", "winner": marks[state.returns().index(1)], "board": board}


for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "new":
        state, marks = start(request), MARKS.get(request["game"], "")
    if state is None:
        reply = {"ok": False, "code": "unsupported"}
    else:
        reply = {"ok": request["op"] == "new" or play(state, request["input"])}
        reply |= standing(state, marks)
    print(json.dumps(reply), flush=True)
