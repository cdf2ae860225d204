Feature: Guessing a letter

  Background:
    Given a game of hangman

  Rule: The word shows as blanks

    Scenario: Four letters, four blanks
      Given the secret word is "game"
      Then the word should read "_ _ _ _"
      And the prompt should say "Guess a letter"

  Rule: A right letter fills every place where it stands

    Scenario: Three places
      Given the secret word is "banana"
      And I have guessed "b"
      When I guess "a"
      Then the word should read "b a _ a _ a"

    @fine-print
    Scenario: One place
      Given the secret word is "game"
      When I guess "m"
      Then the word should read "_ _ m _"
      And the key "m" should be green
      And I should have 4 chances left

    @fine-print
    Scenario: Every place that a letter filled is picked out
      Given the secret word is "banana"
      When the moves "b a" are played
      Then the last move should have filled:
        | . | A | . | A | . | A |

  Rule: A wrong letter is listed under the blanks, in the order guessed

    @picture
    Scenario: Z, then X
      Given the secret word is "game"
      When the moves "z m x" are played
      Then the misses should be "z x"
      And the key "z" should be gray
      And I should have 2 chances left

  @refusal
  Rule: A letter can be chosen only once

    Scenario Outline: A repeat costs nothing
      Given the secret word is "game"
      And the moves "m z" have been played
      When I guess "<letter>"
      Then the move should be refused as "already-guessed"
      And the refusal should say 'You have already tried "<letter>". Choose another letter.'
      And I should lose no chances

      Examples:
        | letter |
        | m      |
        | z      |

    @fine-print
    Scenario: Its key is disabled
      Given the secret word is "game"
      When the moves "m z" are played
      Then the disabled keys should be "m z"
      And the legal moves should be "a b c d e f g h i j k l n o p q r s t u v w x y"

  @refusal @fine-print
  Rule: Anything but one letter is refused at no cost

    Scenario Outline: Not one letter
      Given the secret word is "game"
      When I guess "<typed>"
      Then the move should be refused as "<code>"
      And I should have 4 chances left

      Examples:
        | typed | code         |
        | 7     | not-a-letter |
        | -     | not-a-letter |
        | ga    | wrong-length |
