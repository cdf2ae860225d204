@undo @fine-print
Feature: Taking a move back

  Rule: In a board game, undo takes back the last move

    Scenario: O thinks again
      Given a game of tic-tac-toe
      And the moves "5 2" have been played
      When I undo
      Then the grid should be:
        | . | . | . |
        | . | X | . |
        | . | . | . |
      And it should be O's turn

    Scenario: Undoing the winning move reopens the game
      Given a game of Connect Four
      And the moves "1 2 1 2 1 2 1" have been played
      When I undo
      Then it should be Red's turn
      And the moves so far should be "1 2 1 2 1 2"

    @refusal
    Scenario: There is nothing to take back
      Given a game of tic-tac-toe
      When I undo
      Then the move should be refused as "cannot-undo"
      And the refusal should say "There is no move to take back. Play one first."

  @computer
  Rule: Against the computer, undo goes back to the person's turn

    Scenario: My move and its answer both go
      Given a game of tic-tac-toe
      And the perfect computer plays as O
      And I will mark position number "1"
      When the game continues
      And I undo
      Then the events should be:
        | The board is shown  |
        | X is to move        |
        | X types "1"         |
        | X plays 1           |
        | The board is shown  |
        | O is to move        |
        | O plays 5           |
        | The board is shown  |
        | X is to move        |
        | Moves taken back: 2 |
        | The board is shown  |
        | X is to move        |
      And the grid should be empty

    @refusal
    Scenario: The computer's opening move stays
      Given a game of tic-tac-toe
      And the perfect computer plays as X
      When the game continues
      And I undo
      Then the move should be refused as "cannot-undo"

  @refusal
  Rule: A word game has no undo

    A guess has told the player something that cannot be untold.

    Scenario Outline: A guess stands
      Given a game of <game> with the secret word "crane"
      And the moves "<guess>" have been played
      When I undo
      Then the move should be refused as "cannot-undo"
      And the refusal should say "A move in <game> cannot be taken back."

      Examples:
        | game    | guess |
        | Wordle  | speed |
        | hangman | z     |
