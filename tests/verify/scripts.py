"""Runs examples/verify/console.py on scripts of many habits, with and without faults.

python tests/verify/scripts.py PARLOUR
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

EXAMPLES = Path("examples/verify").resolve()
PATTERNS = "--win 'X wins' --win 'O wins' --draw 'a draw' --refusal 'try again'"
ASK = 'int(input(f"{player}, choose 1 to 9: "))'
REFUSE = 'print("Try again.")'
ROW, COLUMN = 'input(f"{player}, row: ")', 'input("Column: ")'
ROW_AND_COLUMN = f"int({ROW}) * 3 - 3 + int({COLUMN})"
CHECKED = f"[*'123'].index({ROW}) * 3 + [*'123'].index({COLUMN}) + 1"
ASKING_AGAIN = CHECKED.replace(
    COLUMN,
    f"next(it for it in iter(lambda: {COLUMN}, 0) if it in [*'123'] or {REFUSE})",
)
BOTH = "--move {row} --move {column}"
START = "game = TicTacToe()"
AGREES = "The program agrees"


class Case(NamedTuple):
    """A change to the example's script, the adapter's further options, and what must be said."""

    old: str
    new: str
    options: str
    said: str


CASES = [
    # Habits.
    Case(ASK, f"{ASK} + 1", "--from-zero", AGREES),
    Case(ASK, CHECKED, BOTH, AGREES),
    Case(ASK, ASKING_AGAIN, BOTH, AGREES),
    Case(
        ASK,
        "{str(n): n for n in range(1, 10)}[input(player)]",
        "--no-bad-input",
        AGREES,
    ),
    Case(START, f'input("Name? "); {START}', "--start Ann", AGREES),
    Case(ASK, 'int(input(f"{player}: {game.cells}"))', "--turn '^(.):'", AGREES),
    Case(ASK, 'int(input("Move: "))', r"--accepted '\A[XO.] '", AGREES),
    Case(
        REFUSE,
        'import os, time; os.system("echo"); time.sleep(60); print("Try \\033[1magain")',
        "",
        AGREES,
    ),
    Case('"It is a draw.")', '"It is a draw.")\ninput("More? ")', "", AGREES),
    # Faults.
    Case(
        REFUSE, f'{REFUSE}; game.player = "O"', "", "Difference 1 of 1.*refusal changes"
    ),
    Case(
        "{player} wins",
        "{game.player} wins",
        "",
        "Difference 1 of 1.*won by X.*won by O",
    ),
    Case(ASK, f"abs({ASK})", "", 'Moves: "-'),
    Case("except ValueError", "except KeyError", "", "ValueError.*It crashed"),
    Case("except ValueError", "except KeyError", "--no-bad-input", "It crashed.\n"),
    Case("wins!", "wins! {typo}", "--no-bad-input", "NameError.*It crashed"),
    Case(ASK, ROW_AND_COLUMN, BOTH, 'Moves: ("-|0|1[01])'),
    Case(
        'while game.result == "playing":',
        'for _ in zip(range(10), iter(lambda: game.result == "playing", False)):',
        "",
        "Difference 1 of",
    ),
    # What the patterns do not explain is never taken for a move or a result.
    Case(REFUSE, 'print("No.")', "", r"No\..*fits no pattern"),
    Case(REFUSE, "pass", "", "fits no pattern"),
    Case(ASK, 'int(input("Move: "))', "", "fits no pattern"),
    Case(START, f'input("Name? "); {START}', "", "fits no pattern|first move"),
    Case("It is a draw", "Tie", "", "fits neither --win nor --draw"),
    Case("wins!", "wins, or a draw", "", "fits both --win and --draw"),
    Case(START, f"raise SystemExit; {START}", "", "did not ask for a move"),
]


def check(parlour: Path, case: Case) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(EXAMPLES / "python", scratch, dirs_exist_ok=True))
        for name, old, new in [
            ("game.py", "not in self.cells:", "not in self.cells and not has_line:"),
            ("play.py", case.old, case.new),
        ]:
            text = (folder / name).read_text()
            assert text.count(old) == 1, old
            (folder / name).write_text(text.replace(old, new))
        adapter = [
            sys.executable,
            str(EXAMPLES / "console.py"),
            "tic-tac-toe",
            "play.py",
        ]
        options = shlex.split(f"{PATTERNS} {case.options}")
        ran = subprocess.run(
            [str(parlour), "verify", "tic-tac-toe", "--", *adapter, *options],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
    said = ran.stdout + ran.stderr
    assert re.search(case.said, said, re.DOTALL), f"{case}\n{said}"
    assert ("Difference" in said) == case.said.startswith(("Diff", "Moves")), (
        f"{case}\n{said}"
    )


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda case: check(Path(sys.argv[1]).resolve(), case), CASES))
    print(f"The console adapter reads {len(CASES)} scripts as they behave.")
