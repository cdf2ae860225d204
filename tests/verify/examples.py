"""Follows docs/verifying.md, and runs the adapters for published games.

python tests/verify/examples.py PARLOUR
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

EXAMPLES = Path("examples/verify").resolve()
MANUAL = Path("docs/verifying.md").read_text()
ENDING = """\
      And "X" should have won
      # After "9", parlour says "won by X", but the program says "drawn".
"""
# Each adapter, its games, and the differences that the manual tells of.
PUBLISHED = [
    ("open_spiel", "tic-tac-toe connect-four", []),
    ("pettingzoo", "tic-tac-toe connect-four", []),
    ("wordle_python", "wordle", ["play goes on after the end"]),
    (
        "python_hangman",
        "hangman",
        ["the same guess again is accepted", "play goes on after the end"],
    ),
]


def blocks(language: str) -> list[str]:
    return re.findall(f"^```{language}\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


def run(command: str, folder: Path, status: int) -> str:
    ran = subprocess.run(
        command, shell=True, cwd=folder, capture_output=True, text=True, check=False
    )
    assert (ran.returncode, ran.stderr) == (status, ""), ran
    return ran.stdout


def follow_the_manual(examples: Path) -> None:
    shutil.copytree(EXAMPLES, examples, dirs_exist_ok=True)
    folder = examples / "python"
    shutil.copytree(EXAMPLES / "javascript", folder, dirs_exist_ok=True)
    assert blocks("python") == [(folder / "adapter.py").read_text()]
    assert blocks("js") == [(folder / "adapter.mjs").read_text()]
    console, python, javascript, model = blocks("sh")
    for command in console, python:
        said = run(command, folder, 1)
        assert blocks("text")[0] in said, said
    assert ENDING in (folder / "report/differences.feature").read_text()
    run("parlour spec report/differences.feature", folder, 0)

    game = folder / "game.py"
    game.write_text(
        game.read_text().replace(
            "not in self.cells:", "not in self.cells and not has_line:"
        )
    )
    for command in console, python, javascript:
        assert "The program agrees" in run(command, folder, 0)
    assert run(model, folder, 0) == blocks("json")[0]


def main(parlour: str) -> None:
    os.environ["PATH"] = (
        f"{Path(parlour).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    )
    with tempfile.TemporaryDirectory() as folder:
        follow_the_manual(Path(folder))
    for package, games, expected in PUBLISHED:
        command = f"parlour verify {games} --timeout 60 -- python3 {package}_adapter.py"
        said = run(command, EXAMPLES, 1 if expected else 0)
        assert re.findall(r"^Difference .*?: (.*)", said, re.MULTILINE) == expected, (
            said
        )
        print(f"{package}: {said.splitlines()[-1]}")


if __name__ == "__main__":
    main(sys.argv[1])
