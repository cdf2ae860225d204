@fine-print
Feature: Guessing the whole word

  With the house rule `whole-word`, a player who thinks they know the word may say it at once.

  Background:
    Given a game of hangman
    And the option "whole-word" is "on"

  Rule: The right word wins

    Scenario: After one letter
      Given the secret word is "game"
      And I have guessed "a"
      When I guess "GAME"
      Then the game should be won
      And the word should read "g a m e"
      And the last move should have filled:
        | g | a | m | e |

    Scenario Outline: Accents and spaces matter no more than they do for a letter
      Given the secret word is "<secret>"
      When I guess "<guess>"
      Then the game should be won

      Examples:
        | secret    | guess     |
        | café      | cafe      |
        | ice cream | ice cream |
        | ice cream | icecream  |

    Scenario: A sign of the word's own language can be typed
      Given the secret word is "col·legi"
      And the option "language" is "ca"
      When I guess "col·legi"
      Then the game should be won

  Rule: One letter is still a letter

    Scenario: É has no key
      Given the secret word is "café"
      When I guess "é"
      Then the move should be refused as "not-a-letter"

  Rule: A wrong word is one miss, and reveals nothing

    Background:
      Given the secret word is "game"

    Scenario Outline: <guess> is wrong
      When I guess "<guess>"
      Then the word should read "_ _ _ _"
      And the misses should be "<guess>"
      And I should have 3 chances left

      Examples:
        | guess |
        | gate  |
        | games |
        | yo-yo |

    Scenario: It can be the last miss
      Given I am allowed 1 chance
      When I guess "gate"
      Then the game should be lost

    Scenario: The same word again costs nothing
      Given I have guessed "gate"
      When I guess "gate"
      Then the refusal should say "You have already tried \"gate\". Choose another word."
      And I should have 3 chances left

    Scenario: Nor does one that the keyboard cannot spell
      When I guess "g4me"
      Then the refusal should say "\"4\" is not a letter of this game. Type one letter, or the word."

    Scenario: A save remembers it
      Given I have guessed "gate"
      When the game is saved and loaded
      Then the misses should be "gate"
