@fine-print
Feature: Frames of other sizes

  The house rules `width` and `height`, 3 to 15, set the frame. `line` is how many in a row win, from
  3 to the longer side.

  Background:
    Given a game of Connect Four

  Rule: Discs fall and stack as they always do

    Background:
      Given the house rules:
        | width  | 8 |
        | height | 7 |

    Scenario: There is an eighth column, and it holds seven discs
      When the moves "8 8 8 8 8 8 8 1" are played
      Then the grid should be:
        | . | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | . | Y |
        | . | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | . | Y |
        | . | . | . | . | . | . | . | R |
        | . | . | . | . | . | . | . | Y |
        | Y | . | . | . | . | . | . | R |

    Scenario: It takes no more
      Given column 8 is full
      When Yellow plays 8
      Then the refusal should say "Column 8 is full. Choose 1, 2, 3, 4, 5, 6 or 7."

    Scenario: There is no ninth
      When Red plays 9
      Then the move should be refused as "out-of-range"

  Rule: A line of the chosen length wins

    Background:
      Given the house rules:
        | width  | 9 |
        | height | 6 |
        | line   | 5 |

    Scenario: Four are not enough
      When the moves "5 5 6 6 7 7 8" are played
      Then the game should be in play
      And the caption should say "5 in a row win."

    Scenario: Five are
      Given the grid:
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | Y | Y | Y | Y | . |
        | . | . | . | . | R | R | R | R | . |
      When Red plays 9
      Then Red should have won
      And the winning line should be:
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . | . | . |
        | . | . | . | . | R | R | R | R | R |

  Rule: With the house rule `exact`, a longer line does not win

    Background:
      Given the option "exact" is "yes"

    Scenario: Five discs are one too many
      When the moves "1 1 2 2 4 4 5 5 3" are played
      Then it should be Yellow's turn

    Scenario: Four still win
      When the moves "1 1 2 2 4 4 3" are played
      Then Red should have won

  Rule: A starting grid must be one that discs could have made

    Background:
      Given the house rules:
        | width  | 4 |
        | height | 3 |
        | line   | 3 |

    Scenario: Any cell of an open column plays that column
      Given the grid:
        | Y | . | . | . |
        | R | . | . | . |
        | R | Y | . | . |
      Then choosing each cell should play:
        | . | 2 | 3 | 4 |
        | . | 2 | 3 | 4 |
        | . | 2 | 3 | 4 |

    Scenario: It can show a finished game
      Given the grid:
        | . | . | . | . |
        | Y | Y | . | . |
        | R | R | R | . |
      Then Red should have won

    Scenario: No disc floats
      Then this grid should be impossible, because "a disc floats in column 4":
        | . | . | . | . |
        | . | . | . | Y |
        | R | . | . | . |

    Scenario: The winning disc is the top of its column
      Then this grid should be impossible, because "play went on after a win":
        | . | . | . | . |
        | Y | R | Y | . |
        | R | R | R | Y |
