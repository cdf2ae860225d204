Feature: Guesses

  Scenario: Expects the wrong marks
    Given a game of Wordle with the secret word "crane"
    When I play "eerie"
    Then the guess should be marked "Y-Y-G"

  Scenario: Has an undefined step
    When I gess "crane"
    Then the game should be won

  Scenario: Checks nothing
    Given a game of hangman

  Scenario: Passes with a doc string
    Given a game of Wordle with the secret word "crane"
    When I play "crane"
    Then the share grid should be:
      """
      Wordle 1/6
      🟩🟩🟩🟩🟩
      """

  @wip
  Scenario: Put aside
    Then the game should be won
