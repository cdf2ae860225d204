@fine-print
Feature: Grids of other sizes

  The house rules `width` and `height`, 3 to 15, set the grid. `line` is how many in a row win, from
  3 to the longer side. With 15, 15 and 5, and `exact`, the game is gomoku.

  Background:
    Given a game of tic-tac-toe

  Rule: Positions still run from 1, row by row

    Background:
      Given the house rules:
        | width  | 4 |
        | height | 3 |

    Scenario: Four by three
      When the moves "5 12" are played
      Then the prompt should say "Choose a position, 1 to 12"
      And the game should print as:
        """
          1 |  2 |  3 |  4
        ----+----+----+----
          X |  6 |  7 |  8
        ----+----+----+----
          9 | 10 | 11 |  O
        3 in a row win.
        X to move.
        """

    Scenario: A column and a row, counted from 0
      When X plays "(3, 1)"
      Then the last move should be 8

    Scenario Outline: <input> is refused
      Given the moves "12" have been played
      When O plays "<input>"
      Then the move should be refused as "<code>"
      And the refusal should mention "<advice>"

      Examples:
        | input  | code         | advice                      |
        | 13     | out-of-range | between 1 and 12            |
        | (1, 3) | out-of-range | x is 0 to 3 and y is 0 to 2 |
        | 12     | taken        | Position 12 is taken        |

    Scenario: O can go first
      Given O goes first
      When O plays 12
      Then position 12 should be O

    Scenario: Asking about a taken position
      Given the moves "12" have been played
      When I ask whether I may play 12
      Then the move should be refused as "taken"

    Scenario: A line does not run on round the edge
      When the moves "3 9 4 10 5" are played
      Then the game should be in play

  Rule: A line of the chosen length wins

    Background:
      Given the house rules:
        | width  | 5 |
        | height | 4 |
        | line   | 4 |

    Scenario: Three are not enough
      When the moves "1 6 2 7 3" are played
      Then the game should be in play
      And the caption should say "4 in a row win."

    Scenario: Four on a slant
      Given the grid:
        | O | O | . | . | X |
        | . | . | . | X | . |
        | . | . | X | . | . |
        | O | . | . | . | . |
      When X plays 17
      Then X should have won
      And the winning line should be:
        | . | . | . | . | X |
        | . | . | . | X | . |
        | . | . | X | . | . |
        | . | X | . | . | . |

    Scenario: Four on the other slant, and four down, with one mark
      Given the grid:
        | O | . | O | O | . |
        | . | X | X | . | O |
        | . | X | . | X | . |
        | O | X | O | . | X |
      When X plays 2
      Then the winning line should be:
        | . | X | . | . | . |
        | . | X | X | . | . |
        | . | X | . | X | . |
        | . | X | . | . | X |

    Scenario: A grid can show a finished game
      Given the grid:
        | X | X | X | X | . |
        | O | O | O | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
      Then X should have won

    Scenario: A longer line wins too
      Given the grid:
        | X | X | . | X | X |
        | O | O | . | O | O |
        | . | . | . | . | . |
        | . | . | . | . | . |
      When X plays 3
      Then the winning line should be:
        | X | X | X | X | X |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |

    Scenario: A full grid without one is a draw
      Given the grid:
        | X | X | O | O | X |
        | O | O | X | X | O |
        | X | X | O | O | X |
        | O | O | X | X | . |
      When O plays 20
      Then the game should be drawn

    Scenario: So is one that starts full
      Given the grid:
        | X | X | O | O | X |
        | O | O | X | X | O |
        | X | X | O | O | X |
        | O | O | X | X | O |
      Then the game should be drawn

    Scenario: No game makes two lines that share no mark
      Then this grid should be impossible, because "play went on after a win":
        | X | X | X | X | . |
        | O | O | O | . | O |
        | X | X | X | X | . |
        | O | . | O | O | . |

  Rule: A long line needs every one of its marks

    Scenario: Five are not six
      Given the house rules:
        | width | 7 |
        | line  | 6 |
      When the moves "1 8 2 9 3 10 4 11 5 12" are played
      Then the game should be in play
      When X plays 6
      Then X should have won

  Rule: With the house rule `exact`, a longer line does not win

    Background:
      Given the house rules:
        | width  | 5   |
        | height | 4   |
        | line   | 4   |
        | exact  | yes |

    Scenario: Five are one too many
      Given the grid:
        | X | X | . | X | X |
        | O | O | . | O | O |
        | . | . | . | . | . |
        | . | . | . | . | . |
      When X plays 3
      Then it should be O's turn
      And the caption should say "Exactly 4 in a row win."

    Scenario: The same mark can still make four another way
      Given the grid:
        | X | X | . | X | X |
        | O | O | X | O | O |
        | O | . | X | . | O |
        | . | O | X | . | . |
      When X plays 3
      Then the winning line should be:
        | . | . | X | . | . |
        | . | . | X | . | . |
        | . | . | X | . | . |
        | . | . | X | . | . |

  Rule: The line must fit

    Scenario: Five in a row on four by four
      Given the house rules:
        | width  | 4 |
        | height | 4 |
        | line   | 5 |
      Then the game should not start, because "5 in a row do not fit on a board of 4 by 4"

  Rule: With a side of more than seven, squares also have names

    Scenario: Gomoku
      Given the house rules:
        | width  | 15 |
        | height | 15 |
        | line   | 5  |
      When the moves "h8 a1 i9 a2 j10 a3 k11 a4 l12" are played
      Then X should have won
      And the last move should be 177

    Scenario: The names stand round the grid, and the last move is in brackets
      Given the width is 8
      When the moves "b2 3H" are played
      Then the game should print as:
        """
           a  b  c  d  e  f  g  h
        1  .  .  .  .  .  .  .  .
        2  .  X  .  .  .  .  .  .
        3  .  .  .  .  .  .  . (O)
        3 in a row win.
        X to move.
        """

    Scenario: A hint gives both
      Given the width is 8
      And the moves "a1 a3 b1 h3" have been played
      When I ask for a hint
      Then the hint should say "Try 3 (c1)."

    Scenario: With seven, they have only numbers
      Given the width is 7
      Then the prompt should say "Choose a position, 1 to 21"

    Scenario Outline: A refusal gives both
      Given the width is 8
      And the moves "<square>" have been played
      When O plays "<square>"
      Then the refusal should mention "Position <number> (<square>) is taken."

      Examples:
        | square | number |
        | h1     | 8      |
        | e3     | 21     |

    Scenario: A name that is off the grid
      Given the width is 8
      When X plays "i1"
      Then the refusal should say "i1 is off the board. Choose a square from a1 to h3."

    Scenario: There are too many free positions to list
      Given the width is 8
      And the moves "b2" have been played
      When O plays 10
      Then the refusal should say "Position 10 (b2) is taken. Choose any empty position."
