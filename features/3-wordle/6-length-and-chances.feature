@fine-print
Feature: Longer words, and more guesses

  The house rule `length` is how many letters the word has, and `chances` is how many guesses the
  player gets.

  Background:
    Given a game of Wordle

  Rule: Lists of four to seven letters are bundled

    Scenario Outline: A word of <length> letters
      Given the length is <length>
      And the secret word is "<secret>"
      When I guess "<guess>"
      Then the guess should be marked "<marks>"
      And the prompt should say "Guess a <spelt>-letter word"

      Examples:
        | length | spelt | secret  | guess   | marks   |
        | 4      | four  | game    | mage    | YGYG    |
        | 6      | six   | letter  | settle  | -GGGYY  |
        | 7      | seven | balloon | bollard | GYGGY-- |

    Scenario: A guess has the length of the word
      Given the length is 6
      When I guess "crane"
      Then the refusal should say "\"crane\" has 5 letters. Type a word of six letters."

    Scenario: So has a secret
      Given the length is 6
      And the secret word is "crane"
      Then the game should not start, because "must be six letters"

    Scenario: The share grid says how long the word was
      Given the length is 4
      And the secret word is "game"
      When I guess "game"
      Then the share grid should be:
        """
        Wordle 1/6, 4 letters
        🟩🟩🟩🟩
        """

    Scenario: Hard mode holds to the last letter
      Given the length is 7
      And the secret word is "balloon"
      And hard mode is on
      And I have guessed "captain"
      When I guess "banners"
      Then the refusal should say "Hard mode uses every clue. Type a word with N as its seventh letter."

  Rule: With your own list, a word has 2 to 15 letters

    Scenario: Two letters
      Given the length is 2
      And the word list:
        | ox    |
        | on    |
        | crane |
      And the secret word is "ox"
      When I guess "on"
      Then the guess should be marked "G-"

    Scenario: Without a list there is no such game
      Given the length is 8
      Then the game should not start, because "the bundled lists have words of 4 to 7 letters"

  Rule: A player gets 1 to 50 guesses

    Background:
      Given the secret word is "crane"

    Scenario: Two guesses
      Given the option "chances" is "2"
      When the moves "eerie slate" are played
      Then the game should be lost
      And the share grid should be:
        """
        Wordle X/2
        ⬛⬛🟨⬛🟩
        ⬛⬛🟩⬛🟩
        """

    Scenario: A seventh guess
      Given the option "chances" is "8"
      And I have made 6 wrong guesses
      When I guess "crane"
      Then the game should be won
      And I should have 1 chance left
