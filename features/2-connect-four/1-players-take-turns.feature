@turn-loop
Feature: Players take turns

  The perfect computer is red and I am yellow. Column 1 is full. Red is about to make three in
  the bottom row with both ends open, and I can block only one.

  Background:
    Given a game of Connect Four
    And the grid:
      | Y | . | . | . | . | . | . |
      | R | . | . | . | . | . | . |
      | Y | . | . | . | . | . | . |
      | R | . | . | . | . | . | . |
      | Y | . | . | Y | Y | . | . |
      | R | . | . | R | R | . | . |

  Rule: The players alternate, and see the board between moves

    Scenario: Take turns
      Given I will enter column "2"
      When the game continues
      Then the board should update
      And Red should go next
      And the board should update
      And Yellow should go next

    Scenario: Drop a disc into an open column
      Given I will enter column "2"
      When the game continues
      Then Yellow should go next
      And the next column provided should be "2"
      And the board should update

  @refusal
  Rule: After a refusal, the same player is asked again

    Scenario: Drop a disc into a full column
      Given I will enter column "1"
      And I will enter column "2"
      When the game continues
      Then Yellow should go next
      And the next column provided should be "1"
      And the column should be invalid as "column-full"
      And Yellow should go next
      And the next column provided should be "2"
      And the board should update

    Scenario: Name no column
      Given I will enter column ""
      And I will enter column "2"
      When the game continues
      Then Yellow should go next
      And the next column provided should be ""
      And the column should be invalid as "empty"
      And Yellow should go next

    Scenario: Name column 8
      Given I will enter column "8"
      And I will enter column "2"
      When the game continues
      Then Yellow should go next
      And the next column provided should be "8"
      And the column should be invalid as "out-of-range"
      And Yellow should go next

  Rule: Turns go on until the game ends

    Scenario: Play to a terminal state
      Given I will enter column "2"
      When the game continues
      Then Red should go next
      And Yellow should go next
      And Red should go next
      And the game should be terminal next
      And Red should have won
