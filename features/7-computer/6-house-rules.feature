@fine-print
Feature: The computer under house rules

  The computer plays by any house rules. Where it can only search, it does not call itself perfect.

  Rule: It is perfect only at the usual games

    Scenario Outline: With <option> <value>, the best at <game> is <level>
      Given a game of <game>
      And the perfect computer plays as player <seat>
      And the option "<option>" is "<value>"
      Then the computer's level should be "<level>"

      Examples:
        | game         | seat | option  | value | level   |
        | Connect Four | 2    | width   | 7     | perfect |
        | Connect Four | 2    | width   | 8     | hard    |
        | tic-tac-toe  | 2    | height  | 4     | hard    |
        | Wordle       | 1    | chances | 8     | perfect |
        | Wordle       | 1    | length  | 6     | hard    |

  Rule: On any board, every level takes a win and blocks one

    Background:
      Given a game of tic-tac-toe
      And the house rules:
        | width  | 15 |
        | height | 15 |
        | line   | 5  |

    Scenario Outline: The <level> computer wins rather than blocks
      Given the moves "a1 a3 b1 b3 c1 c3 d1 d3" have been played
      When the <level> computer moves
      Then X should have won

      Examples:
        | level  |
        | easy   |
        | medium |
        | hard   |

    Scenario Outline: The <level> computer blocks
      Given the moves "a1 h8 b1 h10 c1 k3 d1" have been played
      When the <level> computer moves
      Then the last move should be 5

      Examples:
        | level  |
        | easy   |
        | medium |
        | hard   |

    Scenario: On the rising diagonal too
      Given the moves "a15 h1 b14 j1 c13 m2 d12" have been played
      When the hard computer moves
      Then position 155 should be O

  Rule: It sees a trap coming

    Scenario: Two threats at once cannot both be met
      Given a game of Connect Four
      And the width is 8
      And the moves "2 2 3 3" have been played
      When I ask for a hint
      Then the hint should be 4

  Rule: Where the line must be exact, it neither makes nor blocks a longer one

    Background:
      Given a game of Connect Four
      And the option "exact" is "yes"

    Scenario Outline: The <level> computer blocks four, and does not make five
      Given the moves "1 7 2 7 4 7 5 1" have been played
      When the <level> computer moves
      Then the last move should be 7

      Examples:
        | level |
        | easy  |
        | hard  |

    Scenario: A hint does not count five as a win
      Given the moves "1 7 2 7 4 7 5 1" have been played
      When I ask for a hint
      Then the hint should say "Try 7. Column 7 blocks three in a row."

  Rule: It guesses words of any length

    Scenario: Six letters
      Given a game of Wordle with the secret word "letter"
      And the length is 6
      When the hard computer plays to the end
      Then the game should be won

    Scenario: A hint counts the words that are left
      Given a game of Wordle with the secret word "ox"
      And the length is 2
      And the word list:
        | ox |
        | on |
        | in |
      And I have guessed "in"
      When I ask for a hint
      Then the hint should say "Try ox. 1 word is still possible."

  Rule: At hangman, it names the word once only one fits

    Scenario: A wrong word is ruled out too
      Given a game of hangman with the secret word "game"
      And the option "whole-word" is "on"
      And the word list:
        | game |
        | gate |
      And I have guessed "gate"
      When the perfect computer moves
      Then the last move should be "game"

  Rule: At Wordle, it guesses from the game's own list

    Scenario: The built-in words, from seed 1
      Given a game of Wordle with the secret word "crane"
      And the seed is 1
      When the easy computer plays to the end
      Then the moves so far should be "debut spree range crane"

    Scenario: No English word is brought in to tell these apart
      Given a game of Wordle with the secret word "pills"
      And the word list:
        | bills |
        | fills |
        | hills |
        | mills |
        | pills |
      When the perfect computer plays to the end
      Then the moves so far should be "bills fills hills mills pills"
