"""Follows docs/tutorial.md as it stands, outside the checkout: python tests/tutorial.py [FOLDER]

A block after "as `FILE`:" is that file, one after "of `FILE`:" is added to it, and one after
"in `FILE`:" is a change to it. Shell blocks are run, and must print the text block that follows.
With a FOLDER, the crate is left there.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(
    r"(?:\b(as|of|in) `(\S+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL
)


def changed(text: str, diff: str) -> str:
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
    assert text.count(old) == 1, f"This is not in the file once:\n{old}"
    return text.replace(old, new)


def run(commands: str, folder: Path) -> subprocess.CompletedProcess[str]:
    # The build is kept between runs, and has no debugging information, which only saves time.
    quicker = {
        "CARGO_TARGET_DIR": str(ROOT / "target/tutorial"),
        "CARGO_PROFILE_DEV_DEBUG": "false",
    }
    return subprocess.run(
        ["sh", "-ec", commands],
        cwd=folder,
        env=os.environ | quicker,
        capture_output=True,
        text=True,
        check=False,
    )


def follow(home: Path) -> None:
    (home / "parlour").symlink_to(ROOT)
    crate = home / "pebbles"
    first, *blocks = BLOCK.findall((ROOT / "docs/tutorial.md").read_text("utf-8"))
    ran = run(first[-1], home)
    assert ran.returncode == 0, ran.stderr
    for how, name, language, text in blocks:
        file = crate / name
        if how == "as":
            file.write_text(text)
        elif how == "of":
            file.write_text(file.read_text() + text)
        elif how == "in":
            file.write_text(changed(file.read_text(), text))
        elif language == "sh":
            ran = run(text, crate)
            assert "warning" not in ran.stderr, ran.stderr
        else:
            assert language == "text", f"Nothing is done with this:\n{text}"
            assert text in ran.stdout, f"{text}is not in\n{ran.stdout}{ran.stderr}"
            assert (ran.returncode == 0) == ("0 failed" in text), ran
    page = (crate / "target/rule-book/index.html").read_text("utf-8")
    assert "A takes 2 pebbles" in page and "Checks the size of the pile." in page
    print(f"The tutorial's {len(blocks) + 1} blocks do what it says.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        follow(Path(sys.argv[1] if sys.argv[1:] else scratch))
