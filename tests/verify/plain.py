"""The four games, written plainly and without parlour, behind the protocol of `parlour verify`.

faults.py spoils it, one line at a time.
"""

import json
import re
import sys
from collections import Counter
from typing import Any


class Refused(Exception):
    """Its argument is the code."""


class Board:
    """Tic-tac-toe or, where pieces fall, Connect Four."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.falls = request["game"] == "connect-four"
        self.marks, width, height, line = (
            ("RY", 7, 6, 4) if self.falls else ("XO", 3, 3, 3)
        )
        self.width = request.get("width", width)
        self.height = request.get("height", height)
        self.line = request.get("line", line)
        self.exact = request.get("exact", False)
        self.turn = request.get("first", self.marks[0])
        self.cells = ["."] * (self.width * self.height)
        self.status = "playing"
        self.winner = None

    def at(self, x: int, y: int) -> str:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return str(self.cells[y * self.width + x]) if inside else ""

    def run(self, x: int, y: int, dx: int, dy: int) -> int:
        return 1 + self.run(x + dx, y + dy, dx, dy) if self.at(x, y) == self.turn else 0

    def wins(self, x: int, y: int) -> bool:
        steps = [(1, 0), (0, 1), (1, 1), (1, -1)]
        runs = [
            self.run(x, y, dx, dy) + self.run(x, y, -dx, -dy) - 1 for dx, dy in steps
        ]
        if self.exact:
            return self.line in runs
        return any(run >= self.line for run in runs)

    def free_cell(self, text: str) -> int:
        if not re.fullmatch("-?[0-9]+", text):
            raise Refused("not-a-number")
        number = int(text)
        if not 1 <= number <= (self.width if self.falls else len(self.cells)):
            raise Refused("out-of-range")
        places = (
            range(number - 1, len(self.cells), self.width)
            if self.falls
            else [number - 1]
        )
        free = [place for place in places if self.cells[place] == "."]
        if not free:
            raise Refused("column-full" if self.falls else "taken")
        return free[-1]

    def pass_turn(self) -> None:
        self.turn = self.marks.replace(self.turn, "")

    def play(self, text: str) -> None:
        cell = self.free_cell(text)
        self.cells[cell] = self.turn
        is_won = self.wins(cell % self.width, cell // self.width)
        if is_won:
            self.status, self.winner = "won", self.turn
        elif "." not in self.cells:
            self.status = "drawn"
        self.pass_turn()

    def standing(self) -> dict[str, Any]:
        starts = range(0, len(self.cells), self.width)
        rows = ["".join(self.cells[start : start + self.width]) for start in starts]
        return {"board": rows, "turn": self.turn, "winner": self.winner}


class Wordle:
    def __init__(self, request: dict[str, Any]) -> None:
        self.secret = request["secret"]
        self.words = request["words"]
        self.is_hard = request.get("hard", False)
        self.guesses_left = request.get("chances", 6)
        self.clues: list[tuple[str, str]] = []
        self.status = "playing"

    def mark(self, guess: str) -> str:
        marks = ["G" if a == b else "-" for a, b in zip(guess, self.secret)]
        spare = [letter for letter, mark in zip(self.secret, marks) if mark != "G"]
        for place, letter in enumerate(guess):
            if marks[place] == "-" and letter in spare:
                marks[place] = "Y"
                spare.remove(letter)
        return "".join(marks)

    def obeys(self, guess: str, earlier: str, marks: str) -> bool:
        keeps_greens = all(
            a == b for a, b, mark in zip(guess, earlier, marks) if mark == "G"
        )
        found = [letter for letter, mark in zip(earlier, marks) if mark != "-"]
        return keeps_greens and Counter(found) <= Counter(guess)

    def play(self, guess: str) -> None:
        if len(guess) != len(self.secret):
            raise Refused("wrong-length")
        if not re.fullmatch("[a-z]+", guess):
            raise Refused("not-a-letter")
        if guess not in self.words:
            raise Refused("not-a-word")
        if self.is_hard and not all(self.obeys(guess, *clue) for clue in self.clues):
            raise Refused("hard-mode")
        self.clues.append((guess, self.mark(guess)))
        self.guesses_left -= 1
        if guess == self.secret:
            self.status = "won"
        elif self.guesses_left <= 0:
            self.status = "lost"

    def standing(self) -> dict[str, Any]:
        return {"board": [marks for _, marks in self.clues]}


class Hangman:
    def __init__(self, request: dict[str, Any]) -> None:
        self.word = request["secret"]
        self.lives = request["chances"]
        self.shown = ["_" if letter.isalpha() else letter for letter in self.word]
        self.tried: set[str] = set()
        self.status = "playing"

    def play(self, letter: str) -> None:
        if len(letter) != 1:
            raise Refused("wrong-length")
        if not "a" <= letter <= "z":
            raise Refused("not-a-letter")
        if letter in self.tried:
            raise Refused("already-guessed")
        self.tried.add(letter)
        hits = [place for place, own in enumerate(self.word) if own == letter]
        for place in hits:
            self.shown[place] = letter
        if not hits:
            self.lives -= 1
        if "_" not in self.shown:
            self.status = "won"
        elif self.lives <= 0:
            self.status = "lost"

    def standing(self) -> dict[str, Any]:
        return {"board": ["".join(self.shown)]}


Game = Board | Wordle | Hangman


def start(request: dict[str, Any]) -> Game:
    is_english = json.dumps(request, ensure_ascii=False).isascii()
    if request.keys() & {"grid", "language", "whole-word"} or not is_english:
        raise Refused("unsupported")
    if request["game"] == "wordle":
        return Wordle(request)
    return Hangman(request) if request["game"] == "hangman" else Board(request)


def play(game: Game, text: str) -> None:
    if game.status != "playing":
        raise Refused("game-over")
    if not text.strip():
        raise Refused("empty")
    game.play(text)


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        try:
            if request["op"] == "new":
                game = start(request)
            else:
                play(game, request["input"])
            reply = {"ok": True, "status": game.status} | game.standing()
        except Refused as refusal:
            reply = {"ok": False, "code": str(refusal)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
