Feature: Saves, to the letter

  Rule: A save has a version, and opens in every later release

    Scenario: What a save holds
      Given a game of Wordle with the secret word "crane"
      And the moves "eerie" have been played
      Then the save should be:
        """
        parlour save 1
        game wordle
        seed 0
        first 0
        person 0 You
        option secret crane
        milliseconds 0
        move eerie
        checksum 6177251e
        """

    Scenario: A secret that was drawn is written down too
      Given a game of Wordle
      And the seed is 1
      Then the save should be:
        """
        parlour save 1
        game wordle
        seed 1
        first 0
        person 0 You
        option secret prism
        milliseconds 0
        checksum 1b90fcbb
        """

    Scenario: A save of version 1 opens
      When I load the save:
        """
        parlour save 1
        game connect-four
        seed 7
        first 1
        person 0 Jim
        person 1 Bob
        milliseconds 9000
        move 4
        checksum 61b16bc3
        """
      Then the grid should be:
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | . | . | . | . |
        | . | . | . | Y | . | . | . |
      And it should be the turn of "Jim"

  @refusal
  Rule: A save that cannot be trusted is refused, with its cause

    Scenario: Its end is missing
      Then this save should be refused, because "truncated":
        """
        parlour save 1
        game tic-tac-toe
        checksum 1a2b
        """

    Scenario: It was edited
      Then this save should be refused, because "edited":
        """
        parlour save 1
        game tic-tac-toe
        move 5
        checksum 00000000
        """

    Scenario: A later release wrote it
      Then this save should be refused, because "format 2, newer than this release":
        """
        parlour save 2
        """

    Scenario: It is something else
      Then this save should be refused, because "not a save":
        """
        Dear diary
        """

    Scenario: Its moves break the rules
      Then this save should be refused, because "Move 2 is refused. Position 5 is taken.":
        """
        parlour save 1
        game tic-tac-toe
        move 5
        move 5
        checksum 430cb9c9
        """

    Scenario: It is of a game that is not on offer
      Then this save should be refused, because "another game, \"chess\"":
        """
        parlour save 1
        game chess
        checksum 292b2dea
        """
