"""The package, behind the protocol of `parlour verify`."""

import json
import sys
from typing import Any

import parlour

MARKS = {game["name"]: game["marks"] for game in parlour.games()}


def standing(game: parlour.Match) -> dict[str, Any]:
    screen, marks = game.view()["screen"], MARKS[game.game]
    if screen["layout"] == "tiles":
        colours = {"green": "G", "yellow": "Y", "gray": "-"}
        rows = [
            [colours.get(cell["tone"], "") for cell in row] for row in screen["rows"]
        ]
    else:
        blank = "." if marks else "_"
        rows = [[cell["text"] or blank for cell in row] for row in screen["rows"]]
    seats = {"turn": game.turn, "winner": game.winner}
    named = {
        key: marks[seat] for key, seat in seats.items() if marks and seat is not None
    }
    return {
        "status": game.status,
        "board": [it for it in map("".join, rows) if it],
        **named,
    }


for line in sys.stdin:
    request = json.loads(line)
    try:
        if request.pop("op") == "new":
            game = parlour.Match(**request)
        else:
            game.play(request["input"])
        print(json.dumps({"ok": True} | standing(game)), flush=True)
    except parlour.Refusal as refusal:
        print(
            json.dumps({"ok": False, "code": refusal.code} | standing(game)), flush=True
        )
