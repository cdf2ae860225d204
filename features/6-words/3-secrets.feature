@fine-print
Feature: The secret word

  Rule: A secret is drawn from the list

    A seed fixes the draw, and gives the same word in every release.

    Scenario Outline: Two seeds, two words
      Given a game of Wordle
      And the seed is <seed>
      When I guess "<word>"
      Then the game should be won

      Examples:
        | seed | word  |
        | 1    | prism |
        | 2    | speed |

    Scenario: Hangman has a list of its own
      Given a game of hangman
      And the seed is 1
      And I am allowed 1 chance
      When I guess "z"
      Then the answer should be shown as "parentheses"

  Rule: The host can set the secret

    Scenario: The host's word comes before the daily word
      Given a game of Wordle with the secret word "crane"
      And the option "date" is "2027-01-01"
      When I guess "crane"
      Then the game should be won

    @refusal
    Scenario Outline: A secret must be a word
      Given a game of <game> with the secret word "<secret>"
      Then the game should not start, because "<cause>"

      Examples:
        | game    | secret | cause                |
        | Wordle  | banana | must be five letters |
        | Wordle  | x-ray  | must be five letters |
        | hangman | r2d2   | no sign but a space  |

    Scenario: A phrase can be 64 characters long
      Given a game of hangman with the secret word "the quick brown fox jumps over the lazy dog and runs back indoor"
      Then I should have 52 chances left

    @refusal
    Scenario: It cannot be 65
      Given a game of hangman with the secret word "the quick brown fox jumps over the lazy dog and runs back indoors"
      Then the game should not start, because "A word is 1 to 64 letters"

  Rule: Until the game ends, nothing gives the secret away

    Scenario Outline: Not after a guess, nor after a refusal
      Given a game of <game> with the secret word "crane"
      And the moves "<guess>" have been played
      When I guess "?"
      Then nothing should give away "crane"

      Examples:
        | game    | guess |
        | Wordle  | crate |
        | hangman | a     |

    Scenario: A host's word from outside the list is not offered as a move
      Given a game of Wordle with the secret word "mango"
      And the word list:
        | apple |
        | lemon |
      Then the legal moves should be "apple lemon"
