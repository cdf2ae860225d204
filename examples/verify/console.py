"""Lets `parlour verify` play a two-player Python script that uses input() and print().

It reports only what the script prints. Where that fits none of the patterns, it stops and
shows it. Each game is a fresh run of the script. Patterns are regular expressions, in any
letter case.
"""

import argparse
import io
import json
import multiprocessing
import os
import re
import runpy
import sys
import time
import traceback
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Literal, NoReturn

MARKS = {"tic-tac-toe": "XO", "connect-four": "RY"}
LAST_MOVE = {"tic-tac-toe": 9, "connect-four": 7}
COLOUR_CODES = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")
FLAGS = re.IGNORECASE | re.MULTILINE
LAST_LINE = r"^(.*\S)\s*\Z"
UNSUPPORTED = {"ok": False, "code": "unsupported"}

State = Literal["asking", "ended", "crashed"]


class Keyboard(io.TextIOBase):
    """The script's stdin. Each read hands over what has been printed, and waits for a line."""

    def __init__(self, adapter: Connection) -> None:
        self.adapter, self.printed = adapter, io.BytesIO()
        self.screen = io.TextIOWrapper(self.printed, "utf-8", write_through=True)

    def report(self, state: State) -> None:
        self.adapter.send((state, self.printed.getvalue().decode(errors="replace")))
        self.printed.seek(0)
        self.printed.truncate()

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.report("asking")
        return f"{self.adapter.recv()}\n"


def run_script(script: Path, adapter: Connection) -> None:
    """Runs in a process of its own."""
    # The real stdin and stdout belong to parlour. A command such as `clear` must not reach them.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    keyboard = Keyboard(adapter)
    vars(sys).update(stdin=keyboard, stdout=keyboard.screen, stderr=keyboard.screen)
    vars(time).update(sleep=lambda seconds: None)
    sys.argv, sys.path[0] = [str(script)], str(script.resolve().parent)
    state: State = "ended"
    try:
        runpy.run_path(str(script), run_name="__main__")
    except SystemExit as leaving:
        print(leaving.code if isinstance(leaving.code, str) else "")
    except Exception:  # noqa: BLE001
        traceback.print_exc(limit=-2)
        state = "crashed"
    keyboard.report(state)


class Console:
    """One run of the script: what it has printed for the latest move, and whether it is asking."""

    def __init__(self, script: Path) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(
            target=run_script, args=(script, theirs), daemon=True
        )
        self.process.start()
        theirs.close()
        self.typed: list[str] = []
        self.state: State = "asking"
        self.text = self.listen()

    def listen(self) -> str:
        try:
            self.state, text = self.pipe.recv()
        except EOFError:
            self.stop("It left without warning, and what it printed is lost.")
        return COLOUR_CODES.sub("", text)

    def type(self, line: str) -> str:
        self.typed.append(line)
        self.pipe.send(line)
        return self.listen()

    def close(self) -> None:
        self.process.kill()
        self.process.join()

    def stop(self, cause: str) -> NoReturn:
        self.close()
        sys.exit(
            f"The script printed:\n{self.text}\nThe adapter has stopped, after typing {self.typed}.\n{cause}"
        )


def row_and_column(number: int, game: str) -> tuple[int, int]:
    """Counted from 0. The numbers that are off the grid leave it by each of its four sides."""
    if game == "connect-four":
        return 0, number - 1
    if 1 <= number <= 9:
        return divmod(number - 1, 3)
    off = -1 if number < 1 else 3
    return (off, 0) if number % 2 else (0, off)


class Game:
    """A game of the script, read through the patterns."""

    def __init__(self, options: argparse.Namespace, marks: dict[str, str]) -> None:
        self.options, self.marks, self.can_go_on = options, marks, True
        self.console = console = Console(options.script)
        for line in options.start:
            if console.state == "asking":
                console.text = console.type(line)
        if console.state != "asking":
            console.stop("It did not ask for a move.")
        self.turn = marks.get(self.player())

    def player(self) -> str:
        """What the script has just printed to say whose turn it is."""
        found = re.findall(self.options.turn, self.console.text, FLAGS)
        return str(found[-1]) if found else ""

    def says(self, patterns: list[str]) -> bool:
        return any(re.search(it, self.console.text, FLAGS) for it in patterns)

    def enter(self, move: str) -> None:
        """Types a move in the script's own form. Text that is no number stays as it is."""
        console = self.console
        fields = dict.fromkeys(["number", "row", "column"], move)
        if re.fullmatch("-?[0-9]{1,9}", move):
            first = 0 if self.options.from_zero else 1
            places = int(move) - 1, *row_and_column(int(move), self.options.game)
            fields = {key: str(at + first) for key, at in zip(fields, places)}
        console.text = ""
        for line in self.options.move:
            if console.state == "asking" and not self.says(self.options.refusal):
                console.text += console.type(line.format_map(fields))

    def play(self, move: str) -> dict[str, object]:
        options, console = self.options, self.console
        is_on_board = move in map(str, range(1, LAST_MOVE[options.game] + 1))
        if not self.can_go_on or options.no_bad_input and not is_on_board:
            return dict(UNSUPPORTED)
        prompt = re.findall(LAST_LINE, console.text, FLAGS)
        self.enter(move)
        if console.state == "crashed":
            advice = "" if is_on_board else " Mend that, or add --no-bad-input."
            console.stop(f"It crashed.{advice}")
        said = [it for it in ("win", "draw", "refusal") if self.says(vars(options)[it])]
        if len(said) > 1:
            console.stop(f"That fits both --{said[0]} and --{said[1]}.")
        # After the end a script is gone, or asks something else. Neither is a refusal.
        self.can_go_on = said in ([], ["refusal"])
        if said == ["refusal"] and len(options.move) > 1:
            # It may be asking again for only a part of the move.
            self.can_go_on = prompt == re.findall(LAST_LINE, console.text, FLAGS)
        if said == ["draw"]:
            return {"ok": True, "status": "drawn"}
        if said == ["win"]:
            return {"ok": True, "status": "won", "winner": self.winner()}
        if console.state == "ended":
            console.stop("It ended, and that fits neither --win nor --draw.")
        before, turn = self.turn, self.marks.get(self.player())
        self.turn = turn or before
        if not said and self.turn == before and not self.says(options.accepted):
            console.stop(
                "That fits no pattern, and the turn has not passed. If it is a refusal, a win "
                "or a draw, add it to that pattern. See also --turn and --accepted."
            )
        return {"ok": not said, "status": "playing", "turn": turn}

    def winner(self) -> str | None:
        """Known only if each player has a pattern, and just one of those fits."""
        if len(self.options.win) != 2:
            return None
        first, second = (self.says([pattern]) for pattern in self.options.win)
        if first and second:
            self.console.stop("That fits the --win of both players.")
        return MARKS[self.options.game][second]


def learn_marks(options: argparse.Namespace) -> dict[str, str]:
    """Plays one move, to see how the script calls on each player."""
    game = Game(options, {})
    first = game.player()
    game.enter("1")
    second = game.player()
    if game.console.state != "asking" or game.says(
        options.win + options.draw + options.refusal
    ):
        game.console.stop(
            "It did not take a first move. Check the patterns, --start and --move."
        )
    game.console.close()
    if first and second and first != second:
        return dict(zip((first, second), MARKS[options.game]))
    return {}


def pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text!r} is no pattern: {error}") from error
    return text


def line_of_a_move(text: str) -> str:
    if re.search("[{}]", re.sub(r"\{(number|row|column)\}", "", text)):
        raise argparse.ArgumentTypeError("braces hold number, row or column")
    return text


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", choices=MARKS)
    add("script", type=Path)
    for name, meaning in [
        ("win", "a win; given twice, the first player's and then the second's"),
        ("draw", "a draw"),
        ("refusal", "a move that is not allowed"),
        ("accepted", "a move that is made, if the script never says whose turn it is"),
    ]:
        add(
            f"--{name}",
            action="append",
            default=[],
            required=name != "accepted",
            type=pattern,
            metavar="PATTERN",
            help=f"what it prints for {meaning}",
        )
    add(
        "--turn",
        default=LAST_LINE,
        type=pattern,
        metavar="PATTERN",
        help="the text that says whose turn it is; by default, the whole prompt",
    )
    add(
        "--start",
        action="append",
        default=[],
        metavar="LINE",
        help="a line to type before the first move, such as a name",
    )
    add(
        "--move",
        action="append",
        type=line_of_a_move,
        metavar="LINE",
        help="a line to type for each move, with {number}, {row} or {column}",
    )
    add("--from-zero", action="store_true", help="the script counts from 0")
    add("--no-bad-input", action="store_true", help="type only places on the board")
    options = parser.parse_args()
    options.move = options.move or ["{number}"]
    if len(options.win) > 2:
        parser.error("give --win once, or once for each player")
    return options


def main() -> None:
    options = read_options()
    marks, game = learn_marks(options), None
    for line in sys.stdin:
        request = json.loads(line)
        reply: dict[str, object] = dict(UNSUPPORTED)
        if request["op"] == "new" and game:
            game.console.close()
            game = None
        if request == {"op": "new", "game": options.game}:
            game = Game(options, marks)
            reply = {"ok": True, "status": "playing", "turn": game.turn}
        elif game and not re.search("[\r\n]", request["input"]):
            reply = game.play(request["input"])
        print(json.dumps(reply), flush=True)
    if game:
        game.console.close()


if __name__ == "__main__":
    main()
