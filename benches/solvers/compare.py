#!/usr/bin/env python3
"""Time the solvers of two builds in turn: compare.py NEW OLD SETS LISTS.

SETS is a folder with the six Connect Four test sets. LISTS is one with answers.txt,
guesses.txt, answers-2023.txt and guesses-2023.txt. Times are the CPU time of a whole process.
"""

import random
import resource
import statistics
import subprocess
import sys
from pathlib import Path

ROUNDS = 5
POSITIONS_A_SIZE = 100
SETS = {
    "L3_R1": 1000,
    "L2_R1": 1000,
    "L2_R2": 1000,
    "L1_R1": 1000,
    "L1_R2": 100,
    "L1_R3": 10,
}
CONNECT_FOUR = ["solve", "connect-four", "--threads", "1"]


def run(command: list[str], text: str = "") -> tuple[float, str]:
    """Return a command's CPU time and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=False
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (
        after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime,
        done.stdout,
    )


def both(
    builds: list[str], arguments: list[str], text: str = ""
) -> tuple[float, float] | None:
    """Return the times of both builds, which must end alike, or None if they refuse."""
    (new, said), (old, expected) = (run([build, *arguments], text) for build in builds)
    if (
        said.splitlines()[-1:] != expected.splitlines()[-1:]
        or text
        and said != expected
    ):
        raise SystemExit(f"The builds differ on {arguments} {text}")
    return (new, old) if said else None


def best(
    builds: list[str], arguments: list[str], text: str = ""
) -> tuple[float, float] | None:
    """Return the same as the best of several rounds."""
    rounds = [it for _ in range(ROUNDS) if (it := both(builds, arguments, text))]
    return (
        (min(it[0] for it in rounds), min(it[1] for it in rounds)) if rounds else None
    )


def row(name: str, times: tuple[float, float] | None) -> None:
    """Print a line of the table."""
    if times is None:
        raise SystemExit(f"Nothing was solved for {name}.")
    new, old = times
    print(f"| {name} | {new:.3f} s | {old:.3f} s | {old / new:.1f} |", flush=True)


def openings(builds: list[str]) -> None:
    """Score every column of seeded random positions, each in a process of its own."""
    dice = random.Random(1)
    times: dict[int, list[tuple[float, float]]] = {discs: [] for discs in range(4, 13)}
    for discs, found in times.items():
        while len(found) < POSITIONS_A_SIZE:
            moves = "".join(dice.choices("1234567", k=discs))
            found.extend(
                filter(None, [both(builds, [*CONNECT_FOUR, "--columns"], moves)])
            )
    new, old = zip(*(it for discs in range(4, 10) for it in times[discs]), strict=True)
    row("4 to 9 discs, median", (statistics.median(new), statistics.median(old)))
    row("4 to 9 discs, mean", (statistics.mean(new), statistics.mean(old)))
    new, old = zip(*(it for discs in range(8, 13) for it in times[discs]), strict=True)
    row("8 to 12 discs, mean", (statistics.mean(new), statistics.mean(old)))
    every = list(zip(*(it for found in times.values() for it in found), strict=True))
    new_99, old_99 = (statistics.quantiles(own, n=100)[-1] for own in every)
    row("4 to 12 discs, 99th percentile", (new_99, old_99))
    shares = (f"{sum(it < 1 for it in own) / len(own):.1%}" for own in every)
    print(f"| 4 to 12 discs, under a second | {' | '.join(shares)} | |")
    for moves in ("7634", "3644", "44533"):
        row(moves, both(builds, [*CONNECT_FOUR, "--columns"], moves))


def main() -> None:
    """Print the table."""
    if len(sys.argv) != 5:
        raise SystemExit(__doc__)
    builds, sets, lists = sys.argv[1:3], Path(sys.argv[3]), Path(sys.argv[4])
    print("| | new | old | times as fast |\n| --- | ---: | ---: | ---: |")
    for opener, year in [
        ("tarse", "-2023"),
        ("salet", "-2023"),
        ("audio", ""),
        ("salet", ""),
    ]:
        files = [
            f"--{kind}={lists / f'{kind}{year}.txt'}" for kind in ("answers", "guesses")
        ]
        row(
            opener + year, best(builds, ["solve", "wordle", *files, "--opener", opener])
        )
    for name, count in SETS.items():
        lines = (sets / f"Test_{name}").read_text(encoding="utf-8").splitlines()[:count]
        row(
            f"Test_{name}", best(builds, [*CONNECT_FOUR, "--no-book"], "\n".join(lines))
        )
    openings(builds)


if __name__ == "__main__":
    main()
