"""A seed gives the same game, and a save loads, in Rust, Python and JavaScript. Each language's
first game in docs/embedding.md runs.

python tests/bindings/across.py PARLOUR FOLDER, where Node finds the package from FOLDER.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from parlour import Match

Json = dict[str, Any]
GAMES: list[tuple[str, int, Json]] = [
    ("tic-tac-toe", 2, {"first": "random"}),
    ("tic-tac-toe", 2, {"width": 6, "height": 5, "line": 4}),
    ("connect-four", 2, {"first": "random"}),
    ("wordle", 1, {"hard": True}),
    ("wordle", 1, {"length": 6, "date": "2027-01-31"}),
    ("hangman", 1, {"whole-word": True}),
    ("hangman", 1, {"words": ["árbol", "señor", "niño"], "language": "es"}),
]
# Each has the computer in every seat, so the seed decides the whole game.
SETUPS: list[Json] = [
    {"game": game, "seed": seed, "players": [{"computer": level}] * seats, **options}
    for game, seats, options in GAMES
    for level, seed in [
        ("random", 0),
        ("easy", 2**32),
        ("medium", 3),
        ("hard", 4),
        ("perfect", 2**53 - 1),
    ]
]
# Saves that released versions wrote.
FIXTURES = [
    path.read_text() for path in sorted(Path("tests/fixtures").glob("save-*.txt"))
]
SCRIPT = """
import { readFileSync } from "node:fs";
import { Match } from "parlour";
for (const { game, save, ...options } of JSON.parse(readFileSync(0, "utf8"))) {
  const match = save ? Match.load(save) : new Match(game, options);
  match.advance();
  console.log(JSON.stringify({ view: match.view(), save: match.save() }));
}
"""


def lines(command: list[str], text: str, folder: str = ".") -> list[Json]:
    output = subprocess.check_output(command, input=text, text=True, cwd=folder)
    return [json.loads(line) for line in output.splitlines()]


def rust(requests: list[Json]) -> list[Json]:
    asked = []
    for number, request in enumerate(requests, 1):
        asked += [
            {"op": "load" if "save" in request else "new", **request},
            {"op": "save", "id": str(number)},
        ]
    replies = lines([sys.argv[1], "engine"], "\n".join(map(json.dumps, asked)))
    return [opened | saved for opened, saved in zip(replies[::2], replies[1::2])]


def python(requests: list[Json]) -> list[Json]:
    games = [Match.load(it["save"]) if "save" in it else Match(**it) for it in requests]
    for game in games:
        game.advance()
    return [{"view": dict(game.view()), "save": game.save()} for game in games]


def javascript(requests: list[Json]) -> list[Json]:
    return lines(
        ["node", "--input-type=module", "-e", SCRIPT], json.dumps(requests), sys.argv[2]
    )


def views(results: list[Json]) -> list[Json]:
    return [result["view"] | {"seconds": 0} for result in results]


def compare() -> None:
    languages: list[Callable[[list[Json]], list[Json]]] = [rust, python, javascript]
    played = [language(SETUPS) for language in languages]
    expected = views(played[0])
    assert len(expected) == len(SETUPS) and all(
        it["status"] != "playing" for it in expected
    )
    old = [{"save": save} for save in FIXTURES]
    for results in played:
        assert views(results) == expected
        for language in languages:
            assert views(language([{"save": it["save"]} for it in results])) == expected
    assert views(rust(old)) == views(python(old)) == views(javascript(old)) != []
    print(
        f"{len(SETUPS)} seeded games and their saves are the same in all three languages."
    )


def follow_the_manual() -> None:
    """What a line prints is the comment at its end."""
    manual = (
        Path("docs/embedding.md").read_text() + Path("docs/learning.md").read_text()
    )
    for language, command, comment in [
        ("python", [sys.executable, "-c"], r"print\(.*  # (.*)"),
        ("js", ["node", "--input-type=module", "-e"], r"console\.log\(.* // (.*)"),
    ]:
        blocks = re.findall(
            f"^```{language}\n(.*?)^```", manual, re.MULTILINE | re.DOTALL
        )
        assert 0 < len(blocks[0].splitlines()) <= 10
        for block in blocks:
            output = subprocess.check_output(
                [*command, block], text=True, cwd=sys.argv[2]
            )
            assert output.splitlines() == re.findall(comment, block), (block, output)


if __name__ == "__main__":
    compare()
    follow_the_manual()
