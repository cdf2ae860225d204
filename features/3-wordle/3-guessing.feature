Feature: What counts as a guess

  Background:
    Given a game of Wordle with the secret word "crane"

  @refusal
  Rule: A guess is a word of five letters from the list, and anything else costs nothing

    Scenario: Five letters, but no word
      When I guess "abcde"
      Then the move should be refused as "not-a-word"
      And I should have 6 chances left

  @refusal @fine-print
  Rule: The checks are: length, letters, word list, then hard mode

    Scenario Outline: The first fault is the one named
      Given hard mode is on
      And the moves "crate" have been played
      When I guess "<guess>"
      Then the move should be refused as "<code>"
      And I should have 5 chances left

      Examples:
        | guess | code         |
        | z1z   | wrong-length |
        | z1zzz | not-a-letter |
        | zzzzz | not-a-word   |
        | speed | hard-mode    |

    Scenario Outline: Each refusal says what to type
      When I guess "<guess>"
      Then the refusal should say '<message>'

      Examples:
        | guess  | message                                                        |
        | a      | "a" has 1 letter. Type a word of five letters.                 |
        | cranes | "cranes" has 6 letters. Type a word of five letters.           |
        | cräne  | "ä" is not a letter of this game. Type a word of five letters. |
        | zzzzz  | "zzzzz" is not in the word list. Try another word.             |

  @fine-print
  Rule: The host's secret is always a valid guess

    Scenario Outline: Even one that the list does not have
      Given a game of Wordle with the secret word "<secret>"
      When I guess "<secret>"
      Then the game should be won

      Examples:
        | secret |
        | zorbo  |
        | bären  |

  @fine-print
  Rule: Repeating a guess is allowed, and costs a turn

    Scenario: The same word twice
      Given the moves "speed" have been played
      When I guess "speed"
      Then the move should be accepted
      And I should have 4 chances left
