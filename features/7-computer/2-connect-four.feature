@computer @fine-print
Feature: The computer at Connect Four

  Connect Four is solved: with best play, whoever begins wins. The perfect computer knows how
  every position ends, so it never gives up a game that it can win or draw. The lower levels look
  only a little way ahead, and can be beaten.

  Background:
    Given a game of Connect Four

  Rule: Every level from easy up takes a win, and otherwise blocks one

    Scenario Outline: The <level> computer wins rather than blocks
      Given the moves "1 2 1 2 1 2" have been played
      When the <level> computer moves
      Then Red should have won

      Examples:
        | level   |
        | easy    |
        | medium  |
        | hard    |
        | perfect |

    Scenario: Even the easy computer blocks three in a row
      Given the moves "1 7 2 7 3" have been played
      When the easy computer moves
      Then the last move should be 4

  Rule: From medium up, the computer sets traps

    Scenario: Three with both ends open cannot be stopped
      Given the moves "2 2 3 3" have been played
      When the medium computer moves
      Then the last move should be 4
      When Yellow plays 5
      And the medium computer moves
      Then Red should have won

  Rule: The perfect computer keeps a won game won, and a drawn game drawn

    Scenario Outline: It opens in the centre, the only first move that wins, as <colour>
      Given <colour> goes first
      When the perfect computer moves
      Then the last move should be 4

      Examples:
        | colour |
        | R      |
        | Y      |

    Scenario: It finds the one move that does not lose
      Given the grid:
        | Y | . | . | . | . | R | Y |
        | Y | . | . | . | . | R | Y |
        | R | . | . | . | . | R | R |
        | Y | . | Y | . | R | Y | Y |
        | R | R | Y | Y | R | R | Y |
        | Y | R | R | R | Y | Y | R |
      When the perfect computer moves
      Then the last move should be 4
      When the perfect computer plays to the end
      Then the game should be drawn

  Rule: The perfect computer wins as soon as it can, and fights on when it is lost

    Scenario: Red needs only two more discs, and yellow still blocks one end
      Given the moves "4 4 5 5" have been played
      When the perfect computer plays to the end
      Then the grid should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | Y | . | . |
        | . | Y | R | R | R | R | . |

  Rule: A hint is the move that the perfect computer would play

    Scenario: Asking changes nothing
      Given the moves "2 2 3 3" have been played
      When I ask for a hint
      Then the hint should be 4
      And it should be Red's turn

    Scenario: A finished game has no hint
      Given the moves "7 1 7 2 7 1 7" have been played
      When I ask for a hint
      Then there should be no hint
