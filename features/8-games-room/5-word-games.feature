@room @fine-print
Feature: Playing a word game in the room

  Wordle and hangman are for one player.

  Rule: Wordle ends with a grid to share

    Scenario: A win in two
      Given the room's secret word is "crane"
      And I choose "Wordle" and "Play" from the menu
      And Ann joins as a guest
      When Ann guesses "eerie" and "crane"
      Then the room should say "Wordle 2/6"
      And the room should say "🟩🟩🟩🟩🟩"

    Scenario: "clear" is a guess like any other
      Given the room's secret word is "clear"
      And I choose "Wordle" and "Play" from the menu
      And Ann joins as a guest
      When I type "clear"
      Then the room should say "Ann won!"

  Rule: Hard mode is switched on in Wordle's menu

    Scenario: A guess that ignores a clue
      Given the room's secret word is "erase"
      When I choose "Wordle" and "Hard mode" from the menu
      Then the room should say "Hard mode: on"
      When I choose "Play" from the menu
      And Ann joins as a guest
      And Ann guesses "speed"
      And Ann guesses "crest"
      Then the move should be refused as "hard-mode"

  Rule: Today's word goes by the date, and counts once

    Scenario: Playing it twice
      Given the room's date is "2027-01-31"
      And the room's secret word is "crane"
      And I choose "Wordle" and "Play today's word" from the menu
      When Ann signs up
      Then the room should say "The word of 2027-01-31"
      When Ann guesses "crane"
      And I choose "Main menu", "Wordle", "Play today's word" and "I am Ann" from the menu
      And Ann guesses "crane"
      And I choose "Statistics" from the menu
      Then the room should show:
        """
        Played Won Drawn Lost Streak Best
        Wordle      1   1     0    0      1    1
        """

    Scenario: It cannot be cleared, which would bring another word
      Given I choose "Hangman" and "Play today's word" from the menu
      And Ann joins as a guest
      And Ann has guessed "e"
      When I type "clear"
      Then the room should say "A day's word cannot be cleared. Finish it, or resign."

  Rule: Today's word is one game, until it is finished

    Background:
      Given the room's secret word is "crane"
      And I choose "Wordle" and "Play today's word" from the menu

    Scenario Outline: Ann <arrives>, leaves it, and comes back
      Given Ann <arrives>
      And the moves "eerie salet" have been played
      And I type "menu"
      When I choose "Wordle", "Play today's word" and "I am Ann" from the menu
      Then the room should say "Here is the game as you left it."
      And I should have 4 chances left

      Examples:
        | arrives          |
        | signs up         |
        | joins as a guest |

    Scenario: Another guest has a game of their own
      Given Ann joins as a guest
      And Ann has guessed "eerie"
      And I type "menu"
      When I choose "Wordle" and "Play today's word" from the menu
      And Bob joins as a guest
      Then I should have 6 chances left

    Scenario: It cannot be thrown away, which would bring new guesses
      Given Ann signs up
      And Ann has guessed "eerie"
      And I type "menu"
      And I choose "Carry on with a game" and "Throw one away" from the menu
      When I type "1"
      Then the room should say "A day's word cannot be thrown away. Finish it, or resign."

  Rule: Hangman shows the misses, the letters left and a clock

    Background:
      Given the room's secret word is "game"
      And I choose "Hangman" and "Play" from the menu
      And Ann joins as a guest
      And Ann has guessed "m"

    Scenario: After a miss
      When 65 seconds pass
      And Ann guesses "z"
      Then the room should show:
        """
        _ _ m _
        Misses: z
        Chances left: 3
        Letters left: a b c d e f g h i j k l n o p q r s t u v w x y
        Time: 1:05
        """

    Scenario: Clear starts afresh with another word
      When 65 seconds pass
      And I type "clear"
      Then the room should show:
        """
        Letters left: a b c d e f g h i j k l m n o p q r s t u v w x y z
        Time: 0:00
        """
