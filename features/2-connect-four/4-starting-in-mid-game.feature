@fine-print
Feature: Starting in mid-game

  A puzzle or a lesson can start from a given grid.

  Background:
    Given a game of Connect Four

  Rule: Play goes on from the grid

    Scenario: Yellow is to move, and column 3 is full
      Given the grid:
        | . | . | Y | . | . | . | . |
        | . | . | R | . | . | . | . |
        | . | . | Y | . | . | . | . |
        | . | . | R | . | . | . | . |
        | . | . | Y | . | . | . | . |
        | . | . | R | R | . | . | . |
      Then it should be Yellow's turn
      And the legal moves should be "1 2 4 5 6 7"
      When Yellow plays 4
      Then the grid should be:
        | . | . | Y | . | . | . | . |
        | . | . | R | . | . | . | . |
        | . | . | Y | . | . | . | . |
        | . | . | R | . | . | . | . |
        | . | . | Y | Y | . | . | . |
        | . | . | R | R | . | . | . |

  Rule: A grid can show a finished game

    Scenario: Red has just won
      Given the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | Y | R | Y | Y | . | . | . |
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | . | R | . | . | . | . | . |
        | . | R | . | . | . | . | . |

    Scenario: A draw
      Given the grid:
        | Y | Y | R | R | Y | Y | R |
        | R | R | Y | Y | R | R | Y |
        | Y | Y | R | R | Y | Y | R |
        | R | R | Y | Y | R | R | Y |
        | Y | Y | R | R | Y | Y | R |
        | R | R | Y | Y | R | R | Y |
      Then the game should be drawn

  @refusal
  Rule: Floating discs, wrong counts and two winners are refused

    Scenario: A disc floats
      Then this grid should be impossible, because "a disc floats in column 5":
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | Y | . | . |
        | R | . | . | . | . | . | . |

    Scenario: Red moved twice running
      Then this grid should be impossible, because "R went first and has 2, but Y has 0":
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | R | R | . | . | . | . | . |

    Scenario: Both have won
      Then this grid should be impossible, because "both players have won":
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | Y | Y | Y | Y | . | . | . |
        | R | R | R | R | . | . | . |

  @refusal
  Rule: The winning disc is the last one dropped

    Scenario: Red's line is buried
      Then this grid should be impossible, because "play went on after a win":
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | Y | Y | R | Y | . | . | . |
        | R | R | R | R | . | . | Y |

  @refusal
  Rule: The discs must have been dropped by turns

    Each disc lies on one that was dropped before it, so the right counts are not enough.

    Scenario: Red went first, but lies on top of Yellow
      Then this grid should be impossible, because "no order of turns stacks the discs so":
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | Y | . | . | . |

    Scenario: The same grid is fine if Yellow went first
      Given Yellow goes first
      And the grid:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | Y | . | . | . |
      Then it should be Yellow's turn

    Scenario: On a frame of another size too
      Given the width is 4
      And the height is 4
      Then this grid should be impossible, because "no order of turns stacks the discs so":
        | . | Y | . | . |
        | . | Y | . | . |
        | . | R | . | . |
        | . | R | . | . |
