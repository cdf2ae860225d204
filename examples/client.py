"""Plays parlour from Python, through `parlour engine`.

Run it with the path of the binary: python examples/client.py target/debug/parlour
"""

import json
import subprocess
import sys
from typing import Any


class Refused(Exception):
    """The engine would not do it; `code` says why."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Engine:
    """One engine process, which can hold many matches."""

    def __init__(self, binary: str) -> None:
        self.process = subprocess.Popen(
            [binary, "engine"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(self, op: str, **members: object) -> dict[str, Any]:
        """Sends one request and gives its reply."""
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"op": op, **members}), file=self.process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise Refused(reply["code"], reply["message"])
        return reply


def main(binary: str) -> int:
    """Wins a game of Wordle by following the hints."""
    engine = Engine(binary)
    reply = engine.ask("new", game="wordle", secret="crane")
    match = reply["id"]
    try:
        engine.ask("play", id=match, input="zzzzz")
    except Refused as refusal:
        print(f"{refusal.code}: {refusal}")
    while reply["view"]["status"] == "playing":
        hint = engine.ask("hint", id=match)["hint"]
        print(hint["message"])
        reply = engine.ask("play", id=match, input=hint["input"])
    print(reply["view"]["headline"])
    engine.process.communicate()
    return 0 if reply["view"]["status"] == "won" else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else "parlour"))
