"""The shapes of the plain data that a match takes and gives, for type checkers."""

import datetime
from collections.abc import Iterable
from typing import Literal, SupportsIndex, TypedDict

Level = Literal["random", "easy", "medium", "hard", "perfect"]
Status = Literal["playing", "won", "drawn", "lost"]
Fields = dict[str, str | int | list[str]]


class Computer(TypedDict):
    computer: Level


class Options(TypedDict, total=False):
    """Each game takes some of these. None is as good as absent."""

    grid: Iterable[str] | None
    width: SupportsIndex | None
    height: SupportsIndex | None
    line: SupportsIndex | None
    exact: bool | None
    secret: str | None
    date: datetime.date | str | None
    words: Iterable[str] | None
    guesses: Iterable[str] | None
    language: str | None
    digraphs: bool | None
    word_column: str | None
    length: SupportsIndex | None
    chances: SupportsIndex | None
    hard: bool | None
    whole_word: bool | None


class _CellAtTimes(TypedDict, total=False):
    input: str
    changed: bool
    winning: bool


class Cell(_CellAtTimes):
    text: str
    tone: Literal["empty", "plain", "first", "second", "green", "yellow", "gray"]


class _ScreenAtTimes(TypedDict, total=False):
    row_labels: list[str]
    column_labels: list[str]
    caption: str
    move_length: int


class Screen(_ScreenAtTimes):
    layout: Literal["grid", "discs", "tiles", "blanks"]
    rows: list[list[Cell]]
    prompt: str
    keys: list[Cell]
    misses: list[str]
    chances: int | None
    answer: str | None
    share: str | None


class Player(TypedDict):
    name: str
    level: Level | None


class _ViewAtTimes(TypedDict, total=False):
    seat: int
    resigned: int
    out: list[int]


class View(_ViewAtTimes):
    game: str
    status: Status
    headline: str
    players: list[Player]
    history: list[str]
    seconds: int
    screen: Screen


class _EventAtTimes(TypedDict, total=False):
    seat: int
    screen: Screen
    text: str
    code: str
    message: str
    fields: Fields
    moves: int
    status: Status


class Event(_EventAtTimes):
    event: Literal[
        "shown",
        "turn",
        "input",
        "refused",
        "played",
        "revealed",
        "undone",
        "resigned",
        "ended",
    ]


class _HintAtTimes(TypedDict, total=False):
    reason: str


class Hint(_HintAtTimes):
    input: str
    message: str
    remaining: int | None
