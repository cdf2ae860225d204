@fine-print
Feature: Starting in mid-game

  A puzzle or a lesson can start from a given grid. With X first, exactly 5,478 grids can be
  reached, and the engine's tests hold it to that number.

  Background:
    Given a game of tic-tac-toe

  Rule: The marks say whose turn it is

    Scenario: X has one more, so O is to move
      Given the grid:
        | X | O | . |
        | . | X | . |
        | . | . | . |
      Then it should be O's turn
      And the legal moves should be "3 4 6 7 8 9"

    Scenario: When O went first, equal counts put O to move
      Given O goes first
      And the grid:
        | X | O | . |
        | . | . | . |
        | . | . | . |
      Then it should be O's turn

    Scenario Outline: The marks overrule the toss
      Given the first mover is drawn at random
      And the seed is <seed>
      And the grid:
        | X | . | . |
        | . | . | . |
        | . | . | . |
      Then it should be O's turn

      Examples:
        | seed |
        | 1    |
        | 2    |

  Rule: Playing again starts from the same grid, with the same player to move

    Scenario: There is no second toss
      Given the first mover is drawn at random
      And the seed is 1
      And the grid:
        | X | O | . |
        | . | . | . |
        | . | . | . |
      When I clear the game
      Then it should be O's turn
      When I clear the game
      Then it should be O's turn
      When the game is saved and loaded
      And I clear the game
      Then it should be O's turn

  Rule: A grid can show a finished game

    Scenario: One move made two lines
      Given the grid:
        | X | X | X |
        | X | O | O |
        | X | O | O |
      Then X should have won
      And the winning line should be:
        | X | X | X |
        | X | . | . |
        | X | . | . |

    Scenario: The second player has won
      Given the grid:
        | O | O | O |
        | X | X | . |
        | X | . | . |
      Then O should have won

    Scenario: A draw
      Given the grid:
        | X | O | X |
        | X | O | O |
        | O | X | X |
      Then the game should be drawn

  @refusal
  Rule: A grid that no legal game reaches is refused

    Scenario: O moved after X won
      Then this grid should be impossible, because "O moved after X won":
        | X | X | X |
        | O | O | . |
        | O | . | . |

    Scenario: X moved twice running
      Then this grid should be impossible, because "X went first and has 2, but O has 0":
        | X | X | . |
        | . | . | . |
        | . | . | . |

    Scenario: O moved first, though X was to
      Then this grid should be impossible, because "X went first and has 0, but O has 1":
        | O | . | . |
        | . | . | . |
        | . | . | . |

    Scenario: Both have won
      Then this grid should be impossible, because "both players have won":
        | X | X | X |
        | O | O | O |
        | . | . | . |

  @refusal
  Rule: A grid is three rows of three marks

    Scenario Outline: Other shapes and signs
      Given the option "grid" is "<grid>"
      Then the game should not start, because "<cause>"

      Examples:
        | grid            | cause             |
        | XO./...         | 3 rows of 3 cells |
        | XO./.../.../... | 3 rows of 3 cells |
        | XO../.../...    | 3 rows of 3 cells |
        | X0./.../...     | A cell is X, O or |
