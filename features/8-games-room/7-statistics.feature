@room @fine-print
Feature: Statistics

  Every finished game counts once for each account that played it.

  Background:
    Given "Ann" has signed up with "ann@example.org"
    And "Bob" has signed up with "bob@example.org"

  Rule: Each player has a record in each game

    Scenario: A win, a draw and a win
      Given the room's first player is "1"
      And I choose "Tic-tac-toe" and "Play" from the menu
      And Ann logs in
      And I choose "A friend" from the menu
      And Bob logs in
      When the moves "1 4 2 5 3" are played
      And I choose "Play again" from the menu
      And the moves "1 2 3 5 4 6 8 7 9" are played
      And I choose "Play again" from the menu
      And the moves "1 4 2 5 3" are played
      And I choose "Statistics" from the menu
      Then the room should show:
        """
        Ann, ann@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      3   2     1    0      1    1

        Bob, bob@example.org
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      3   0     1    2      0    0
        """

    Scenario: Wordle's wins are charted by their number of guesses
      Given the room's secret word is "crane"
      And I choose "Wordle" and "Play" from the menu
      And Ann logs in
      When Ann guesses "eerie", "speed" and "crane"
      And I choose "Statistics" from the menu
      Then the room should show:
        """
        Wordle wins, by number of guesses
        1 | 0
        2 | 0
        3 |######################## 1
        4 | 0
        5 | 0
        6 | 0
        """

    Scenario: From the main menu, by email
      When I choose "Statistics" from the menu
      And I type "bob@example.org"
      Then the room should say "No games yet."

    Scenario: A guest has none
      Given the room's secret word is "ox"
      And I choose "Hangman" and "Play" from the menu
      And Cy joins as a guest
      When Cy guesses "o" and "x"
      And I choose "Statistics" from the menu
      Then the room should say "Guests have no statistics."

  Rule: A result that cannot be saved is kept and tried again

    Scenario: The store is out of reach at the end of a game
      Given the room's secret word is "ox"
      And I choose "Hangman" and "Play" from the menu
      And Ann logs in
      And the room's store is "down"
      When Ann guesses "o" and "x"
      Then the room should say "A result could not be saved. It is kept"
      Given the room's store is "up"
      When I enter the games room again
      Then the room should say "The results that were waiting are saved now."
      When I choose "Statistics" from the menu
      And I type "ann@example.org"
      Then the room should show:
        """
                Played Won Drawn Lost Streak Best
        Hangman      1   1     0    0      1    1
        """
