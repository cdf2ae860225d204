Feature: Marking a guess

  Rule: A letter is green in its place, yellow if it is elsewhere, and otherwise gray

    Scenario: One of each
      Given a game of Wordle with the secret word "crane"
      When I guess "cabin"
      Then the guess should be marked "GY--Y"

    @fine-print
    Scenario: Each guess takes the next row
      Given a game of Wordle with the secret word "crane"
      When the moves "cabin crate" are played
      Then the last move should have filled:
        | . | . | . | . | . |
        | C | R | A | T | E |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
      And there should be no winning line

  Rule: Greens are settled first

    Each letter of the secret colours one tile at most, which matters for a double letter, or any
    repeated letter.

    Scenario: The last E of EERIE uses up the only E of CRANE
      Given a game of Wordle with the secret word "crane"
      When I guess "eerie"
      Then the guess should be marked "--Y-G"

    @fine-print
    Scenario: Two greens leave nothing for the Es before them
      Given a game of Wordle with the secret word "those"
      When I guess "geese"
      Then the guess should be marked "---GG"

  Rule: Yellows go left to right, no more than the secret has left

    Scenario Outline: A repeated letter: two Es against one, and against two
      Given a game of Wordle with the secret word "<secret>"
      When I guess "speed"
      Then the guess should be marked "<marks>"

      Examples:
        | secret | marks |
        | abide  | --Y-Y |
        | erase  | Y-YY- |

  @fine-print
  Rule: A key shows the best colour that its letter has had

    Scenario: Yellow beats gray within one guess
      Given a game of Wordle with the secret word "abide"
      When I guess "speed"
      Then the key "e" should be yellow
      And the key "s" should be gray
      And the key "a" should be unused

    Scenario: A green key stays green
      Given a game of Wordle with the secret word "abide"
      When the moves "crane speed" are played
      Then the key "e" should be green

    Scenario: Every key can be used again
      Given a game of Wordle with the secret word "abide"
      When the moves "crane speed" are played
      Then the disabled keys should be ""
