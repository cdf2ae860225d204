@computer @fine-print
Feature: The random player

  Rule: It plays any game, and a seed repeats its moves

    Scenario Outline: A whole game from seed 1
      Given a game of <game>
      And the seed is 1
      When the random computer plays to the end
      Then the moves so far should be "<moves>"

      Examples:
        | game         | moves                               |
        | tic-tac-toe  | 3 9 8 1 7 4 2 5                     |
        | Connect Four | 2 7 7 1 6 4 3 3 4 2 2 5 4 1 5 3 3   |
        | Wordle       | domed trots tommy buffa soldo kames |
        | hangman      | f x w c t l h j o g e s p b r k n q |

    Scenario: It chooses among the columns that are still open
      Given a game of Connect Four
      And the grid:
        | . | . | . | Y | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | . | R | . | . | . |
        | . | . | . | Y | . | . | . |
        | . | . | . | R | . | . | . |
      When the random computer plays to the end
      Then the moves so far should be "2 6 5 5 3"

    Scenario: A full column at the edge is left alone too
      Given a game of Connect Four
      And the grid:
        | Y | . | . | . | . | . | . |
        | R | . | . | . | . | . | . |
        | Y | . | . | . | . | . | . |
        | R | . | . | . | . | . | . |
        | Y | . | . | . | . | . | . |
        | R | . | . | . | . | . | . |
      When the random computer plays to the end
      Then the moves so far should be "3 6 5 5 4 4 7 6 3 7"

    Scenario: On a board of another size
      Given a game of tic-tac-toe
      And the width is 4
      And the height is 3
      And the seed is 1
      When the random computer plays to the end
      Then the moves so far should be "3 11 10 2 9 6 4 5 8 1"

    Scenario: In a smaller frame, whose columns fill
      Given a game of Connect Four
      And the width is 5
      And the height is 3
      And the seed is 1
      When the random computer plays to the end
      Then the moves so far should be "2 5 5 1 5 2 2 1 3 1 3 4 4 3 4"

    Scenario: It can take a seat, and may miss a win
      Given a game of tic-tac-toe
      And the random computer plays as X
      And the grid:
        | X | X | . |
        | O | O | . |
        | . | . | . |
      When the game continues
      Then it should be O's turn
