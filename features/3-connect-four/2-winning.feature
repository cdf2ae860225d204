Feature: Winning and drawing

  Background:
    Given a game of Connect Four

  Rule: Four or more in a line win, in any direction

    Scenario: Up the last column
      When the moves "7 1 7 2 7 1 7" have been played
      Then "R" should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | R |

    Scenario: On a slant, into the last column
      When the moves "7 6 6 5 5 4 5 4 4 1 4" have been played
      Then "R" should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | . | R | . | . |
        | . | . | . | . | . | R | . |
        | . | . | . | . | . | . | R |

    Scenario: On the other slant
      When the moves "7 1 2 2 3 3 4 3 4 7 4 4" have been played
      Then "Y" should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | Y | . | . | . | . |
        | . | Y | . | . | . | . | . |
        | Y | . | . | . | . | . | . |

    Scenario: Five across
      When the moves "1 1 2 2 4 4 5 5 3" have been played
      Then "R" should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | R | R | R | R | R | . | . |

    Scenario: One disc makes two lines
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | R | Y | . | . | . |
        | . | R | Y | Y | . | . | . |
        | . | R | R | R | Y | Y | Y |
      When I play "1"
      Then "R" should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | R | . | . | . | . |
        | . | R | . | . | . | . | . |
        | R | R | R | R | . | . | . |

  Rule: A line does not wrap round an edge

    Scenario: From the right edge to the left
      When the moves "1 1 2 2 6 6 7" have been played
      Then the game should be in play

    Scenario: From the top of one column to the foot of the next
      When the moves "1 1 2 1 2 1 1 2 1" have been played
      Then the game should be in play

  Rule: A full board without a line is a draw

    Scenario: Nobody gets four
      When the moves "6 4 3 4 2 6 4 2 1 2 5 2 3 6 1 6 7 7 3 1 7 1 5 3 4 1 4 5 3 4 3 7 1 5 2 2 6 5 5 6 7 7" have been played
      Then the game should be drawn

    Scenario: A win with the 42nd disc is not a draw
      When the moves "6 7 2 4 7 2 5 5 6 2 1 4 2 6 3 1 1 7 2 1 5 6 3 1 5 6 1 5 3 5 6 2 7 3 7 3 3 4 4 7 4 4" have been played
      Then "Y" should have won

  @refusal
  Rule: A finished game takes no more discs

    Scenario: Yellow is a move too late
      Given the moves "1 2 1 2 1 2 1" have been played
      When I play "2"
      Then the move should be refused as "game-over"
      And the legal moves should be ""
