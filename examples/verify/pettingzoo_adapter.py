"""PettingZoo's tic-tac-toe and Connect Four, for `parlour verify`.

Needs `pip install pettingzoo pygame-ce`.
"""

import json
import os
import sys
from typing import Any

# pygame would greet us on stdout, which is for replies.
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from pettingzoo.classic import connect_four_v3, tictactoe_v3  # type: ignore[import-untyped]


class Game:
    def __init__(self, env: Any, marks: str, actions: list[int]) -> None:
        """`actions` has PettingZoo's action for each of parlour's moves, from 1."""
        self.env, self.marks = env, marks
        self.actions = {str(number): action for number, action in enumerate(actions, 1)}

    def is_over(self) -> bool:
        return any(self.env.terminations.values())

    def play(self, text: str) -> bool:
        """PettingZoo ends the game at an illegal move, so its mask is asked first."""
        mask = self.env.observe(self.env.agent_selection)["action_mask"]
        is_legal = (
            text in self.actions
            and not self.is_over()
            and bool(mask[self.actions[text]])
        )
        if is_legal:
            self.env.step(self.actions[text])
        return is_legal

    def standing(self) -> dict[str, Any]:
        agents = self.env.possible_agents
        planes = self.env.observe(agents[0])["observation"]
        if self.marks == "XO":
            planes = planes.swapaxes(0, 1)
        board = [
            "".join(("." + self.marks)[a + 2 * b] for a, b in row)
            for row in planes.tolist()
        ]
        winners = [
            mark
            for mark, agent in zip(self.marks, agents)
            if self.env.rewards[agent] > 0
        ]
        if winners:
            return {"status": "won", "winner": winners[0], "board": board}
        turn = self.marks[agents.index(self.env.agent_selection)]
        return {
            "status": "drawn" if self.is_over() else "playing",
            "turn": turn,
            "board": board,
        }


GAMES = {
    # Its tic-tac-toe counts the cells down each column.
    "tic-tac-toe": Game(tictactoe_v3.raw_env(), "XO", [0, 3, 6, 1, 4, 7, 2, 5, 8]),
    "connect-four": Game(connect_four_v3.raw_env(), "RY", list(range(7))),
}

game = GAMES["tic-tac-toe"]
for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "play":
        reply = {"ok": game.play(request["input"])} | game.standing()
    elif request["game"] in GAMES and request.keys() == {"op", "game"}:
        game = GAMES[request["game"]]
        game.env.reset()
        reply = {"ok": True} | game.standing()
    else:
        reply = {"ok": False, "code": "unsupported"}
    print(json.dumps(reply), flush=True)
