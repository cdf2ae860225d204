"""Tic-tac-toe as anybody might write it, with one classic fault for `parlour verify` to find."""

LINES = [
    (0, 1, 2),
    (3, 4, 5),
    (6, 7, 8),
    (0, 3, 6),
    (1, 4, 7),
    (2, 5, 8),
    (0, 4, 8),
    (2, 4, 6),
]


class TicTacToe:
    def __init__(self) -> None:
        self.cells = ["."] * 9
        self.player = "X"
        self.result = "playing"

    def move(self, position: int) -> None:
        """Marks a position, 1 to 9, or raises ValueError."""
        if (
            self.result != "playing"
            or not 1 <= position <= 9
            or self.cells[position - 1] != "."
        ):
            raise ValueError("That move is not allowed.")
        self.cells[position - 1] = self.player
        has_line = any(
            all(self.cells[cell] == self.player for cell in line) for line in LINES
        )
        if "." not in self.cells:
            self.result = "drawn"
        elif has_line:
            self.result = "won"
        self.player = "O" if self.player == "X" else "X"
