@turn-loop
Feature: Players take turns

  I am the only player, so after each guess the turn comes back to me.

  Background:
    Given a game of Wordle with the secret word "crane"

  Rule: I see the board between guesses

    Scenario: Take turns
      Given I will enter the word "speed"
      When the game continues
      Then the board should update
      And I should go next
      And the board should update
      And I should go next

    Scenario: Guess a word
      Given I will enter the word "speed"
      When the game continues
      Then I should go next
      And the next word provided should be "speed"
      And the board should update

  @refusal
  Rule: After a refusal, I am asked again

    Scenario: Guess a word that breaks hard mode
      Given hard mode is on
      And the moves "crate" have been played
      And I will enter the word "speed"
      And I will enter the word "crave"
      When the game continues
      Then I should go next
      And the next word provided should be "speed"
      And the word should be invalid as "hard-mode"
      And I should go next
      And the next word provided should be "crave"
      And the board should update

    Scenario: Guess nothing
      Given I will enter the word ""
      And I will enter the word "speed"
      When the game continues
      Then I should go next
      And the next word provided should be ""
      And the word should be invalid as "empty"
      And I should go next

    Scenario: Guess six letters
      Given I will enter the word "cranes"
      And I will enter the word "speed"
      When the game continues
      Then I should go next
      And the next word provided should be "cranes"
      And the word should be invalid as "wrong-length"
      And I should go next

  Rule: Turns go on until the game ends

    Scenario: Play to a terminal state
      Given I will enter the word "speed"
      And I will enter the word "crane"
      When the game continues
      Then I should go next
      And I should go next
      And the game should be terminal next
      And the game should be won
