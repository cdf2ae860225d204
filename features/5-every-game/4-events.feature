@fine-print
Feature: Events and views

  A match tells a program what happened as **events**, and where things stand as a **view**.

  Rule: Events come in order, beginning with the board

    Scenario: A new game
      Given a game of tic-tac-toe
      Then the events should be:
        | The board is shown |
        | X is to move       |

    Scenario: A move, then a refusal
      Given a game of tic-tac-toe
      When X plays 5
      And O plays 5
      Then the events should be:
        | The board is shown       |
        | X is to move             |
        | X types "5"              |
        | X plays 5                |
        | The board is shown       |
        | O is to move             |
        | O types "5"              |
        | It is refused as "taken" |
        | O is to move             |

    Scenario: After the end, nobody is to move
      Given a game of tic-tac-toe
      And the grid:
        | X | X | . |
        | O | O | . |
        | . | . | . |
      When the perfect computer moves
      And X plays 9
      Then the events should be:
        | The board is shown           |
        | X is to move                 |
        | X plays 3                    |
        | The board is shown           |
        | X wins                       |
        | X types "9"                  |
        | It is refused as "game-over" |

  Rule: Every game can be read in plain lines, without colour

    Scenario: Tic-tac-toe numbers its open positions
      Given a game of tic-tac-toe
      And the moves "5 1" have been played
      Then the prompt should say "Choose a position, 1 to 9"
      And the game should print as:
        """
         O | 2 | 3
        ---+---+---
         4 | X | 6
        ---+---+---
         7 | 8 | 9
        X to move.
        """

    Scenario: Connect Four puts the winning line in brackets
      Given a game of Connect Four
      And the moves "1 1 2 2 3 3 4" have been played
      Then the game should print as:
        """
         1  2  3  4  5  6  7
         .  .  .  .  .  .  .
         .  .  .  .  .  .  .
         .  .  .  .  .  .  .
         .  .  .  .  .  .  .
         Y  Y  Y  .  .  .  .
        [R][R][R][R] .  .  .
        R won!
        """

    Scenario: Wordle spells its colours out
      Given a game of Wordle with the secret word "crane"
      And the moves "eerie" have been played
      Then the game should print as:
        """
        e e r i e   --Y-G
        Right place (G): e
        Elsewhere (Y): r
        Not in the word (-): i
        Unused: a b c d f g h j k l m n o p q s t u v w x y z
        Chances left: 5
        Your turn.
        """

    Scenario: A finished Wordle needs no keyboard
      Given a game of Wordle with the secret word "crane"
      And the moves "crane" have been played
      Then the game should print as:
        """
        c r a n e   GGGGG
        Chances left: 5
        You won! The answer was "crane".
        """

    Scenario: Hangman lists its misses under the blanks
      Given a game of hangman with the secret word "game"
      And the moves "x m" have been played
      Then the game should print as:
        """
        _ _ m _
        Misses: x
        Chances left: 3
        Your turn.
        """
