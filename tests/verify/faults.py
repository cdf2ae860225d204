"""Plants well-known faults in plain.py, one at a time, and sees that `parlour verify` finds each.

python tests/verify/faults.py PARLOUR
"""

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

PLAIN = Path(__file__).with_name("plain.py")
SEEDS = range(20)


class Fault(NamedTuple):
    game: str
    right: str
    wrong: str
    # The one difference that is to be reported, and the most moves that it may take.
    name: str
    moves: int


def faults(game: str, *rows: tuple[str, str, str, int]) -> list[Fault]:
    return [Fault(game, *row) for row in rows]


STEPS = "[(1, 0), (0, 1), (1, 1), (1, -1)]"
INSIDE = "0 <= x < self.width and 0 <= y < self.height"
OWN = "if self.at(x, y) == self.turn"
WON = "        if is_won:"
LAST_CELL = '        if is_won and "." in self.cells:'
OVER = 'if game.status != "playing":'
NO_ROOM = "        if not free:\n"
CHANGES = "a refusal changes the game"
DIAGONAL = "a win on a diagonal is missed"
REPEATED = "a repeated letter is shown wrongly"
LATE = "the game does not end when it should"

FAULTS = [
    *faults(
        "tic-tac-toe",
        (WON, LAST_CELL, "a win with the last cell is missed", 9),
        (STEPS, "[(1, 0), (0, 1), (1, 1)]", DIAGONAL, 5),
        (STEPS, "[(1, 0), (1, 1), (1, -1)]", "a win in a column is missed", 5),
        (
            INSIDE,
            "0 <= y * self.width + x < len(self.cells)",
            "a win is seen where there is none",
            5,
        ),
        (
            ' if self.cells[place] == "."]',
            "]",
            "a position that is taken is accepted",
            2,
        ),
        (NO_ROOM, NO_ROOM + "            self.pass_turn()\n", CHANGES, 3),
        (
            "if not 1 <= number",
            "if not 0 <= number",
            "a move off the board is accepted",
            1,
        ),
        (OVER, 'if game.status == "drawn":', "play goes on after the end", 6),
        ('elif "." not in self.cells:', "elif False:", LATE, 9),
        (
            'elif "." not in self.cells:',
            'elif self.cells.count(".") <= 1:',
            "the game ends too soon",
            8,
        ),
        ('"won", self.turn', '"won", self.marks[0]', "the winner is wrong", 6),
        (
            'request.get("first", self.marks[0])',
            "self.marks[0]",
            "a game with `first` goes differently",
            0,
        ),
    ),
    *faults(
        "connect-four",
        (WON, LAST_CELL, "a win with the last cell is missed", 42),
        (STEPS, "[(1, 0), (0, 1), (1, -1)]", DIAGONAL, 11),
        (OWN, OWN + " and not (dx and dy and x == 6)", DIAGONAL, 11),
        (OWN, OWN + " and not (dx == 0 and x == 6)", "a win in a column is missed", 7),
        # Four in a row at the very top stand on twenty discs.
        (OWN, OWN + " and not (dy == 0 and y == 0)", "a win in a row is missed", 24),
        (
            "run >= self.line",
            "run == self.line",
            "a run longer than needed does not win",
            9,
        ),
        (
            INSIDE,
            "0 <= y * self.width + x < len(self.cells)",
            "a win is seen where there is none",
            9,
        ),
        (
            f"inside = {INSIDE}",
            "inside = -self.width <= x < self.width and 0 <= y < self.height\n        x %= self.width",
            "a win is seen where there is none",
            7,
        ),
        (
            "self.run(x, y, dx, dy) + self.run(x, y, -dx, -dy) - 1",
            "max(self.run(x, y, dx, dy), self.run(x, y, -dx, -dy))",
            "a line that is finished in its middle is missed",
            7,
        ),
        (
            NO_ROOM,
            "        free = free or [places[0]]\n" + NO_ROOM,
            "a full column takes another disc",
            7,
        ),
        (NO_ROOM, NO_ROOM + "            self.pass_turn()\n", CHANGES, 8),
        # A refusal that counts as a move shows only when the board fills.
        (
            NO_ROOM,
            NO_ROOM
            + "            self.was_refused = True\n"
            + '        if hasattr(self, "was_refused") and self.cells.count(".") == 2:\n'
            + '            self.status = "drawn"\n'
            + NO_ROOM,
            CHANGES,
            42,
        ),
        ("if self.exact:", "if False:", "a game with `exact` goes differently", 9),
        ("return free[-1]", "return free[0]", "a move leaves another board", 1),
    ),
    *faults(
        "wordle",
        ("                spare.remove(letter)\n", "", REPEATED, 1),
        (
            ' zip(self.secret, marks) if mark != "G"]',
            " zip(self.secret, marks)]",
            REPEATED,
            1,
        ),
        ("in enumerate(guess):", "in reversed(list(enumerate(guess))):", REPEATED, 1),
        (
            "spare.remove(letter)",
            "spare = [other for other in spare if other != letter]",
            REPEATED,
            1,
        ),
        (
            "if guess == self.secret:",
            "if guess == self.secret and self.guesses_left:",
            "a win with the last guess is missed",
            6,
        ),
        ("self.guesses_left <= 0", "self.guesses_left < 0", LATE, 6),
        (
            '            raise Refused("not-a-word")',
            '            self.guesses_left -= 1\n            raise Refused("not-a-word")',
            CHANGES,
            6,
        ),
        (
            "if guess not in self.words:",
            "if False:",
            "a guess that is not in the word list is accepted",
            1,
        ),
        ("keeps_greens and ", "", "hard mode lets a green move", 2),
        (
            "Counter(found) <= Counter(guess)",
            "set(found) <= set(guess)",
            "hard mode lets a letter be dropped",
            2,
        ),
        (
            "keeps_greens and ",
            'all(a != b for a, b, mark in zip(guess, earlier, marks) if mark == "Y") and keeps_greens and ',
            "hard mode refuses too much",
            2,
        ),
        (
            "if guess not in self.words:",
            "if guess not in self.words or guess in dict(self.clues):",
            "the same guess again is refused",
            2,
        ),
    ),
    *faults(
        "hangman",
        ("for place in hits:", "for place in hits[:1]:", REPEATED, 1),
        (
            'if "_" not in self.shown:',
            "if len(self.tried & set(self.word)) == sum(map(str.isalpha, self.word)):",
            "a word with a repeated letter is not won",
            3,
        ),
        (
            "self.tried: set[str] = set()",
            'self.tried = globals().setdefault("TRIED", set())',
            "a game depends on an earlier one, or on chance",
            1,
        ),
        ("self.lives <= 0", "self.lives < 0", LATE, 4),
        ("if not hits:", "if True:", "the game ends too soon", 4),
        (
            "if letter in self.tried:\n",
            "if letter in self.tried:\n            self.lives -= 1\n",
            CHANGES,
            5,
        ),
        (
            "self.tried.add(letter)",
            "self.tried |= {letter} & set(self.word)",
            "the same guess again is accepted",
            2,
        ),
        (
            'if not "a" <= letter <= "z":',
            "if False:",
            "something that is not a letter of the game is accepted",
            1,
        ),
        (OVER, 'if game.status == "won":', "play goes on after the end", 5),
    ),
]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False)


def find(parlour: str, fault: Fault) -> str:
    source = PLAIN.read_text()
    assert source.count(fault.right) == 1, fault
    with tempfile.TemporaryDirectory() as folder:
        spoilt, differences = (
            Path(folder, "spoilt.py"),
            Path(folder, "differences.feature"),
        )
        spoilt.write_text(source.replace(fault.right, fault.wrong))
        verified = run(
            parlour,
            "verify",
            fault.game,
            "--report",
            folder,
            "--",
            sys.executable,
            spoilt,
        )
        assert (verified.returncode, verified.stderr) == (1, ""), (fault, verified)
        assert run(parlour, "spec", differences).returncode == 0, fault
        scenarios = differences.read_text().split("Scenario: ")[1:]
    found = {
        scenario.splitlines()[0].split(": ")[1]: len(
            re.findall(r'^ +(When|And) .* plays? "', scenario, re.MULTILINE)
        )
        for scenario in scenarios
    }
    assert list(found) == [fault.name] and len(scenarios) == 1, (fault, found)
    assert found[fault.name] <= fault.moves, (fault, found)
    return f"{fault.game}: {fault.name}, in {found[fault.name]} moves"


def agree(parlour: str, *options: str) -> None:
    verified = run(parlour, "verify", *options, "--", sys.executable, PLAIN)
    assert (
        verified.returncode,
        len(re.findall("^ok ", verified.stdout, re.MULTILINE)),
    ) == (0, 4), verified


def main(parlour: str) -> None:
    with ThreadPoolExecutor(2) as pool:
        for line in pool.map(lambda fault: find(parlour, fault), FAULTS):
            print(line, flush=True)
        list(pool.map(lambda seed: agree(parlour, "--seed", str(seed)), SEEDS))
    agree(parlour, "--set", "exact=true")
    print(f"All {len(FAULTS)} faults are found. Without them, {len(SEEDS)} seeds pass.")


if __name__ == "__main__":
    main(sys.argv[1])
