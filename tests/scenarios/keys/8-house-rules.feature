@room @fine-print
Feature: House rules and resigning in the room

  A game's menu offers the options that the game describes. They last until the room is left.

  Rule: House rules are chosen before the game

    Background:
      Given I have typed each of "Connect Four, house rules"

    Scenario: Each shows its value
      When I type each of "width, 8"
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
      When I type each of "width, 16"
      Then the room should say "16 is not between 3 and 15."
      And the room should say "How many columns (3 to 15; usually 7)."

    Scenario: The rules tell of them
      When I type each of "width, 8, back, rules"
      Then the room should say "house rules: width 8."

    Scenario: A mistake is told in the menu's words, and not a program's
      When I type each of "width, 2"
      Then the room should show:
        """
        2 is not between 3 and 15.
        """
      When I type each of "8, starting board, .../.../..., back, play"
      Then the room should say "For another size, change the house rules."

    Scenario: Values that do not go together are pointed out at once, and stop the game
      When I type each of "in a row, 9"
      Then the room should say "9 in a row do not fit on a board of 7 by 6."
      When I type each of "back, play"
      Then the room should say "What would you like to do?"

    Scenario: The computer offers only the levels that it has
      When I type each of "width, 8, back, play, play as a guest, Ann, the computer"
      Then the room should show:
        """
        3. Hard
        4. Back
        """

    Scenario: They are played by, and kept with an unfinished game
      Given I have typed each of "width, 8, back, play, play as a guest, Ann, a friend, play as a guest, Bob, 8"
      When I come back later
      And I type each of "carry on with a game, 1"
      Then the room should say "Choose a column, 1 to 8."

    Scenario: They can all be put back
      Given I have typed each of "width, 8"
      When I type "the usual rules"
      Then the room should say "Width: 7"

  Rule: A flag is switched in the game's own menu

    Scenario: The whole word
      Given the room's secret word is "game"
      When I type each of "hangman, house rules, whole word, back, play, play as a guest, Ann, game"
      Then the room should say "Whole word is on."
      And the room should say "Ann won!"

  Rule: Where a command could be a guess, a slash tells them apart

    Scenario: Words of four letters
      Given the room's secret word is "game"
      When I type each of "Wordle, house rules, letters, 4, back, play, play as a guest, Ann"
      Then the room should say "Type a move, or /hint, clear, resign, /help, /menu or /quit."
      When I type each of "help, /help"
      Then the last move should be "help"
      And the room should say "house rules: letters 4."

    Scenario: With whole words, any word is a guess
      Given the room's secret word is "riddle"
      When I type each of "hangman, house rules, whole word, back, play, play as a guest, Ann, new, /help"
      Then the misses should be "new"
      And the room should say "house rules: whole word."

  Rule: Resigning counts as a loss, and clearing as no game

    Background:
      Given "Ann" has signed up with "ann@example.org"
      And player 1 wins every toss

    Scenario: One of each
      Given I have typed each of "tic-tac-toe, play, y, ann@example.org, the computer, easy, 5, clear"
      When I type "resign"
      Then the room should say "Ann resigned. Computer won!"
      When I type "statistics"
      Then the room should show:
        """
                    Played Won Drawn Lost Streak Best
        Tic-tac-toe      1   0     0    1      0    0
        """

  Rule: A game from a starting board does not count, since anybody can set up a win

    Scenario: Two in a row already
      Given "Ann" has signed up with "ann@example.org"
      And player 1 wins every toss
      And I have typed each of "tic-tac-toe, house rules, starting board, XX./OO./..., back"
      When I type each of "play, y, ann@example.org, the computer, easy"
      Then the room should say "the game does not count in your statistics"
      When I type each of "3, statistics"
      Then the room should say "No games yet."

  Rule: Each length has its own daily word, which counts once

    Scenario: Five letters twice, and six once
      Given "Ann" has signed up with "ann@example.org"
      And the room's date is "2027-01-31"
      And I have typed each of "Wordle, play today's word, y, ann@example.org, resign, main menu"
      And I have typed each of "Wordle, play today's word, I am Ann, resign, main menu"
      And I have typed each of "Wordle, house rules, letters, 6, back"
      When I type each of "play today's word, I am Ann, /resign, statistics"
      Then the room should show:
        """
               Played Won Drawn Lost Streak Best
        Wordle      2   0     0    2      0    0
        """

  Rule: On a grid with named squares, the computer's move is told both ways

    Scenario: Eight columns
      Given player 1 wins every toss
      And I have typed each of "tic-tac-toe, house rules, width, 8, starting board, XX....../O......./........, back"
      When I type each of "play, play as a guest, Ann, the computer, easy"
      Then the room should say "3 (c1)"
