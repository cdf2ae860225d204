@fine-print
Feature: Two named people

  On a website or in a chat, anybody can send a move at any time. The game knows whose it is.

  Background:
    Given a game of tic-tac-toe between "Jim" and "Bob"
    And Jim plays "(0, 1)"
    And Bob plays "(1, 1)"

  @refusal
  Rule: Only the player to move can move, and only to an open cell of the grid

    Scenario: Bob tries to move twice
      When Bob plays "(1, 2)"
      Then the move should be refused as "not-your-turn"

    Scenario: Jim tries his own cell again
      When Jim plays "(0, 1)"
      Then the move should be refused as "taken"

    Scenario: Jim aims off the grid
      When Jim plays "(0, 5)"
      Then the move should be refused as "out-of-range"
      And the refusal should say "5 is not between 0 and 2. In (x, y), each is 0, 1 or 2."

  Rule: The game ends for both when one has won

    Scenario: Jim takes the left column
      When Jim plays "(0, 0)"
      And Bob plays "(1, 0)"
      And Jim plays "(0, 2)"
      Then Jim should have won
      And the grid should be:
        | X | O | . |
        | X | O | . |
        | X | . | . |
      When Bob plays "(1, 2)"
      Then the move should be refused as "game-over"
