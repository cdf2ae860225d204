@room @fine-print
Feature: Coming back to a game

  A game is kept after every move, so it can be left at any moment.

  Background:
    Given player 1 wins every toss
    And I have typed each of "tic-tac-toe, play, n, Ann, ann@example.org, a friend, play as a guest, Bob"

  Rule: A game that is left can be carried on

    Background:
      Given I have typed each of "1, 4, 2"

    Scenario: On a later visit
      When I type "quit"
      Then the room should say "Your game is kept."
      When I come back later
      And I type "carry on with a game"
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
      When I come back later
      And I type each of "carry on with a game, 1, 5, 3, statistics"
      Then the room should show:
        """
        Ann, ann@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      1   1     0    0      1    1
        """

    Scenario: Or it can be thrown away
      When I type each of "menu, carry on with a game, throw one away, 1, carry on with a game"
      Then the room should say "No game is waiting."

  Rule: Only a game in the middle is kept

    Scenario: Not one that has ended
      When I type each of "1, 4, 2, 5, 3, main menu, carry on with a game"
      Then the room should say "No game is waiting."

    Scenario: Nor one with no move
      When I type each of "menu, carry on with a game"
      Then the room should say "No game is waiting."
