@fine-print
Feature: House rules

  A game's options are its **house rules**. Each game's chapter has its own, and the glossary
  lists them all. This page has what goes for all of them.

  Rule: A value may be written as people write it

    Scenario Outline: A flag is on
      Given a game of hangman with the secret word "game"
      And the option "whole-word" is "<on>"
      Then the prompt should say "Guess a letter or the word"

      Examples:
        | on   |
        | on   |
        | Yes  |
        | TRUE |

    Scenario Outline: A flag is off
      Given a game of hangman with the secret word "game"
      And the option "whole-word" is "<off>"
      Then the prompt should say "Guess a letter"

      Examples:
        | off   |
        | off   |
        | No    |
        | false |

  Rule: A value that cannot be used stops the game from starting, and the message says why

    @refusal
    Scenario Outline: <option> cannot be <value> in <game>
      Given a game of <game>
      And the option "<option>" is "<value>"
      Then the game should not start, because "<cause>"

      Examples:
        | game         | option  | value | cause                                |
        | tic-tac-toe  | width   | 2     | 2 is not between 3 and 15            |
        | Connect Four | height  | 16    | 16 is not between 3 and 15           |
        | Connect Four | width   | wide  | is not a whole number                |
        | Wordle       | chances | 51    | 51 is not between 1 and 50           |
        | Wordle       | hard    | maybe | is not on or off                     |
        | hangman      | chances | 0     | at least one chance                  |
        | hangman      | chances | -1    | at least one chance                  |
        | Connect Four | length  | 5     | a number for width, height or line   |

    @refusal
    Scenario: More chances than can be counted
      Given a game of hangman
      And the option "chances" is "99999999999999999999"
      Then the game should not start, because "is too many"

    @refusal
    Scenario: A grid of another size names the options that would allow it
      Given a game of tic-tac-toe
      And the option "grid" is "..../..../...."
      Then the game should not start, because 'For another size, set the options "width" and "height".'

  Rule: House rules last

    Background:
      Given a game of Connect Four
      And the house rules:
        | width  | 9 |
        | height | 6 |
        | line   | 5 |

    Scenario: Through a save
      Given the moves "9 1 9 1 9 1 9 1" have been played
      When the game is saved and loaded
      And Red plays 9
      Then Red should have won

    Scenario: Into the next game
      Given the moves "9" have been played
      When I restart the game
      Then the prompt should say "Choose a column, 1 to 9"

  Rule: Help tells the rules, who made the game, and what is different this time

    Scenario: Only what differs from the usual game is listed
      Given a game of Connect Four
      And the house rules:
        | width  | 8 |
        | height | 6 |
      Then the help should mention "Four of your discs in a line win"
      And the help should mention "The game is by Howard Wexler and Ned Strongin. This match differs by its house rules: width 8."

    Scenario: The secret is no house rule
      Given a game of Wordle with the secret word "crane"
      And hard mode is on
      Then the help should mention "The game is by Josh Wardle. This match differs by its house rules: hard mode."
