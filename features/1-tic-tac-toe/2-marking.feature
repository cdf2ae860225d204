Feature: Marking a position

  Background:
    Given a game of tic-tac-toe

  Rule: The grid starts empty, and X goes first

    Scenario: A new game
      Then the grid should be empty
      And it should be X's turn

  Rule: Positions are 1 to 9, row by row from the top left

    Scenario: X marks 3, then O marks 7
      When X plays 3
      And O plays 7
      Then the grid should be:
        | . | . | X |
        | . | . | . |
        | O | . | . |

    @fine-print
    Scenario: The numbers of the cells
      Then choosing each cell should play:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |
        | 7 | 8 | 9 |

    @fine-print
    Scenario: Only the newest mark is picked out
      When the moves "3 7" are played
      Then the last move should have filled:
        | . | . | . |
        | . | . | . |
        | O | . | . |

  @fine-print
  Rule: A position can also be given as (x, y), counting from zero

    Scenario Outline: Column first, then row
      When X plays "<pair>"
      Then the last move should be "<position>"

      Examples:
        | pair   | position |
        | (0, 0) | 1        |
        | (2, 0) | 3        |
        | (1, 2) | 8        |

  @refusal
  Rule: A position can be marked only once

    Scenario: The refusal lists what is still open
      Given the moves "1 5 9" have been played
      When O plays 5
      Then the move should be refused as "taken"
      And the refusal should say "Position 5 is taken. Choose 2, 3, 4, 6, 7 or 8."

    @fine-print
    Scenario: A marked position is no longer offered
      Given the moves "1 5 9" have been played
      Then the legal moves should be "2 3 4 6 7 8"
      And choosing each cell should play:
        | . | 2 | 3 |
        | 4 | . | 6 |
        | 7 | 8 | . |

    @fine-print
    Scenario: One position is left
      Given the moves "1 2 3 4 5 7 6 9" have been played
      When X plays 1
      Then the refusal should say "Position 1 is taken. Choose 8."

  @refusal
  Rule: Anything but a whole number from 1 to 9 is refused

    Scenario: The refusal says where the grid ends
      Given the moves "1 2 3 4" have been played
      When X plays 10
      Then the refusal should say "10 is not between 1 and 9. Choose 5, 6, 7, 8 or 9."

    @fine-print
    Scenario Outline: Not a whole number
      When X plays "<typed>"
      Then the move should be refused as "not-a-number"

      Examples:
        | typed |
        | three |
        | 3.0   |
        | 3 4   |
        | -     |

    @fine-print
    Scenario Outline: Off the grid
      When X plays "<typed>"
      Then the move should be refused as "out-of-range"

      Examples:
        | typed                          |
        | 0                              |
        | 10                             |
        | -1                             |
        | 123456789012345678901234567890 |
