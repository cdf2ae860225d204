@fine-print
Feature: The clock, and Clear

  Background:
    Given a game of hangman with the secret word "ox"
    And the word list:
      | ox  |
      | cat |

  Rule: The clock shows the seconds since the word was offered

    Scenario: It runs through guesses
      Then the clock should show 0 seconds
      When 5 seconds pass
      And I guess "o"
      And 1 second passes
      Then the clock should show 6 seconds

  Rule: The clock stops at the end

    Scenario: A minute after the win
      Given 5 seconds pass
      And the moves "o x" have been played
      When 60 seconds pass
      Then the clock should show 5 seconds

  Rule: Clear abandons the word, resets everything and offers a new one

    Scenario: In mid-game
      Given the moves "o z" have been played
      And 30 seconds pass
      When I clear the game
      Then the word should read "_ _ _"
      And the misses should be ""
      And the disabled keys should be ""
      And I should have 3 chances left
      And the clock should show 0 seconds
      And the moves so far should be ""

    Scenario: The same word never comes twice running
      When I clear the game
      Then the word should read "_ _ _"
      When I clear the game
      Then the word should read "_ _"
      When I clear the game
      Then the word should read "_ _ _"
      When I clear the game
      Then the word should read "_ _"

  Rule: Playing on after a win or a loss offers a new word too

    Scenario Outline: The clock runs again
      Given the moves "<moves>" have been played
      When I clear the game
      And 2 seconds pass
      Then the word should read "_ _ _"
      And the clock should show 2 seconds

      Examples:
        | after  | moves |
        | a win  | o x   |
        | a loss | y z   |
