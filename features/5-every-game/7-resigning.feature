@fine-print
Feature: Resigning

  A player may give up at any time. It counts as a loss.

  Rule: The opponent wins

    Scenario: Giving up a lost position
      Given a game of Connect Four between "Jim" and "Bob"
      And the moves "4 4 5 5 3" have been played
      When Bob resigns
      Then Jim should have won
      And Bob should have resigned
      And the game should say "Bob resigned. Jim won!"

    Scenario: It need not be your turn
      Given a game of tic-tac-toe
      And the moves "5" have been played
      When X resigns
      Then O should have won

    Scenario: The board stays as it was, with nothing left to choose
      Given a game of tic-tac-toe
      And the moves "5 1" have been played
      When X resigns
      Then the grid should be:
        | O | . | . |
        | . | X | . |
        | . | . | . |
      And there should be no cell to choose
      And the legal moves should be ""

    Scenario: A program hears of it
      Given a game of tic-tac-toe
      When X resigns
      Then the events should be:
        | The board is shown |
        | X is to move       |
        | X resigns          |
        | The board is shown |
        | O wins             |

  Rule: A lone player loses, and is shown the word

    Scenario: Wordle
      Given a game of Wordle with the secret word "crane"
      And I have guessed "eerie"
      When I resign
      Then the game should be lost
      And the game should say "You resigned. The answer was \"crane\"."
      And the share grid should be:
        """
        Wordle X/6
        ⬛⬛🟨⬛🟩
        """

    Scenario: Hangman
      Given a game of hangman with the secret word "game"
      And I have guessed "a"
      When I resign
      Then the game should be lost
      And the word should read "g a m e"

  Rule: A resignation is final

    Background:
      Given a game of tic-tac-toe
      And the moves "5 1" have been played
      And X resigns

    Scenario: Nobody moves on
      When O plays 2
      Then the move should be refused as "game-over"

    Scenario: Nobody resigns after it
      When O resigns
      Then the move should be refused as "game-over"
      And O should have won

    Scenario: It cannot be taken back
      When I undo
      Then the move should be refused as "cannot-undo"
      And the refusal should say "A resignation is final. Start a new game to play again."

    Scenario: There is nothing to hint at
      When I ask for a hint
      Then there should be no hint

    Scenario: A save remembers it
      When the game is saved and loaded
      Then X should have resigned

    Scenario: The next game starts afresh
      When I restart the game
      Then it should be X's turn

  Rule: Only a person resigns

    Scenario: Nobody can give up for the computer
      Given a game of tic-tac-toe
      And the easy computer plays as O
      When O resigns
      Then the move should be refused as "not-your-turn"
      And the game should be in play
