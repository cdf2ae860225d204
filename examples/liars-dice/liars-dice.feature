Feature: Liar's Dice

  Each player has five dice under a cup, and bids how many dice of one face there are under all the
  cups. A bid is written `2x5`: at least two fives. The dice are rolled cup by cup, from A's.

  Background:
    Given a game of Liar's Dice
    And the next rolls are "1 1 3 5 5  2 2 4 6 6"

  Rule: A player sees only their own dice

    @picture
    Scenario: A's cup
      Given I am A
      Then the board should be:
        | 1 | 1 | 3 | 5 | 5 |
        | ? | ? | ? | ? | ? |
      And I should see "3"
      But I should not see "4"

    Scenario: B's cup
      Given I am B
      Then I should see "4"
      But I should not see "3"

    Scenario: A spectator sees neither
      Then the board should be:
        | ? | ? | ? | ? | ? |
        | ? | ? | ? | ? | ? |

  Rule: Each bid is higher than the last

    Scenario Outline: After two threes, <bid>
      When A plays "2x3"
      And B plays "<bid>"
      Then the move should be accepted

      Examples:
        | bid |
        | 2x4 |
        | 3x1 |

    Scenario Outline: After two threes, not <bid>
      When A plays "2x3"
      And B plays "<bid>"
      Then the move should be refused as "<code>"

      Examples:
        | bid  | code     |
        | 2x3  | too-low  |
        | 1x6  | too-low  |
        | 11x1 | too-many |

    Scenario: There is nothing to call before the first bid
      When A plays "liar"
      Then the move should be refused as "no-bid"

  Rule: A call lifts the cups, and whoever was wrong loses a die and begins again

    Scenario: The bid was true
      When A plays "2x5"
      And B plays "liar"
      Then B should hold 4 dice
      And it should be B's turn
      And the caption should say "2x5 was called. A had 1 1 3 5 5; B had 2 2 4 6 6. B lost a die."

    Scenario: The bid was a lie
      Given I am A
      When I play "3x5"
      Given the next rolls are "6 5 4 3"
      When B plays "liar"
      Then the board should be:
        | 6 | 5 | 4 | 3 | . |
        | ? | ? | ? | ? | ? |
      And it should be my turn

    Scenario: The last player with a die wins
      When the moves "10x1 liar 9x1 liar 8x1 liar 7x1 liar 6x1 liar" are played
      Then B should have won

  Rule: A bid can be taken back, but not a call

    Scenario: A slip of the tongue
      When A plays "9x5"
      And I undo
      Then it should be A's turn

    Scenario: The cups have been lifted
      When the moves "2x5 liar" are played
      And I undo
      Then the move should be refused as "cannot-undo"

  Rule: With three or four, the others play on

    Background:
      Given a game of Liar's Dice between Ann, Bob and Cy

    Scenario: Ann loses her last die
      When the moves "15x1 liar 14x1 liar 13x1 liar 12x1 liar 11x1 liar" are played
      Then Ann should have lost
      And it should be Bob's turn
      When the moves "1x1 1x2" are played
      Then it should be Bob's turn

    Scenario: Bob resigns, and then Cy
      When Ann plays "2x5"
      And Bob resigns
      Then Bob should have resigned
      And it should be Cy's turn
      When the game is saved and loaded
      And Cy resigns
      Then Ann should have won
