Feature: Marking a guess

  Rule: A letter is green in its place, yellow if it is elsewhere, and otherwise gray

    Scenario: One of each
      Given a game of Wordle with the secret word "crane"
      When I play "cabin"
      Then the guess should be marked "GY--Y"

    Scenario: Each guess takes the next row
      Given a game of Wordle with the secret word "crane"
      When the moves "cabin crate" have been played
      Then the last move should have filled:
        | . | . | . | . | . |
        | C | R | A | T | E |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
      And the winning line should be:
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |

  Rule: Greens are settled first

    Scenario Outline: A green uses up its letter
      Given a game of Wordle with the secret word "<secret>"
      When I play "<guess>"
      Then the guess should be marked "<marks>"

      Examples:
        | secret | guess | marks |
        | crane  | eerie | --Y-G |
        | those  | geese | ---GG |

  Rule: Yellows go left to right, no more than the secret has left

    Scenario Outline: Two Es against one, and against two
      Given a game of Wordle with the secret word "<secret>"
      When I play "speed"
      Then the guess should be marked "<marks>"

      Examples:
        | secret | marks |
        | abide  | --Y-Y |
        | erase  | Y-YY- |

  Rule: A key shows the best colour that its letter has had

    Scenario: Yellow beats gray within one guess
      Given a game of Wordle with the secret word "abide"
      When I play "speed"
      Then the key "e" should be yellow
      And the key "s" should be gray
      And the key "a" should be unused

    Scenario: A green key stays green
      Given a game of Wordle with the secret word "abide"
      When the moves "crane speed" have been played
      Then the key "e" should be green
      And the disabled keys should be ""
