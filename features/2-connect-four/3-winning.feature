Feature: Winning and drawing

  Background:
    Given a game of Connect Four

  Rule: Four or more in a line win, in any direction

    @picture
    Scenario: A diagonal, into the last column
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | R | . | . |
        | . | . | . | Y | R | R | . |
        | Y | . | . | Y | Y | Y | R |
      When Red plays 4
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | . | R | . | . |
        | . | . | . | . | . | R | . |
        | . | . | . | . | . | . | R |

    @fine-print
    Scenario: Up the last column
      When the moves "7 1 7 2 7 1 7" are played
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |

    @fine-print
    Scenario: On the other slant
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | Y | R | . | . | . |
        | . | Y | Y | R | . | . | Y |
        | Y | R | R | R | . | . | R |
      When Yellow plays 4
      Then Yellow should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | Y | . | . | . | . |
        | . | Y | . | . | . | . | . |
        | Y | . | . | . | . | . | . |

    @fine-print
    Scenario: Five across
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | Y | Y | . | Y | Y | . | . |
        | R | R | . | R | R | . | . |
      When Red plays 3
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | R | R | R | R | R | . | . |

    @fine-print
    Scenario: One disc makes two lines
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | R | Y | . | . | . |
        | . | R | Y | Y | . | . | . |
        | . | R | R | R | Y | Y | Y |
      When Red plays 1
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | R | . | . | . | . |
        | . | R | . | . | . | . | . |
        | R | R | R | R | . | . | . |

  @fine-print
  Rule: A line does not wrap round an edge

    Scenario: From the right edge to the left
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | Y | Y | . | . | . | Y | . |
        | R | R | . | . | . | R | . |
      When Red plays 7
      Then the game should be in play

    Scenario: From the top of one column to the foot of the next
      Given the grid:
        | . | . | . | . | . | . | . |
        | R | . | . | . | . | . | . |
        | Y | . | . | . | . | . | . |
        | Y | Y | . | . | . | . | . |
        | Y | R | . | . | . | . | . |
        | R | R | . | . | . | . | . |
      When Red plays 1
      Then the game should be in play

  Rule: A full board without a line is a draw

    Scenario: Nobody gets four
      Given the grid:
        | R | Y | R | Y | R | Y | . |
        | Y | R | R | R | Y | R | R |
        | Y | Y | Y | R | Y | Y | Y |
        | Y | Y | R | R | Y | Y | R |
        | R | Y | R | Y | R | Y | Y |
        | R | R | R | Y | R | R | R |
      When Yellow plays 7
      Then the game should be drawn

    @fine-print
    Scenario: A win with the 42nd disc is not a draw
      Given the grid:
        | R | Y | R | . | Y | R | Y |
        | Y | R | Y | R | Y | Y | R |
        | Y | R | Y | R | R | Y | R |
        | R | Y | R | Y | R | Y | Y |
        | Y | Y | R | Y | Y | R | R |
        | R | R | R | Y | R | R | Y |
      When Yellow plays 4
      Then Yellow should have won

  @refusal
  Rule: A finished game takes no more discs

    Scenario: Yellow is a move too late
      Given the moves "1 2 1 2 1 2 1" have been played
      When Yellow plays 2
      Then the move should be refused as "game-over"

    @fine-print
    Scenario: No move is on offer
      Given the moves "1 2 1 2 1 2 1" have been played
      Then the legal moves should be ""
