"""Which mutants of the rules do the scenarios alone catch?

python benches/mutants/run.py [--again], with cargo-mutants and patch on PATH. With --again, it
retries the survivors against features/ as it is now, on the source as it was.

cargo-mutants compiles once for each mutant, which takes four hours. Here nearly all of its mutants
are compiled into one program, each as a copy of its function's body behind a switch. Constants, const
functions and a few others can take no switch, so cargo-mutants runs those itself.

Survivors are expected where no step can see the change:
- what commands, JSON and web pages say, since no step runs a command or opens a page;
- the typed API, shared lists and fresh seeds, since steps type text into one seeded match;
- defaults, kinds of option and parts of a screen that only somebody else's game uses;
- short cuts, the order of a search, and ^ for | on bits that never overlap;
- writing direction, capitals and single-key moves, which only browsers and the full screen use;
- limits of size and work, saves that only an earlier release could write, and Debug output.
"""

import json
import os
import re
import resource
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target" / "mutants"
SWITCHED, PLAIN, VERDICTS = WORK / "switched", WORK / "plain", WORK / "verdicts.json"
SOURCE = "crates/engine/src"
FILES = [f"--file={SOURCE}/{part}/**" for part in ("engine", "words", "games")]
FILES.append("--package=parlour-engine")
# Two iterators are of one type once both have been collected.
COLLECTED = ("Vec::from_iter({", "}).into_iter()")
SWITCH = """
static MUTANT: std::sync::LazyLock<usize> =
    std::sync::LazyLock::new(|| std::env::var("MUTANT").map_or(0, |it| it.parse().unwrap()));
"""


@dataclass
class Mutant:
    number: int
    name: str
    file: str
    # The line that opens its function's body, and that body as mutated.
    opening: int
    body: list[str]
    # The line that closes the body, if the function returns an iterator.
    closing: int | None


def switchable(number: int, listed: dict[str, Any]) -> Mutant | None:
    function = listed["function"]
    if function is None:
        return None
    is_iterator = function["return_type"].startswith("-> impl Iterator")
    if "impl " in function["return_type"] and not is_iterator:
        return None
    path = PLAIN / listed["file"]
    lines = path.read_text().splitlines()
    first, last = (function["span"][it]["line"] for it in ("start", "end"))
    head = next(i for i in range(first - 1, last) if re.match(r"[^/]*\bfn ", lines[i]))
    if "const fn" in lines[head]:
        return None
    opening = next(i for i in range(head, last) if lines[i].endswith("{"))
    patch = ["patch", "--silent", "--output=-", str(path)]
    mutated = subprocess.check_output(patch, input=listed["diff"], text=True)
    body = mutated.splitlines()[opening + 1 : last - 1 - len(lines)]
    if is_iterator:
        body = [COLLECTED[0], *body, COLLECTED[1]]
    closing = last - 1 if is_iterator else None
    return Mutant(number, listed["name"], listed["file"], opening, body, closing)


def write_switches(mutants: list[Mutant]) -> dict[tuple[str, int], int]:
    """Gives the number of the mutant on each line that it has written."""
    owners = {}
    for path in PLAIN.glob(f"{SOURCE}/**/*.rs"):
        file, lines = str(path.relative_to(PLAIN)), []
        own = [it for it in mutants if it.file == file]
        for index, line in enumerate(path.read_text().splitlines()):
            if any(it.closing == index for it in own):
                lines.append(COLLECTED[1])
            lines.append(line)
            for mutant in (it for it in own if it.opening == index):
                switch = f"if *crate::MUTANT == {mutant.number} {{ return {{"
                for added in [switch, *mutant.body, "}; }"]:
                    lines.append(added)
                    owners[file, len(lines)] = mutant.number
            if any(it.opening == index and it.closing for it in own):
                lines.append(COLLECTED[0])
        ending = SWITCH if file == f"{SOURCE}/lib.rs" else "\n"
        (SWITCHED / file).write_text("\n".join(lines) + ending)
    return owners


def build() -> list[dict[str, Any]]:
    command = ["cargo", "test", "--no-run", "--test", "features"]
    command += ["--message-format=json"]
    ran = subprocess.run(command, cwd=SWITCHED, stdout=subprocess.PIPE, check=False)
    return [json.loads(line) for line in ran.stdout.splitlines()]


def compiling(mutants: list[Mutant]) -> list[Mutant]:
    """Leaves out the mutants that the compiler blames, until it blames none."""
    while True:
        owners, blamed = write_switches(mutants), set()
        said = [it["message"] for it in build() if "message" in it]
        errors = [it for it in said if it["level"] == "error" and it["spans"]]
        for span in (
            span for it in errors for span in it["spans"] if span["is_primary"]
        ):
            while span["expansion"]:
                span = span["expansion"]["span"]
            blamed.add(owners.get((span["file_name"], span["line_start"]), 0))
        if not errors:
            return mutants
        if blamed == {0}:
            raise SystemExit(errors[0]["rendered"])
        mutants = [it for it in mutants if it.number not in blamed]


def verdict(program: str, number: int) -> str:
    try:
        ran = subprocess.run(
            [program, "--fail-fast"],
            cwd=PLAIN / "crates" / "spec",
            env=os.environ | {"MUTANT": str(number)},
            capture_output=True,
            timeout=15,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return "timeout"
    return "caught" if ran.returncode else "missed"


def one_by_one(names: list[str]) -> dict[str, str]:
    command = ["cargo", "mutants", "--in-place", "--timeout", "60", *FILES]
    command += ["--baseline=skip", "--test-package", "parlour-spec"]
    command += ["--re", f"^({'|'.join(re.escape(it) for it in names)})$"]
    command += ["--cargo-arg=--config=profile.dev.package.parlour-engine.opt-level=0"]
    command += ["--cargo-arg=--test=features", "--", "--", "--fail-fast"]
    subprocess.run(command, cwd=PLAIN, check=False)
    return {
        name: kind
        for kind in ("caught", "missed", "timeout", "unviable")
        for name in (PLAIN / "mutants.out" / f"{kind}.txt").read_text().splitlines()
    }


def main(again: bool) -> None:
    for copy in () if again else (PLAIN, SWITCHED):
        unwanted = shutil.ignore_patterns("target", ".git", "node_modules")
        shutil.copytree(ROOT, copy, ignore=unwanted, dirs_exist_ok=True)
    shutil.rmtree(PLAIN / "features")
    shutil.copytree(ROOT / "features", PLAIN / "features")
    # As under nextest, no report is written.
    os.environ.update(NEXTEST="1", CARGO_INCREMENTAL="1")
    command = ["cargo", "mutants", "--list", "--json", *FILES]
    listed = json.loads(subprocess.check_output(command, cwd=PLAIN))
    verdicts: dict[str, str] = json.loads(VERDICTS.read_text()) if again else {}
    wanted = {
        it["name"] for it in listed if verdicts.get(it["name"], "missed") == "missed"
    }
    mutants = [switchable(number, it) for number, it in enumerate(listed, 1)]
    switched = [it for it in mutants if it and it.name in wanted]
    if not again:
        verdicts = {it.name: "unviable" for it in switched}
        switched = compiling(switched)
    program = next(it["executable"] for it in build() if it.get("executable"))
    # A mutant may fill the memory.
    resource.setrlimit(resource.RLIMIT_DATA, (6 << 30, 6 << 30))
    assert verdict(program, 0) == "missed", "the scenarios fail with no mutant"
    for mutant in switched:
        verdicts[mutant.name] = verdict(program, mutant.number)
        print(verdicts[mutant.name], mutant.name, flush=True)
        VERDICTS.write_text(json.dumps(verdicts, indent=1))
    rest = {
        it["name"] for it, mutant in zip(listed, mutants, strict=True) if not mutant
    }
    if rest & wanted:
        verdicts |= one_by_one(sorted(rest & wanted))
    VERDICTS.write_text(json.dumps(verdicts, indent=1))
    print(dict(Counter(verdicts.values())), "in", VERDICTS)


if __name__ == "__main__":
    main("--again" in sys.argv)
