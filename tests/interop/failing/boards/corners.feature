@boards
Feature: Corners & <angles>

  These features fail on purpose, to test the reports.

  Background:
    Given a game of tic-tac-toe

  Rule: A mark lands where it is played

    Scenario: Passes
      When I play "1"
      Then the grid should be:
        | X | . | . |
        | . | . | . |
        | . | . | . |

    @broken
    Scenario: Expects the wrong corner
      When I play "3"
      Then the grid should be:
        | X | . | . |
        | . | . | . |
        | . | . | . |
      And it should be the turn of "O"

    Scenario Outline: Position <n>
      When I play "<n>"
      Then the move should be accepted

      Examples:
        | n  |
        | 9  |
        | 10 |
