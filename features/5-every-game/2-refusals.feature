@refusal @fine-print
Feature: Refusals

  A refusal has a code for programs, such as `taken`, and a sentence that tells the player what to
  type instead. A wrong guess is not a refusal: it is a legal move.

  Rule: A refusal changes nothing, and the same player is asked again

    Scenario: O tries a taken position, then an open one
      Given a game of tic-tac-toe
      And the moves "5" have been played
      When O plays 5
      Then the move should be refused as "taken"
      And it should be O's turn
      And the moves so far should be "5"
      When O plays 1
      Then the move should be accepted
      And the grid should be:
        | O | . | . |
        | . | X | . |
        | . | . | . |

  Rule: The checks are: game over, whose turn, then the input itself

    Scenario: Nonsense, out of turn, after the end
      Given a game of tic-tac-toe
      And the moves "1 4 2 5 3" have been played
      When X plays "banana"
      Then the move should be refused as "game-over"
      And the refusal should say "The game is over. Start a new game to play again."

    Scenario: Nonsense, out of turn
      Given a game of tic-tac-toe between "Jim" and "Bob"
      When Bob plays "banana"
      Then the move should be refused as "not-your-turn"
      And the refusal should say "It is not your turn. Wait for Jim to move."

    Scenario: Nonsense, in turn
      Given a game of tic-tac-toe
      When X plays "banana"
      Then the move should be refused as "not-a-number"

  Rule: A move can be checked without being played

    Scenario: An open position stays open
      Given a game of tic-tac-toe
      When I ask whether I may play 5
      Then the move should be accepted
      And the grid should be empty

    Scenario Outline: The answer is the one that playing would give
      Given a game of <game>
      And the moves "<played>" have been played
      When I ask whether I may play "<move>"
      Then the move should be refused as "<code>"

      Examples:
        | game         | played      | move  | code            |
        | tic-tac-toe  | 5           | 5     | taken           |
        | Connect Four | 1 1 1 1 1 1 | 1     | column-full     |
        | Wordle       | speed       | zzzzz | not-a-word      |
        | hangman      | e           | e     | already-guessed |

  Rule: A setting that a game cannot use stops it from starting

    Scenario: Tic-tac-toe has no hard mode
      Given hard mode is on
      Then the game should not start, because "tic-tac-toe has no option \"hard\". It takes grid or exact. It takes a number for width, height or line."

    Scenario: A value of the wrong kind
      Given a game of hangman
      And the option "chances" is "plenty"
      Then the game should not start, because "The option \"chances\" cannot be used"

    Scenario: Wordle has one seat
      Given a game of Wordle between "Jim" and "Bob"
      Then the game should not start, because "Wordle has no seat for player 2"
