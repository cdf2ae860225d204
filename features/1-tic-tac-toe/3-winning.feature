Feature: Winning and drawing

  Background:
    Given a game of tic-tac-toe

  Rule: A full row, column or diagonal wins

    @picture
    Scenario: X completes a diagonal
      Given the grid:
        | X | O | . |
        | O | X | . |
        | . | . | . |
      When X plays 9
      Then X should have won
      And the winning line should be:
        | X | . | . |
        | . | X | . |
        | . | . | X |

    @fine-print
    Scenario Outline: Each of the eight lines
      Given the moves "<moves>" have been played
      Then <winner> should have won

      Examples:
        | line             | moves       | winner |
        | top row          | 1 4 2 5 3   | X      |
        | middle row       | 1 4 2 5 9 6 | O      |
        | bottom row       | 7 1 8 2 9   | X      |
        | left column      | 2 1 3 4 5 7 | O      |
        | middle column    | 2 1 5 3 8   | X      |
        | right column     | 1 3 2 6 4 9 | O      |
        | falling diagonal | 1 2 5 3 9   | X      |
        | rising diagonal  | 1 3 2 5 4 7 | O      |

    @fine-print
    Scenario: Three marks that bend are no line
      Given the moves "2 1 3 9 4" have been played
      Then the game should be in play
      And there should be no winning line

  Rule: A full grid without a line is a draw

    Scenario: Nobody gets three
      Given the grid:
        | X | O | X |
        | X | O | O |
        | O | X | . |
      When X plays 9
      Then the game should be drawn
      And the game should say "It's a draw."

    @fine-print
    Scenario: A win on the ninth move is not a draw
      Given the moves "1 2 3 4 5 7 6 8" have been played
      When X plays 9
      Then X should have won
      And the winning line should be:
        | X | . | X |
        | . | X | X |
        | . | . | X |

  @refusal
  Rule: A finished game takes no more moves

    Scenario: O is a move too late
      Given the moves "1 4 2 5 3" have been played
      When O plays 6
      Then the move should be refused as "game-over"

    @fine-print
    Scenario: No move is on offer
      Given the moves "1 4 2 5 3" have been played
      Then the legal moves should be ""

  @fine-print
  Rule: These rules allow 255,168 different games

    X wins 131,184 of them, O wins 77,904, and 46,080 are drawn. The engine's tests play every one.

    Scenario: The first two moves
      Then there should be 72 ways to play the next 2 moves
