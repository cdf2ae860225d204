@room @fine-print
Feature: Statistics

  Every finished game counts once for each account that played it.

  Background:
    Given "Ann" has signed up with "ann@example.org"
    And "Bob" has signed up with "bob@example.org"

  Rule: Each player has a record in each game

    Scenario: Two wins, a draw and a win
      Given player 1 wins every toss
      And I have typed each of "tic-tac-toe, play, y, ann@example.org, a friend, y, bob@example.org"
      When I type each of "1, 4, 2, 5, 3, play again" 2 times
      And I type each of "1, 2, 3, 5, 4, 6, 8, 7, 9, play again"
      And I type each of "1, 4, 2, 5, 3, statistics"
      Then the room should show:
        """
        Ann, ann@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      4   3     1    0      1    2

        Bob, bob@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      4   0     1    3      0    0
        """

    Scenario: Wordle's wins are charted by their number of guesses
      Given the room's secret word is "crane"
      And I have typed each of "Wordle, play, y, ann@example.org, crane"
      When I type each of "main menu, Wordle, play, I am Ann, eerie, speed, crane" 2 times
      And I type "statistics"
      Then the room should show:
        """
        Wordle wins, by number of guesses
        1 |############ 1
        2 | 0
        3 |######################## 2
        4 | 0
        5 | 0
        6 | 0
        """

    Scenario: From the main menu, by email
      When I type each of "statistics, bob@example.org"
      Then the room should say "No games yet."

    Scenario: A guest has none
      Given the room's secret word is "ox"
      When I type each of "hangman, play, play as a guest, Cy, o, x, statistics"
      Then the room should say "Guests have no statistics."

  Rule: A result that cannot be saved is kept and tried again

    Scenario: The store is out of reach at the end of a game
      Given the room's secret word is "ox"
      And I have typed each of "hangman, play, y, ann@example.org, o"
      When the store stops taking results
      And I type "x"
      Then the room should say "A result could not be saved. It is kept"
      When the store takes results again
      And I come back later
      Then the room should say "The results that were waiting are saved now."
      When I type each of "statistics, ann@example.org"
      Then the room should show:
        """
                Played Won Drawn Lost Streak Best
        Hangman      1   1     0    0      1    1
        """
