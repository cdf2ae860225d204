import json
import sys

from game import TicTacToe

for line in sys.stdin:
    request = json.loads(line)
    reply: dict[str, object] = {"ok": True}
    if request == {"op": "new", "game": "tic-tac-toe"}:
        game = TicTacToe()
    elif request["op"] == "new":
        reply = {"ok": False, "code": "unsupported"}
    else:
        try:
            game.move(int(request["input"]))
        except ValueError:
            reply = {"ok": False}
    if reply["ok"]:
        board = ["".join(game.cells[start : start + 3]) for start in (0, 3, 6)]
        reply |= {"status": game.result, "turn": game.player, "board": board}
    print(json.dumps(reply), flush=True)
