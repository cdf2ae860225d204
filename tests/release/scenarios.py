"""A release's scenarios, and those that its manual shows, still run and still hold.

python scenarios.py PARLOUR RELEASED, where RELEASED is a copy of that release.
"""

import json
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any

# Wording and menu numbers may change, and so may the moves of a seeded computer.
WORDING = re.compile(
    r"^the (room should|hint should say|hint's reason|refusal should (say|mention))|, because "
)
# What the changelog gives an upgrade step for.
CHANGED = {
    f'"{first}" is no header' for first in ("words", "words, melon", "melon, mango")
}
SEEDED_MOVES = "the moves so far should be"


def may_change(scenario: dict[str, Any], step: dict[str, Any]) -> bool:
    is_computers = any("computer plays" in own["name"] for own in scenario["steps"])
    is_free = WORDING.search(step["name"]) or (
        is_computers and step["name"].startswith(SEEDED_MOVES)
    )
    is_free = is_free or scenario["name"] in CHANGED
    return bool(is_free) and step["result"]["status"] == "failed"


def main(parlour: str, released: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for page in ("README.md", "docs/writing-scenarios.md"):
            text = (released / page).read_text("utf-8")
            shown = re.findall(r"```gherkin\n(.*?)```", text, re.DOTALL)[0]
            Path(scratch, f"{Path(page).stem}.feature").write_text(
                textwrap.dedent(shown)
            )
        paths = [scratch, str(released / "features")]
        subprocess.run(
            [parlour, "spec", *paths, "--report", scratch],
            stdout=subprocess.DEVNULL,
            check=False,
        )
        features = json.loads(Path(scratch, "cucumber.json").read_bytes())
    scenarios = [scenario for feature in features for scenario in feature["elements"]]
    failed = [
        (scenario, step)
        for scenario in scenarios
        for step in scenario["steps"]
        if step["result"]["status"] not in ("passed", "skipped")
    ]
    broken = [
        step["result"] for scenario, step in failed if not may_change(scenario, step)
    ]
    assert len(scenarios) > 600 and not broken, broken
    print(
        f"Of {len(scenarios)}, {len(failed)} differ in wording or in a computer's moves"
    )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
