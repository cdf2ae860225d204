"""Times `parlour spec --report` on 10,000 and 100,000 scenarios, written in three ways.

python benches/runner/scale.py target/release/parlour
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROUNDS = 3
STEPS = """    Given a game of Connect Four between "Ann" and "Player {number}"
    When I play "{column}"
    Then the last move should be "{column}"
"""


def scenarios(numbers: range) -> str:
    steps = (STEPS.format(number=n, column=n % 7 + 1) for n in numbers)
    cases = (f"  Scenario: Number {n}\n{it}" for n, it in zip(numbers, steps))
    return "Feature: Many\n" + "".join(cases)


def one_file(count: int) -> list[str]:
    return [scenarios(range(count))]


def many_files(count: int) -> list[str]:
    return [scenarios(range(start, start + 100)) for start in range(0, count, 100)]


def one_outline(count: int) -> list[str]:
    steps = STEPS.format(number="<n>", column="<c>")
    rows = "".join(f"      | {n} | {n % 7 + 1} |\n" for n in range(count))
    header = "    Examples:\n      | n | c |\n"
    return [f"Feature: Many\n  Scenario Outline: Number <n>\n{steps}{header}{rows}"]


def measure(
    parlour: str, shape: Callable[[int], list[str]], count: int
) -> tuple[float, int]:
    """CPU seconds and peak megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(shape(count)):
            Path(folder, f"{number}.feature").write_text(text)
        command = [parlour, "spec", folder, "--report", f"{folder}/report"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert process.stdout and process.stdout.read().endswith(
            f"{count} passed, 0 failed\n"
        )
        usage = os.wait4(process.pid, 0)[2]
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1000


def main(parlour: str) -> None:
    print("| written as | 10,000 | 100,000 | ratio | peak memory |")
    print("| --- | --- | --- | --- | --- |")
    for shape in (one_file, many_files, one_outline):
        small, _ = min(measure(parlour, shape, 10_000) for _ in range(ROUNDS))
        large, memory = min(measure(parlour, shape, 100_000) for _ in range(ROUNDS))
        name = shape.__name__.replace("_", " ")
        print(
            f"| {name} | {small:.1f} s | {large:.1f} s | {large / small:.1f} | {memory} MB |"
        )


if __name__ == "__main__":
    main(sys.argv[1])
