Feature: Winning and losing

  Background:
    Given a game of Wordle with the secret word "crane"

  Rule: There are six guesses, and the sixth can still win

    @picture
    Scenario: Right at the last
      Given the moves "speed abide those geese crate" have been played
      Then I should have 1 chance left
      When I guess "crane"
      Then the game should be won

    @fine-print
    Scenario: A new game
      Then I should have 6 chances left
      And the prompt should say "Guess a five-letter word"

    @fine-print
    Scenario: The winning guess is picked out
      When the moves "speed abide those geese crate crane" are played
      Then the winning line should be:
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | . | . | . | . | . |
        | C | R | A | N | E |

  Rule: A loss shows the secret

    Scenario: Six wrong guesses
      When the moves "speed abide those geese crate crave" are played
      Then the game should be lost
      And the answer should be shown as "crane"
      And the game should say 'You lost. The answer was "crane".'

  @refusal @fine-print
  Rule: A finished game takes no more guesses

    Scenario: One more after a win
      Given the moves "crane" have been played
      When I guess "speed"
      Then the move should be refused as "game-over"
      And the legal moves should be ""

  @fine-print
  Rule: A finished game has a share grid without letters

    Scenario: Won in two
      Given the moves "eerie" have been played
      Then there should be no share grid
      When I guess "crane"
      Then the share grid should be:
        """
        Wordle 2/6
        ⬛⬛🟨⬛🟩
        🟩🟩🟩🟩🟩
        """

    Scenario: A loss is an X, and hard mode a star
      Given hard mode is on
      When the moves "crate crate crate crate crate crate" are played
      Then the share grid should be:
        """
        Wordle X/6*
        🟩🟩🟩⬛🟩
        🟩🟩🟩⬛🟩
        🟩🟩🟩⬛🟩
        🟩🟩🟩⬛🟩
        🟩🟩🟩⬛🟩
        🟩🟩🟩⬛🟩
        """

    Scenario: A dated game gives its date
      Given the option "date" is "2027-01-01"
      When I guess "crane"
      Then the share grid should be:
        """
        Wordle 2027-01-01 1/6
        🟩🟩🟩🟩🟩
        """

    Scenario Outline: With other lists it is not that day's game, and gives no date
      Given the option "date" is "2027-01-01"
      And the option "<list>" is "crane"
      When I guess "crane"
      Then the share grid should be:
        """
        Wordle 1/6
        🟩🟩🟩🟩🟩
        """

      Examples:
        | list    |
        | words   |
        | guesses |
