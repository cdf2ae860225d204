@fine-print
Feature: Typing a move

  A move is typed text: a position, a column, a word or a letter. The game reads it as a person
  would.

  Rule: Surrounding spaces and a carriage return do not matter

    Scenario Outline: A number with space around it
      Given a game of tic-tac-toe
      When X plays "<typed>"
      Then the grid should be:
        | . | . | . |
        | . | X | . |
        | . | . | . |

      Examples:
        | typed    |
        | 5        |
        | \\t5 \\r |

    Scenario: A word with space around it
      Given a game of Wordle with the secret word "crane"
      When I guess "  crane  "
      Then the game should be won

  Rule: Letter case does not matter

    Scenario: A word in mixed case
      Given a game of Wordle with the secret word "CRANE"
      When I guess "cRaTe"
      Then the last move should be "crate"
      And the guess should be marked "GGG-G"

    Scenario: A capital letter
      Given a game of hangman with the secret word "game"
      When I guess "M"
      Then the word should read "_ _ m _"

  Rule: Full-width characters count as the usual ones

    Keyboards for Chinese, Japanese and Korean often type them.

    Scenario: A full-width digit
      Given a game of tic-tac-toe
      When X plays "３"
      Then the grid should be:
        | . | . | X |
        | . | . | . |
        | . | . | . |

    Scenario: Full-width letters
      Given a game of Wordle with the secret word "crane"
      When I guess "ＣＲＡＮＥ"
      Then the game should be won

  Rule: A game answers to its other names

    Scenario Outline: In a scenario, as in a command or a request
      Given a game of <name>
      Then the prompt should say "<prompt>"

      Examples:
        | name                | prompt                    |
        | connect4            | Choose a column, 1 to 7   |
        | noughts-and-crosses | Choose a position, 1 to 9 |

    @room
    Scenario: In the games room
      When I choose "connect4" and "Rules" from the menu
      Then the room should say "Four of your discs in a line win"

  @refusal
  Rule: Typing nothing is refused, with a word on what to type

    Scenario Outline: Only a space
      Given a game of <game>
      When I play " "
      Then the move should be refused as "empty"
      And the refusal should say "You typed nothing. <advice>"

      Examples:
        | game         | advice                              |
        | tic-tac-toe  | Choose 1, 2, 3, 4, 5, 6, 7, 8 or 9. |
        | Connect Four | Choose 1, 2, 3, 4, 5, 6 or 7.       |
        | Wordle       | Type a word of five letters.        |
        | hangman      | Type one letter.                    |

  @refusal
  Rule: A refusal repeats what was typed only as harmless text

    Scenario: A control character is spelled out
      Given a game of tic-tac-toe
      When X plays "a\tb"
      Then the refusal should say "\"a\\tb\" is not a whole number. Choose 1, 2, 3, 4, 5, 6, 7, 8 or 9."

    Scenario: Long text is cut short
      Given a game of hangman
      When I guess "pneumonoultramicroscopicsilicovolcanoconiosis"
      Then the refusal should say "\"pneumonoultramicroscopicsilicovolcanocon…\" is more than one letter. Type one letter."
