@room @fine-print
Feature: Playing a word game in the room

  Wordle and hangman are for one player.

  Rule: Wordle ends with a grid to share

    Scenario: A win in two
      Given the room's secret word is "crane"
      And I have typed each of "Wordle, play, play as a guest, Ann, eerie"
      When I type "crane"
      Then the room should say "Wordle 2/6"
      And the room should say "🟩🟩🟩🟩🟩"

    Scenario: "clear" is a guess like any other
      Given the room's secret word is "clear"
      When I type each of "Wordle, play, play as a guest, Ann, clear"
      Then the room should say "Ann won!"

  Rule: Hard mode is switched on in Wordle's menu

    Scenario: A guess that ignores a clue
      Given the room's secret word is "erase"
      When I type each of "Wordle, hard mode"
      Then the room should say "Hard mode: on"
      When I type each of "play, play as a guest, Ann, speed, crest, erase"
      Then the room should say "Wordle 2/6*"

  Rule: Today's word goes by the date, and counts once

    Scenario: Playing it twice
      Given the room's date is "2027-01-31"
      And the room's secret word is "crane"
      When I type each of "Wordle, play today's word, n, Ann, ann@example.org, crane"
      Then the room should say "The word of 2027-01-31"
      When I type each of "main menu, Wordle, play today's word, I am Ann, crane, statistics"
      Then the room should show:
        """
        Played Won Drawn Lost Streak Best
        Wordle      1   1     0    0      1    1
        """

    Scenario: It cannot be cleared, which would bring another word
      Given I have typed each of "hangman, play today's word, play as a guest, Ann, e"
      When I type "clear"
      Then the room should say "A day's word cannot be cleared. Finish it, or resign."

  Rule: Today's word is one game, until it is finished

    Scenario Outline: <who> leaves it, and then eight other games
      Given the room's secret word is "crane"
      And I have typed each of "Wordle, play today's word, <arrives>, eerie, salet, menu"
      And I have typed each of "hangman, play, I am Ann, c, menu, hangman, play, I am Ann, c, menu"
      And I have typed each of "hangman, play, I am Ann, c, menu, hangman, play, I am Ann, c, menu"
      And I have typed each of "hangman, play, I am Ann, c, menu, hangman, play, I am Ann, c, menu"
      And I have typed each of "hangman, play, I am Ann, c, menu, hangman, play, I am Ann, c, menu"
      When I type each of "Wordle, play today's word, I am Ann"
      Then the room should say "Here is the game as you left it."
      And I should have 4 chances left

      Examples:
        | who      | arrives                 |
        | A member | n, Ann, ann@example.org |
        | A guest  | play as a guest, Ann    |

    Scenario: Another guest has a game of their own
      Given the room's secret word is "crane"
      And I have typed each of "Wordle, play today's word, play as a guest, Ann, eerie, menu"
      When I type each of "Wordle, play today's word, play as a guest, Bob"
      Then I should have 6 chances left

    Scenario: It cannot be thrown away, which would bring new guesses
      Given the room's secret word is "crane"
      And I have typed each of "Wordle, play today's word, n, Ann, ann@example.org, eerie, salet, menu"
      When I type each of "carry on with a game, throw one away, 1"
      Then the room should say "A day's word cannot be thrown away. Finish it, or resign."
      When I type each of "back, Wordle, play today's word, I am Ann"
      Then I should have 4 chances left

  Rule: Hangman shows the misses, the letters left and a clock

    Background:
      Given the room's secret word is "game"
      And I have typed each of "hangman, play, play as a guest, Ann, m"

    Scenario: After a miss
      When 65 seconds pass in the room
      And I type "z"
      Then the room should show:
        """
        _ _ m _
        Misses: z
        Chances left: 3
        Letters left: a b c d e f g h i j k l n o p q r s t u v w x y
        Time: 1:05
        """

    Scenario: Clear starts afresh with another word
      When 65 seconds pass in the room
      And I type "clear"
      Then the room should show:
        """
        Letters left: a b c d e f g h i j k l m n o p q r s t u v w x y z
        Time: 0:00
        """
