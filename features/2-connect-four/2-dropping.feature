Feature: Dropping a disc

  A player names a column, 1 to 7 from the left.

  Background:
    Given a game of Connect Four

  Rule: The board is seven columns of six, and red goes first

    Scenario: A new game
      Then the board should be empty
      And the board should have 42 empty cells
      And it should be Red's turn
      And the prompt should say "Choose a column, 1 to 7"

  Rule: A disc falls to the lowest free cell

    Scenario: Yellow lands on red
      When Red plays 4
      And Yellow plays 4
      Then the grid should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | . | R | . | . | . |

    @fine-print
    Scenario: Only the newest disc is picked out
      When the moves "4 4" are played
      Then the last move should have filled:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | . | . | . | . | . |

  @refusal
  Rule: A full column takes no more discs

    Scenario: Red is asked again
      Given the moves "1 1 1 1 1 1" have been played
      When Red plays 1
      Then the move should be refused as "column-full"
      And the refusal should say "Column 1 is full. Choose 2, 3, 4, 5, 6 or 7."
      And it should be Red's turn

    @fine-print
    Scenario: The column is no longer offered
      Given the moves "4 4 4 4 4 4" have been played
      Then the legal moves should be "1 2 3 5 6 7"
      And choosing each cell should play:
        | 1 | 2 | 3 | . | 5 | 6 | 7 |
        | 1 | 2 | 3 | . | 5 | 6 | 7 |
        | 1 | 2 | 3 | . | 5 | 6 | 7 |
        | 1 | 2 | 3 | . | 5 | 6 | 7 |
        | 1 | 2 | 3 | . | 5 | 6 | 7 |
        | 1 | 2 | 3 | . | 5 | 6 | 7 |

  @refusal
  Rule: Anything but a whole number from 1 to 7 is refused

    Scenario: There is no column 8
      When Red plays 8
      Then the move should be refused as "out-of-range"
      And the refusal should say "8 is not between 1 and 7. Choose 1, 2, 3, 4, 5, 6 or 7."

    @fine-print
    Scenario Outline: Other things that are no column
      When Red plays "<typed>"
      Then the move should be refused as "<code>"

      Examples:
        | typed | code         |
        | 0     | out-of-range |
        | four  | not-a-number |

  @fine-print
  Rule: Until a column fills or a player wins, every move has seven choices

    The engine's tests count the sequences of up to nine moves, and its benchmark all 268,031,646
    of ten.

    Scenario: The first three moves
      Then there should be 343 ways to play the next 3 moves
