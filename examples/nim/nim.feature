Feature: Nim

  Two players, L and R, take turns to take stones from three heaps.

  Background:
    Given a game of Nim between "Jim" and "Bob"

  Rule: A player takes any number of stones from one heap

    Scenario: Three from heap c
      When I play "c3"
      Then the grid should be:
        | a | o | o | . | . |
        | b | o | o | o | . |
        | c | o | . | . | . |
      And heap c should have 1 stone
      And it should be Bob's turn

    Scenario: More than the heap has
      When I play "a3"
      Then the move should be refused as "too-many"
      And heap a should have 2 stones

  Rule: Whoever takes the last stone wins

    Scenario: A heap each, and one more for Jim
      When the moves "a2 b3 c4" have been played
      Then "Jim" should have won

    Scenario: The perfect player wins from the start
      When the perfect computer plays to the end
      Then "Jim" should have won

  Rule: Nim has undo and saves, like any other game

    Scenario: Undo after loading
      Given the moves "a2 b3" have been played
      When the game is saved and loaded
      And I undo
      Then the grid should be:
        | a | . | . | . | . |
        | b | o | o | o | . |
        | c | o | o | o | o |
