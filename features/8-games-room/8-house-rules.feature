@room @fine-print
Feature: House rules and resigning in the room

  A game's menu offers the options that the game describes. They last until the room is left.

  Rule: House rules are chosen before the game

    Background:
      Given I choose "Connect Four" and "House rules" from the menu

    Scenario: Each shows its value
      When I choose "Width" from the menu
      And I type "8"
      Then the room should show:
        """
        What would you like to change?
        1. Starting board: as usual
        2. Width: 8
        3. Height: 6
        4. In a row: 4
        5. Exact line: off
        6. The usual rules
        7. Back
        """

    Scenario: A value out of range is asked for again
      When I choose "Width" from the menu
      And I type "16"
      Then the room should say "16 is not between 3 and 15."
      And the room should say "How many columns (3 to 15; usually 7)."

    Scenario: A mistake is told in the menu's words, and not a program's
      When I choose "Width" from the menu
      And I type "2"
      Then the room should show:
        """
        2 is not between 3 and 15.
        """
      When I type "8"
      And I choose "Starting board" from the menu
      And I type ".../.../..."
      Then the room should say "For another size, change the house rules."

    Scenario: The rules tell of them
      Given I choose "Width" from the menu
      And I type "8"
      When I choose "Back" and "Rules" from the menu
      Then the room should say "house rules: width 8."

    Scenario: Values that do not go together are pointed out at once, and stop the game
      When I choose "In a row" from the menu
      And I type "9"
      Then the room should say "9 in a row do not fit on a board of 7 by 6."
      When I choose "Back" from the menu
      And I type "play"
      Then the room should say "What would you like to do?"

    Scenario: The computer offers only the levels that it has
      Given I choose "Width" from the menu
      And I type "8"
      When I choose "Back" and "Play" from the menu
      And Ann joins as a guest
      And I choose "The computer" from the menu
      Then the room should show:
        """
        3. Hard
        4. Back
        """

    Scenario: They are played by, and kept with an unfinished game
      Given I choose "Width" from the menu
      And I type "8"
      And I choose "Back" and "Play" from the menu
      And Ann joins as a guest
      And I choose "A friend" from the menu
      And Bob joins as a guest
      And the moves "8" have been played
      When I enter the games room again
      And I choose "Carry on with a game" from the menu
      And I type "1"
      Then the room should say "Choose a column, 1 to 8."

    Scenario: They can all be put back
      Given I choose "Width" from the menu
      And I type "8"
      When I choose "The usual rules" from the menu
      Then the room should say "Width: 7"

  Rule: A flag is switched in the game's own menu

    Scenario: The whole word
      Given the room's secret word is "game"
      When I choose "Hangman", "House rules" and "Whole word" from the menu
      And I choose "Back" and "Play" from the menu
      And Ann joins as a guest
      Then the room should say "Whole word is on."
      When Ann guesses "game"
      Then the room should say "Ann won!"

  Rule: Where a command could be a guess, a slash tells them apart

    Scenario: Words of four letters
      Given the room's secret word is "game"
      And I choose "Wordle", "House rules" and "Letters" from the menu
      And I type "4"
      When I choose "Back" and "Play" from the menu
      And Ann joins as a guest
      Then the room should say "Type a move, or /hint, clear, resign, /help, /menu or /quit."
      When I type "help"
      Then the last move should be "help"
      When I type "/help"
      Then the room should say "house rules: letters 4."

    Scenario: With whole words, any word is a guess
      Given the room's secret word is "riddle"
      And I choose "Hangman", "House rules", "Whole word", "Back" and "Play" from the menu
      And Ann joins as a guest
      When I type "new"
      Then the misses should be "new"

  Rule: Resigning counts as a loss, and clearing as no game

    Background:
      Given "Ann" has signed up with "ann@example.org"
      And the room's first player is "1"

    Scenario: One of each
      Given I choose "Tic-tac-toe" and "Play" from the menu
      And Ann logs in
      And I choose "The computer" and "Easy" from the menu
      And Ann has played 5
      When I type "clear"
      And I type "resign"
      Then the room should say "Ann resigned. Computer won!"
      When I choose "Statistics" from the menu
      Then the room should show:
        """
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      1   0     0    1      0    0
        """

  Rule: A game from a starting board does not count, since anybody can set up a win

    Scenario: Two in a row already
      Given "Ann" has signed up with "ann@example.org"
      And the room's first player is "1"
      And I choose "Tic-tac-toe", "House rules" and "Starting board" from the menu
      And I type "XX./OO./..."
      When I choose "Back" and "Play" from the menu
      And Ann logs in
      And I choose "The computer" and "Easy" from the menu
      Then the room should say "the game does not count in your statistics"
      When Ann plays 3
      And I choose "Statistics" from the menu
      Then the room should say "No games yet."

  Rule: Each length has its own daily word, which counts once

    Scenario: Five letters, and then six
      Given I choose "Wordle" and "Play today's word" from the menu
      And Ann signs up
      And I type "resign"
      And I choose "Main menu", "Wordle", "House rules" and "Letters" from the menu
      And I type "6"
      When I choose "Back", "Play today's word" and "I am Ann" from the menu
      And I type "/resign"
      And I choose "Statistics" from the menu
      Then the room should show:
        """
               Played Won Drawn Lost Streak Best
        Wordle      2   0     0    2      0    0
        """

  Rule: On a grid with named squares, the computer's move is told both ways

    Scenario: Eight columns
      Given the room's first player is "1"
      And I choose "Tic-tac-toe", "House rules" and "Width" from the menu
      And I type "8"
      And I choose "Starting board" from the menu
      And I type "XX....../O......./........"
      When I choose "Back" and "Play" from the menu
      And Ann joins as a guest
      And I choose "The computer" and "Easy" from the menu
      Then the room should say "3 (c1)"
