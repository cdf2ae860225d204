@fine-print
Feature: Wording for the board games

  Rule: A grid is a board, whether it is set up or checked

    Scenario: Before and after
      Given a game of tic-tac-toe
      And the board is:
        | X | . | . |
        | . | . | . |
        | . | . | . |
      When O places a mark in position 9
      Then the board is:
        | X | . | . |
        | . | . | . |
        | . | . | O |
      And the board should look like this:
        | X | . | . |
        | . | . | . |
        | . | . | O |

    Scenario: A full board
      Given a game of tic-tac-toe
      And the board looks like this:
        | X | O | X |
        | X | O | O |
        | O | X | . |
      When I choose square 9
      Then the board looks like this:
        | X | O | X |
        | X | O | O |
        | O | X | X |
      And the board should be full

  Rule: A check can look at one cell

    Scenario: The centre and a corner
      Given an empty tic-tac-toe board
      Then the board should be empty
      When X marks cell 5
      Then position 5 should be X
      And square 5 should contain an "X"
      And position 1 should be empty

    Scenario: Who has played what
      Given a game of tic-tac-toe
      And X has played 1 and 5
      And O has played 2
      Then X has played 1 and 5
      And O has played 2

  Rule: A check can look at one column

    Scenario: Red and Yellow are R and Y
      Given a game of Connect Four
      When Red drops a disc in column 4
      And I drop a disc into column 4
      Then column 4 should hold 2 discs
      And column 4 should be "R Y"
      And the bottom of column 4 should be Red
      And the top disc in column 4 should be Yellow
      And column 3 should be empty

    Scenario: A full column
      Given a game of Connect Four
      And column 1 is full
      When Red plays column 1
      Then the move should be refused as column-full
      And column 1 is full
      And column 1 should be full

    Scenario: Where a disc lands
      Given a game of Connect Four
      When Red drops in the middle column
      Then the disc should land at the bottom of column 4
      And column 4 should have a red disc at the bottom
      And the bottom row of column 4 contains Red
      And column 4 has 1 disc
      And the board should have 1 disc

  Rule: A cell goes by its number or its place

    Scenario: A corner
      Given a game of tic-tac-toe
      When I put an X in the top left corner
      Then square one contains X
      And the centre should be empty
      And there should be 8 empty squares left
      And there is 1 mark on the board
      And the board should be:
        | X | 2 | 3 |
        | 4 | 5 | 6 |
        | _ | _ | _ |
