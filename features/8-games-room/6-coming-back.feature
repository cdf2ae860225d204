@room @fine-print
Feature: Coming back to a game

  A game is kept after every move, so it can be left at any moment.

  Background:
    Given the room's first player is "1"
    And I choose "Tic-tac-toe" and "Play" from the menu
    And Ann signs up
    And I choose "A friend" from the menu
    And Bob joins as a guest

  Rule: A game that is left can be carried on

    Background:
      Given the moves "1 4 2" have been played

    Scenario: On a later visit
      When I type "quit"
      Then the room should say "Your game is kept."
      When I enter the games room again
      And I choose "Carry on with a game" from the menu
      Then the room should say "1. Tic-tac-toe: Ann and Bob"
      When I type "1"
      Then the room should show:
        """
        X | X | 3
        ---+---+---
        O | 5 | 6
        """
      And the room should say "Bob (O) to move."

    Scenario: Its result goes to those who began it
      When I enter the games room again
      And I choose "Carry on with a game" from the menu
      And I type "1"
      And the moves "5 3" are played
      And I choose "Statistics" from the menu
      Then the room should show:
        """
        Ann, ann@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      1   1     0    0      1    1
        """

    Scenario: Or it can be thrown away
      Given I type "menu"
      When I choose "Carry on with a game" and "Throw one away" from the menu
      And I type "1"
      And I choose "Carry on with a game" from the menu
      Then the room should say "No game is waiting."

  Rule: Only a game in the middle is kept

    Scenario: Not one that has ended
      Given the moves "1 4 2 5 3" have been played
      When I choose "Main menu" and "Carry on with a game" from the menu
      Then the room should say "No game is waiting."

    Scenario: Nor one with no move
      Given I type "menu"
      When I choose "Carry on with a game" from the menu
      Then the room should say "No game is waiting."
