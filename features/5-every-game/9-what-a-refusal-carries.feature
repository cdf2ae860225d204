@refusal @fine-print
Feature: What a refusal carries

  A refusal's sentence is English, and its wording may change. So it also carries its facts as
  **fields**, whose names stay, for a program that says it in its own words or language.

  Rule: On a board, it carries the legal moves

    Scenario: A taken position
      Given a game of tic-tac-toe
      And the moves "1 2 3" have been played
      When O plays 2
      Then the refusal should carry:
        | position | 2           |
        | legal    | 4 5 6 7 8 9 |

    Scenario: A full column
      Given a game of Connect Four
      And column 4 is full
      When Red plays 4
      Then the refusal should carry:
        | column | 4           |
        | legal  | 1 2 3 5 6 7 |

    Scenario: A number out of range
      Given a game of Connect Four
      When Red plays 8
      Then the refusal should carry:
        | input | 8             |
        | min   | 1             |
        | max   | 7             |
        | legal | 1 2 3 4 5 6 7 |

    Scenario: No number at all
      Given a game of tic-tac-toe
      When X plays "five"
      Then the refusal should carry:
        | input | five              |
        | legal | 1 2 3 4 5 6 7 8 9 |

  Rule: In hard mode, it carries the clue that was dropped

    Background:
      Given a game of Wordle with the secret word "crane"
      And hard mode is on
      And I have guessed "eerie"

    Scenario: A green letter has moved
      When I guess "react"
      Then the refusal should carry:
        | letter | e |
        | place  | 5 |

    Scenario: A yellow letter is missing
      When I guess "slate"
      Then the refusal should carry:
        | letter | r |
        | count  | 1 |

  Rule: In a word game, it carries what was wrong with the text

    Scenario: Too few letters
      Given a game of Wordle
      When I guess "cat"
      Then the refusal should carry:
        | input    | cat |
        | length   | 3   |
        | expected | 5   |

    Scenario: Not a word
      Given a game of Wordle
      When I guess "qqqqq"
      Then the refusal should carry:
        | input | qqqqq |

    Scenario: An accent that the keyboard does not have
      Given a game of hangman with the secret word "game"
      When I guess "é"
      Then the refusal should carry:
        | input   | é |
        | letter  | é |
        | instead | e |

    Scenario: A letter for the second time
      Given a game of hangman with the secret word "game"
      And I have guessed "z"
      When I guess "z"
      Then the refusal should carry:
        | input | z |

  Rule: The match's own refusals carry theirs

    Scenario: Out of turn
      Given a game of tic-tac-toe between "Jim" and "Bob"
      When Bob plays 5
      Then the refusal should carry:
        | player | Jim |
        | seat   | 0   |

    Scenario: Nothing to undo
      Given a game of tic-tac-toe
      When I undo
      Then the refusal should carry:
        | reason | no-move |
