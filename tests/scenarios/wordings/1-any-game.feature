@fine-print
Feature: Wording for any game

  Rule: A number, a mark or a one-word name needs no quotes

    Scenario: Two people by name
      Given a new game of tic-tac-toe between "Jim" and "Bob"
      And Bob goes first
      When Bob takes position 5
      Then it is Jim's turn
      And X is to move
      And the last move was 5

    Scenario: Moves on the way to the point
      Given a game of tic-tac-toe
      And an empty board
      And X has played 1
      And I have played 4
      When we play the moves 2, 5 and 3
      Then the moves so far are 1, 4, 2, 5 and 3

  Rule: A result can be told from either side

    Scenario: A win
      Given a new tic-tac-toe game
      And the moves 1, 4, 2 and 5 have been played
      Then nobody has won yet
      And X should not have won yet
      When X plays 3
      Then X wins
      And X is the winner
      And the winner is X
      And O loses
      And O has lost
      And the game is over

    Scenario: A draw
      Given a game of tic-tac-toe
      When the moves "5 1 9 3 2 8 7 4" are played
      Then the game should not be over
      When I play 6
      Then the game ends in a draw
      And it is a tie
      And there is no winner

    @computer
    Scenario: Against the computer, "I" am the other player
      Given a game of tic-tac-toe against the computer
      When I play 1
      Then it should be the computer's turn
      When the computer makes its move
      Then it is my turn again

  @refusal
  Rule: A refusal can be checked loosely or to the letter

    Scenario: A taken position
      Given a game of tic-tac-toe
      When X plays 5
      And O tries to play 5
      Then the move is rejected
      And the move should not be allowed
      And the move is refused as taken
      And the error should mention "is taken"
      And the error message should be "Position 5 is taken. Choose 1, 2, 3, 4, 6, 7, 8 or 9."
      And I should see "Position 5 is taken"
      And it should still be O's turn

  Rule: "A new game" after play starts the same game again

    Scenario: What was queued for me is still typed
      Given a game of Connect Four
      And the moves "4 4" have been played
      And I will enter "1"
      And a new game
      And the random computer plays Yellow
      When I save and reload the game
      And the game continues
      Then the next input provided should be "1"
      And the bottom of column 1 should be Red

  Rule: The same can be said in many ways

    Scenario: Whose turn it is
      Given I am playing noughts and crosses
      Then X should go first
      When I play the centre
      Then it's O's turn
      And it should not be X's turn
      And O goes next
      And O should move next
      And the next player is O

    Scenario: Each player's moves, and a win for the one that I played
      Given a new game of tic-tac-toe
      And X has played 1 and 2
      And O has played 4 and 5
      When I play 3
      Then I win in 5 moves
      And the game is won by X

    @refusal
    Scenario: The reason for a refusal
      Given a game of Connect Four
      And I am Yellow
      And the moves "1 1 2 2 3 3 4" have been played
      When Yellow plays 4
      Then the move should be refused because the game is over
      And I should be told "Start a new game"
      And I lose
