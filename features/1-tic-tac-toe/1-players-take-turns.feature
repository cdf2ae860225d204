@turn-loop
Feature: Players take turns

  The computer is X and I am O. I say beforehand what I will type; then the game continues until it
  ends or needs more from me. Each check finds its event after the one before it.

  Background:
    Given a game of tic-tac-toe
    And the grid:
      | X | O | . |
      | X | . | . |
      | O | . | . |

  Rule: The players alternate, and see the grid between moves

    Scenario: Take turns
      Given I will mark position number "3"
      When the game continues
      Then the grid should update
      And player "X" should go next
      And the grid should update
      And player "O" should go next

    Scenario: Mark an open position
      Given I will mark position number "3"
      When the game continues
      Then player "O" should go next
      And the next position number provided should be "3"
      And the grid should update

  @refusal
  Rule: After a refusal, the same player is asked again

    Scenario: Mark a taken position
      Given I will mark position number "1"
      And I will mark position number "3"
      When the game continues
      Then player "O" should go next
      And the next position number provided should be "1"
      And the position number should be invalid
      And player "O" should go next
      And the next position number provided should be "3"
      And the grid should update

    Scenario: Mark an empty position number
      Given I will mark position number ""
      And I will mark position number "3"
      When the game continues
      Then player "O" should go next
      And the next position number provided should be ""
      And the position number should be invalid
      And player "O" should go next

    Scenario: Mark too large a position number
      Given I will mark position number "10"
      And I will mark position number "3"
      When the game continues
      Then player "O" should go next
      And the next position number provided should be "10"
      And the position number should be invalid
      And player "O" should go next

  Rule: Turns go on until the game ends

    Scenario: Play to a terminal state
      Given I will mark position number "3"
      When the game continues
      Then player "X" should go next
      And player "O" should go next
      And player "X" should go next
      And the game should be terminal next
      And X should have won
      And the moves so far should be "5 3 6"
