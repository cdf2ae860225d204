@fine-print
Feature: Players

  A board game has two seats and a word game has one. A seat keeps its mark, whoever moves first.

  Rule: Players have names, and the result names the winner

    Scenario: Jim beats Bob
      Given a game of tic-tac-toe between "Jim" and "Bob"
      Then the game should say "Jim (X) to move."
      When the moves "1 4 2 5 3" are played
      Then Jim should have won
      And the game should say "Jim won!"

    Scenario: Players without names go by their marks
      Given a game of tic-tac-toe
      And the moves "1" have been played
      Then the game should say "O to move."

    Scenario: Players with the same name are told apart by their marks
      Given a game of tic-tac-toe between "Sam" and "Sam"
      When the moves "1 4 2 5 3" are played
      Then the game should say "Sam (X) won!"

    Scenario: A lone player loses by name
      Given a game of hangman with the secret word "ox"
      And a game of hangman for "Ann"
      When the moves "a b" are played
      Then the game should say "Ann lost. The answer was \"ox\"."

    Scenario: A friend takes a seat in mid-game
      Given a game of tic-tac-toe
      And the moves "5" have been played
      When "Bob" takes the seat of "O"
      Then the game should say "Bob (O) to move."

  Rule: A name is one line of at most 64 characters

    Scenario: The longest name
      Given a game of Wordle for "Wolfeschlegelsteinhausenbergerdorff Featherstonehaugh-Cholmondly"
      Then the game should say "Your turn."

    Scenario Outline: Names that cannot be shown
      Given a game of Wordle for "<name>"
      Then the game should not start, because "A name is one line of at most 64 characters."

      Examples:
        | name                                                              |
        | Wolfeschlegelsteinhausenbergerdorff Featherstonehaugh-Cholmondely |
        | Jim\\rBob                                                         |

  Rule: Either side can go first

    Scenario: O opens
      Given a game of tic-tac-toe
      And O goes first
      When O plays 5
      Then the grid should be:
        | . | . | . |
        | . | O | . |
        | . | . | . |
      And it should be X's turn

    Scenario: Yellow opens, chosen by name
      Given Bob goes first
      And a game of Connect Four between "Jim" and "Bob"
      When Yellow plays 4
      Then the grid should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |

  Rule: The first mover can be drawn at random

    A seed fixes the draw, and gives the same one in every release.

    Scenario Outline: Two seeds, two first movers
      Given a game of tic-tac-toe
      And the first mover is drawn at random
      And the seed is <seed>
      Then it should be <first>'s turn

      Examples:
        | seed | first |
        | 1    | O     |
        | 2    | X     |

  @computer
  Rule: A seat is a person or the computer

    Scenario: The computer answers each of my moves
      Given a game of tic-tac-toe
      And the perfect computer plays as O
      And I will mark position number "1"
      When the game continues
      Then the moves so far should be "1 5"
      And it should be X's turn

    Scenario: Nobody can type for the computer
      Given a game of tic-tac-toe
      And the perfect computer plays as X
      When X plays 5
      Then the move should be refused as "not-your-turn"
      When I play 5
      Then the refusal should say "It is not your turn. Wait for Computer to move."

    Scenario: Two computers play the game out
      Given a game of tic-tac-toe
      And the perfect computer plays as X
      And the perfect computer plays as O
      When the game continues
      Then the game should be drawn
