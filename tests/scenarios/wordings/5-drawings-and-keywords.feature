Feature: Drawings, tables and keywords

  Scenario Outline: A board in a doc string, <form>
    Given the moves "1 5 9" have been played
    Then the board should be:
      """
      <top>
      <rule>
      <middle>
      <rule>
      <bottom>
      """

    Examples:
      | form        | top           | middle        | bottom        | rule        |
      | close       | X--           | -O-           | --X           |             |
      | with spaces | x . .         | . o .         | . . x         |             |
      | as printed  | X \| 2 \| 3   | 4 \| O \| 6   | 7 \| 8 \| X   | ---+---+--- |
      | with blanks | X\| \|        | \|O\|         | \| \|X        | -+-+-       |
      | in a frame  | \|X\| \| \|   | \| \|O\| \|   | \| \| \|X\|   | -------     |
      | by rows     | a X . .       | b . O .       | c . . X       |             |

  Scenario: Headings, before the game is even named
    Given the board:
      |   | a | b | c | d |
      | 3 |   |   |   |   |
      | 2 |   |   |   |   |
      | 1 | R | _ | - |   |
    And a game of Connect Four with 4 columns and 3 rows
    When Yellow drops a disc in the last column
    Then the board should be:
      | . | . | . | . |
      | . | . | . | . |
      | R | . | . | Y |
      | 1 | 2 | 3 | 4 |
    And the bottom row has 1 yellow disc
    And row 3, column 4 is Yellow

  Scenario: A cell that is off the grid is not another one
    When X plays row 1, column 4
    Then the move should be refused as "out-of-range"

  Scenario: Guesses under a heading, and letter by letter
    Given a game of Wordle with the secret word "crane"
    When I guess the following:
      | Word  |
      | eerie |
    And I guess the letters:
      | C | R | A | T | E |
    Then the guesses should be marked:
      | gray  | gray  | yellow | gray | green |
      | green | green | green  | gray | green |

  Scenario: Settings are checked under Then
    Given a game of hangman with the secret word "game"
    Then the secret word is "GAME"
    And I am allowed 4 chances
    And the option "whole-word" is "no"
    And the word should read "----"
    And nothing should give away "game"

  Scenario: After a star, each step does what it is for
    * a game of Connect Four
    * Red plays 2
    * column 1 is full
    * it should be Yellow's turn
    And Yellow plays 2
    * column 2 should have 2 discs

  Scenario: Moves that have been played still play under When
    When X plays 1
    And the moves "2 3" have been played
    And O has played 2
    Then it will be player 2's turn

  Scenario: The computer leaves me the seat that I have named
    Given I am X
    And I will enter 1
    When the game continuous
    Then the moves so far should be "1 5"

  Scenario: Names need no quotes
    Given a game of tic-tac-toe between Émile and O'Brien
    When Émile plays the centre
    Then it is O'Brien's turn
