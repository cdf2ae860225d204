@computer @fine-print
Feature: The computer at Wordle

  The computer can give you a hint or do the guessing itself. It knows the word
  list and the colours on the board, as you do, and never the secret.

  Background:
    Given a game of Wordle with the secret word "match"
    And the word list:
      | batch |
      | catch |
      | latch |
      | match |
      | patch |
    And the other guesses:
      | climb |
      | torch |

  Rule: A hint names a guess and counts the words still possible

    Scenario: The best guess need not be a possible answer
      One guess of CLIMB tells all five words apart.

      When I ask for a hint
      Then the hint should say "Try climb. 5 words are still possible."

    Scenario: A hint costs nothing
      When I ask for a hint
      Then I should have 6 chances left

    Scenario: One word is left
      Given the moves "climb" have been played
      When I ask for a hint
      Then the hint should say "Try match. 1 word is still possible."

    Scenario: A finished game needs no hint
      Given the moves "match" have been played
      When I ask for a hint
      Then there should be no hint

  Rule: A hint obeys hard mode

    Scenario: Without hard mode it may drop the greens
      Given the moves "patch" have been played
      When I ask for a hint
      Then the hint should be "climb"

    Scenario: In hard mode it keeps them
      Given hard mode is on
      And the moves "patch" have been played
      When I ask for a hint
      Then the hint should be "batch"
      And the hint should count 4 possible words

  Rule: The last guess goes to a word that can win

    Scenario: It is too late to ask questions
      Given the moves "torch torch torch torch torch" have been played
      When I ask for a hint
      Then the hint should be "batch"

  Rule: A hint admits it when the host's word is not in the list

    Scenario: Every listed word has been ruled out
      Given the option "secret" is "watch"
      And the moves "climb patch" have been played
      When I ask for a hint
      Then the hint should say "Try torch. No word in the list fits."

    Scenario: Words that fit are not counted while the secret is no accepted word
      Given the option "secret" is "watch"
      When I ask for a hint
      Then the hint should say "Try climb."

  Rule: A word that somebody has set may be any accepted word, so a hint names those too

    Scenario: One answer fits, and so does another word
      Given the other guesses:
        | climb |
        | mutch |
      And the moves "climb" have been played
      When I ask for a hint
      Then the hint should count 1 possible word
      And the hint's reason should say "It leaves at most 1 word. 1 less likely word fits too: mutch."

    Scenario: Only when no other word fits is it that word
      Given the option "secret" is "torch"
      And the moves "climb patch" have been played
      When I ask for a hint
      Then the hint should say "Try torch. 1 word is still possible. It is that word."

    Scenario: A word that the game has drawn is one of its answers, also after a save
      Given a game of Wordle
      And the seed is 1
      And the word list:
        | match |
      And the other guesses:
        | torch |
      When the game is saved and loaded
      And I ask for a hint
      Then the hint's reason should say "It is that word."

  Rule: Of guesses that are equally good, a hint takes one that people know

    Scenario: CLEPT and CLUMP both tell four words apart
      Given the other guesses:
        | clept |
        | clump |
      And the moves "batch" have been played
      When I ask for a hint
      Then the hint should be "clump"

  Rule: Every level takes a sure win

    Scenario Outline: The <level> computer plays the only word that fits
      Given the moves "climb" have been played
      When the <level> computer moves
      Then the game should be won

      Examples:
        | level   |
        | easy    |
        | medium  |
        | hard    |
        | perfect |

  Rule: The top two levels will spend a guess on a question

    Scenario Outline: The <level> computer needs two guesses for any of the five words
      When the <level> computer plays to the end
      Then the moves so far should be "climb match"

      Examples:
        | level   |
        | hard    |
        | perfect |
