@fine-print
Feature: The daily word

  Everybody who plays on the same calendar date has the same word. The date is the player's own.

  Rule: The word follows from the date, in every release

    Scenario Outline: The built-in list
      Given a game of Wordle
      And the option "date" is "<date>"
      When I guess "<word>"
      Then the game should be won

      Examples:
        | date       | word  |
        | 2026-12-31 | kudos |
        | 2027-01-01 | barge |
        | 2101-03-01 | sheer |

  Rule: Each day takes the next word, and none returns before all have had their day

    Days are counted on the calendar, so leap days count and a change of the clocks does not.

    Scenario Outline: Three words, across a leap day
      Given a game of Wordle
      And the word list:
        | apple |
        | lemon |
        | mango |
      And the option "date" is "<date>"
      When I guess "<word>"
      Then the game should be won

      Examples:
        | date       | word  |
        | 2028-02-28 | mango |
        | 2028-02-29 | apple |
        | 2028-03-01 | lemon |
        | 2028-03-02 | mango |

  Rule: The word is fixed once the game starts

    @room
    Scenario: Midnight passes in mid-game
      Given the room's date is "2026-12-31"
      And I choose "Wordle" and "Play today's word" from the menu
      And Ann joins as a guest
      And Ann has guessed "crane"
      When the room's date is "2027-01-01"
      And Ann guesses "kudos"
      Then the game should be won

  @refusal
  Rule: A date is a day of the calendar, written year first

    Scenario Outline: Other dates
      Given a game of Wordle
      And the option "date" is "<date>"
      Then the game should not start, because "<cause>"

      Examples:
        | date       | cause                |
        | 2027-02-29 | no day 2027-02-29    |
        | 2100-02-29 | no day 2100-02-29    |
        | 2027-04-31 | no day 2027-04-31    |
        | 2027-13-01 | no day 2027-13-01    |
        | 01/02/27   | Write the year first |
