@saves @fine-print
Feature: Saving a game

  A save is a few lines of text. It holds the secret, so it is for the host and not for the players.

  Rule: A loaded game goes on where it stopped

    Scenario: The players, the board and the undo history come back
      Given a game of tic-tac-toe between "Mary Ann" and "Zoë"
      And Zoë goes first
      And the moves "5 1" have been played
      When the game is saved and loaded
      Then the game should say "Zoë (O) to move."
      When I undo
      Then the grid should be:
        | . | . | . |
        | . | O | . |
        | . | . | . |

    Scenario: So do the computer and a first mover drawn at random
      Given a game of tic-tac-toe
      And the perfect computer plays as O
      And the first mover is drawn at random
      And the seed is 1
      When the game is saved and loaded
      And the game continues
      Then the grid should be:
        | O | . | . |
        | . | . | . |
        | . | . | . |

    Scenario: So do the secret, the word list and the clock
      Given a game of hangman with the secret word "bär"
      And the word list:
        | bär |
        | öl  |
      And the moves "ä" have been played
      And 40 seconds pass
      When the game is saved and loaded
      And 2 seconds pass
      Then the word should read "_ ä _"
      And the clock should show 42 seconds

  Rule: A save has a version, and holds the set-up and the moves

    The engine's tests open the saves of every earlier release.

    Scenario: What a save holds
      Given a game of Wordle with the secret word "crane"
      And I have guessed "eerie"
      Then the save should mention "parlour save 1\ngame wordle\nseed 0\nfirst 0\nperson 0 You\n"
      And the save should mention "option secret crane\nmilliseconds 0\nmove eerie\n"

    Scenario: A secret that was drawn is written down too
      Given a game of Wordle
      And the seed is 1
      Then the save should mention "option secret prism"

  @refusal
  Rule: A save that cannot be trusted is refused, with its cause

    Scenario: Its end is missing
      Then this save should be refused, because "truncated":
        """
        parlour save 1
        game tic-tac-toe
        """

    Scenario: It was edited
      Given a game of tic-tac-toe
      And X has played 5
      Then a save with "move 1" for "move 5" should be refused, because "edited"

    Scenario: A later release wrote it
      Then this save should be refused, because "format 2, newer than this release":
        """
        parlour save 2
        """

    Scenario: It is something else
      Then this save should be refused, because "not a save":
        """
        Dear diary
        """
