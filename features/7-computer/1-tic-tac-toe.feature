@computer @fine-print
Feature: The computer at tic-tac-toe

  Background:
    Given a game of tic-tac-toe

  Rule: The perfect player never loses

    The engine's tests try every line of play against it, on either side.

    Scenario: Only the centre answers a corner
      Given the moves "1" have been played
      When the perfect computer moves
      Then the last move should be 5

    Scenario: It sees a fork coming
      Given the moves "1 5 9" have been played
      When the perfect computer moves
      Then the last move should be 2

  Rule: It wins as soon as it can

    Scenario: Position 3 would win too, but later
      Given the grid:
        | X | O | . |
        | X | O | . |
        | . | . | . |
      When the perfect computer moves
      Then the last move should be 7
      And X should have won

  Rule: It loses as late as it can

    Scenario: Already beaten, it still blocks
      Given the grid:
        | X | O | . |
        | . | X | . |
        | . | . | . |
      When the perfect computer moves
      Then the last move should be 9

  Rule: Of equal moves, it takes the lowest position

    Scenario: Every opening draws
      When the perfect computer moves
      Then the last move should be 1

  Rule: Lower levels see less, but never miss a win in one move

    Scenario Outline: The win is on 9
      Given the grid:
        | X | O | . |
        | O | X | . |
        | . | . | . |
      When the <level> computer moves
      Then X should have won

      Examples:
        | level  |
        | easy   |
        | medium |
        | hard   |

    Scenario: Medium blocks a line
      Given the grid:
        | X | . | . |
        | . | X | O |
        | . | . | . |
      When the medium computer moves
      Then the last move should be 9

  Rule: A hint is the perfect player's move

    Scenario: O is told to block
      Given the moves "1 5 2" have been played
      When I ask for a hint
      Then the hint should be 3
      And the hint should say "Try 3."
      And it should be O's turn

    Scenario: A finished game has none
      Given the moves "1 4 2 5 3" have been played
      When I ask for a hint
      Then there should be no hint
