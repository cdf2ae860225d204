@fine-print
Feature: Wording for house rules

  Rule: They can be part of the game's name

    Scenario: A board
      Given a game of tic-tac-toe on an 8 by 4 board with four in a row
      When X plays h2
      Then h2 should be X
      And the last move should be 16
      And the caption should be "4 in a row win."

    Scenario: A frame
      Given a game of Connect Four with 4 columns and 3 rows
      Then there should be 12 empty cells

    Scenario: A word
      Given a game of Wordle with 6 letters and 3 guesses
      Then the game should ask "Guess a six-letter word"
      And I should have 3 guesses left

  Rule: They can be sentences of their own

    Scenario: A board
      Given a game of tic-tac-toe
      And the board is 5 wide and 3 high
      And five in a row wins
      When O gives up
      Then X wins by resignation
      And there should be 15 empty cells
      And the caption should be "5 in a row win."

    Scenario: A word
      Given a game of Wordle
      And the word length is 4
      And I have 3 guesses
      Then the game should ask "Guess a four-letter word"
      And I should have 3 guesses left

    Scenario: The whole word
      Given a game of hangman with the secret word "ox"
      And whole-word guesses are allowed
      When I guess "ox"
      Then I win
