Feature: Winning and losing

  Background:
    Given a game of hangman with the secret word "game"

  Rule: Filling every blank wins

    Scenario: With one chance to spare
      When the moves "x y z g a m e" are played
      Then the game should be won
      And the word should read "g a m e"

  Rule: There are as many chances as the word has letters

    Scenario: With four letters, the fourth miss loses
      Given the moves "w x y" have been played
      Then I should have 1 chance left
      When I guess "z"
      Then the game should be lost

  @fine-print
  Rule: A setting can change the number of chances

    Scenario: Six chances
      Given I am allowed 6 chances
      When the moves "w x y z" are played
      Then I should have 2 chances left

    @refusal
    Scenario: No chances
      Given I am allowed 0 chances
      Then the game should not start, because "at least one chance"

  Rule: A loss shows the word

    Scenario: The missing letters are filled in
      When the moves "m w x y z" are played
      Then the word should read "g a m e"
      And the answer should be shown as "game"

  @refusal @fine-print
  Rule: A finished game takes no more letters

    Scenario: One more after a win
      Given the moves "g a m e" have been played
      When I guess "z"
      Then the move should be refused as "game-over"
      And the legal moves should be ""
      And the disabled keys should be "a b c d e f g h i j k l m n o p q r s t u v w x y z"
