@hard-mode
Feature: Hard mode

  In hard mode, every guess keeps the greens in place, and uses the yellows somewhere.

  Background:
    Given a game of Wordle with the secret word "erase"
    And hard mode is on

  @refusal
  Rule: Greens stay in place

    Scenario: The S has moved
      Given the moves "those" have been played
      When I guess "snake"
      Then the move should be refused as "hard-mode"
      And the refusal should say "Hard mode uses every clue. Type a word with S as its fourth letter."

  Rule: A letter appears at least as often as it was green or yellow in one guess

    @refusal
    Scenario: A yellow is left out
      Given the moves "cloud stump" have been played
      When I guess "crane"
      Then the refusal should say "Hard mode uses every clue. Type a word that contains S."

    @refusal @fine-print
    Scenario: Two yellow Es need two Es
      Given the moves "speed" have been played
      When I guess "crest"
      Then the move should be refused as "hard-mode"
      And the refusal should say "Hard mode uses every clue. Type a word with two Es."

    @refusal @fine-print
    Scenario: Three Es need three
      Given a game of Wordle with the secret word "eerie"
      And the moves "geese" have been played
      When I guess "hedge"
      Then the refusal should say "Hard mode uses every clue. Type a word with three Es."

    @fine-print
    Scenario: One E in each of two guesses needs only one
      Given the moves "bench hotel" have been played
      When I guess "quiet"
      Then the move should be accepted

  @fine-print
  Rule: A yellow may stay where it was, and gray letters may be used again

    Scenario: The yellows stay, and P comes back
      Given the moves "speed" have been played
      When I guess "steep"
      Then the move should be accepted

  @fine-print
  Rule: Only guesses that obey the clues are on offer

    Scenario: One word drops out
      Given the word list:
        | crest |
        | erase |
        | speed |
        | steep |
      When I guess "speed"
      Then the legal moves should be "erase speed steep"
