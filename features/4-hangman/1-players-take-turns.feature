@turn-loop
Feature: Players take turns

  I am the only player, so after each letter the turn comes back to me.

  Background:
    Given a game of hangman with the secret word "game"
    And the moves "g a" have been played

  Rule: I see the word between guesses

    Scenario: Take turns
      Given I will enter the letter "m"
      When the game continues
      Then the board should update
      And I should go next
      And the board should update
      And I should go next

    Scenario: Guess a new letter
      Given I will enter the letter "m"
      When the game continues
      Then I should go next
      And the next letter provided should be "m"
      And the board should update

  @refusal
  Rule: After a refusal, I am asked again

    Scenario: Guess a letter already guessed
      Given I will enter the letter "a"
      And I will enter the letter "m"
      When the game continues
      Then I should go next
      And the next letter provided should be "a"
      And the letter should be invalid as "already-guessed"
      And I should go next
      And the next letter provided should be "m"
      And the board should update

    Scenario: Guess nothing
      Given I will enter the letter ""
      And I will enter the letter "m"
      When the game continues
      Then I should go next
      And the next letter provided should be ""
      And the letter should be invalid as "empty"
      And I should go next

    Scenario: Guess two letters
      Given I will enter the letter "me"
      And I will enter the letter "m"
      When the game continues
      Then I should go next
      And the next letter provided should be "me"
      And the letter should be invalid as "wrong-length"
      And I should go next

  Rule: Turns go on until the game ends

    Scenario: Play to a terminal state
      Given I will enter the letter "m"
      And I will enter the letter "e"
      When the game continues
      Then I should go next
      And I should go next
      And the game should be terminal next
      And the game should be won
