Feature: Reversi

  Black (B) and white (W) take turns to place a disc that traps some of the other's. A square is
  named by its column and its row, such as c2.

  Background:
    Given a game of Reversi

  Rule: Play begins with four discs in the middle

    Scenario: The usual board has eight squares a side
      Then the legal moves should be "d3 c4 f5 e6"
      And the score should be 2 to 2

    Scenario: The option "size" makes it smaller
      Given the option "size" is "4"
      Then the game should print as:
        """
           a  b  c  d
        1  .  *  .  .
        2  *  W  B  .
        3  .  B  W  *
        4  .  .  *  .
        Score: B 2, W 2
        B to move.
        """

  Rule: A disc turns every row that it traps

    Background:
      Given the option "size" is "4"

    Scenario: One row
      When B plays "a2"
      Then the grid should be:
        | . | . | . | . |
        | B | B | B | . |
        | . | B | W | . |
        | . | . | . | . |
      And the score should be 4 to 1

    Scenario Outline: "<input>" is refused
      When B plays "<input>"
      Then the move should be refused as "<code>"
      And the refusal should carry:
        | legal | b1 a2 d3 c4 |

      Examples:
        | input | code           |
        | a1    | turns-nothing  |
        | b2    | taken          |
        | e1    | no-such-square |
        | pass  | must-move      |

  Rule: A player who cannot place a disc passes

    Scenario: Black is shut out
      Given the option "size" is "4"
      And the moves "a2 a3 c4 a1" have been played
      Then the legal moves should be "pass"
      And the caption should say "B has no move."
      When B plays "pass"
      Then it should be W's turn

  Rule: When neither can move, more discs win

    Scenario: The shortest game there is
      When the moves "e6 f4 e3 f6 g5 d6 e7 f5 c5" have been played
      Then B should have won
      And the score should be 13 to 0

    Scenario: Equal numbers are a draw
      Given the option "size" is "4"
      When the moves "a2 a3 a4 c1 d1 a1 d3 d4 c4 d2 b1 b4" have been played
      Then the game should be drawn

  Rule: The computer needs no help from the game

    Scenario: It takes a win
      Given the moves "e6 f4 e3 f6 g5 d6 e7 f5" have been played
      When the easy computer moves
      Then B should have won

    Scenario: It does not call itself perfect
      Given the perfect computer plays as W
      Then the computer's level should be "hard"

  Rule: The games room needs none either

    Scenario: Its menu has the game's option
      When I choose "Reversi" and "House rules" from the menu
      Then the room should say "1. Size: 8"
      When I choose "Size" and "6" from the menu
      Then the room should say "1. Size: 6"
