"""The same game at a console, for `console.py`."""

from game import TicTacToe

game = TicTacToe()
while game.result == "playing":
    player = game.player
    for start in 0, 3, 6:
        print(*game.cells[start : start + 3])
    try:
        game.move(int(input(f"{player}, choose 1 to 9: ")))
    except ValueError:
        print("Try again.")
print(f"{player} wins!" if game.result == "won" else "It is a draw.")
