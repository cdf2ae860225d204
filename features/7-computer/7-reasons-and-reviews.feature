@computer @fine-print
Feature: Reasons and reviews

  The computer can say why a move is good, and afterwards where a game went wrong.

  Rule: A hint gives its reason

    Scenario Outline: <reason>
      Given a game of <game>
      And the moves "<moves>" have been played
      When I ask for a hint
      Then the hint's reason should say "<reason>"

      Examples:
        | game         | moves       | reason                                |
        | Connect Four | 1 2 1 2 1 2 | Column 1 makes four in a row.         |
        | Connect Four | 1 7 2 7 3   | Column 4 blocks three in a row.       |
        | Connect Four | 2 2 3 3     | Column 4 makes two threats at once.   |
        | tic-tac-toe  | 1           | Position 5 is sure of a draw.         |

    Scenario: The reason follows the advice
      Given a game of Connect Four
      And the moves "1 7 2 7 3" have been played
      When I ask for a hint
      Then the hint should say "Try 4. Column 4 blocks three in a row."

    Scenario: In Wordle, it says how many words can be left
      Given a game of Wordle with the secret word "latch"
      And the word list:
        | batch |
        | catch |
        | latch |
        | match |
      And the other guesses:
        | climb |
      When I ask for a hint
      Then the hint should be "climb"
      And the hint's reason should say "It leaves at most 1 word. 1 less likely word fits too: climb."

  Rule: A review sets each move beside the best

    Before and after are the result for the one who moves, if both sides play their best from there.

    Scenario: Only the centre answers a corner
      Given a game of tic-tac-toe
      When the moves "1 2 5" are played
      Then the review should be:
        | Player | Move | Before | After | Best                         |
        | X      | 1    | drawn  | drawn | 1, 2, 3, 4, 5, 6, 7, 8 or 9  |
        | O      | 2    | drawn  | lost  | 5                            |
        | X      | 5    | won    | won   | 4, 5 or 7                    |

    Scenario: In Connect Four, one step from the centre gives the win away
      Given a game of Connect Four
      When Red plays 3
      Then the review should be:
        | Player | Move | Before | After | Best |
        | R      | 3    | won    | drawn | 4    |

    Scenario: In Wordle, it counts the words left and names the solver's guess
      Given a game of Wordle with the secret word "latch"
      And the word list:
        | batch |
        | catch |
        | latch |
        | match |
      And the other guesses:
        | climb |
      When the moves "batch climb latch" are played
      Then the review should be:
        | Guess | Marks | Solver | Words left           |
        | batch | -GGGG | climb  | 3: catch latch match |
        | climb | YY--- | catch  | 1: latch             |
        | latch | GGGGG | latch  | 1: latch             |
