@computer @fine-print
Feature: The computer at hangman

  The computer can give you a hint or choose the letters itself. It knows the
  word list, the blanks and the misses, as you do, and never the secret.

  Background:
    Given a game of hangman with the secret word "game"
    And the word list:
      | game   |
      | gate   |
      | gaze   |
      | lake   |
      | gaga   |
      | mast   |
      | garden |

  Rule: A hint names a letter and counts the words still possible

    Scenario: Only words of the right length count
      When I ask for a hint
      Then the hint should say "Try a. 6 words are still possible."

    Scenario: A right letter stands only where it is shown
      GAGA would have shown a second A.

      Given the moves "a" have been played
      When I ask for a hint
      Then the hint should count 5 possible words

    Scenario: A miss rules out every word that has the letter
      Given the moves "t" have been played
      When I ask for a hint
      Then the hint should count 4 possible words

    Scenario: A hint costs nothing
      When I ask for a hint
      Then I should have 4 chances left
      And the word should read "_ _ _ _"

    Scenario: A finished game needs no hint
      Given the moves "g a m e" have been played
      When I ask for a hint
      Then there should be no hint

  Rule: When the host's word is not in the list, a hint goes by the commonest letter

    Scenario: No listed word has three letters
      Given the option "secret" is "ago"
      When I ask for a hint
      Then the hint should say "Try a. No word in the list fits."

    Scenario: Words that fit are not counted, since the secret is none of them
      Given the option "secret" is "gale"
      When I ask for a hint
      Then the hint should say "Try a."

  Rule: Every level takes a sure win

    Scenario Outline: The <level> computer fills the last blank of the only word that fits
      Given the moves "g a e t z" have been played
      When the <level> computer moves
      Then the game should be won

      Examples:
        | level   |
        | easy    |
        | medium  |
        | hard    |
        | perfect |
