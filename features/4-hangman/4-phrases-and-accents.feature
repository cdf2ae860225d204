Feature: Phrases and accents

  Rule: Spaces, hyphens and apostrophes show from the start, and are not letters

    Scenario Outline: They earn no chances
      Given a game of hangman with the secret word "<secret>"
      Then the word should read "<shown>"
      And I should have <chances> chances left

      Examples:
        | secret  | shown         | chances |
        | ice age | _ _ _   _ _ _ | 6       |
        | yo-yo   | _ _ - _ _     | 4       |
        | o'clock | _ ' _ _ _ _ _ | 6       |

    @fine-print
    Scenario: They need no guess
      Given a game of hangman with the secret word "yo-yo"
      When the moves "y o" are played
      Then the game should be won

  @fine-print
  Rule: A plain letter also reveals its accented forms

    Scenario: E finds É
      Given a game of hangman with the secret word "café"
      When I guess "e"
      Then the word should read "_ _ _ é"

    @refusal
    Scenario: É is not on an English keyboard
      Given a game of hangman with the secret word "café"
      When I guess "é"
      Then the move should be refused as "not-a-letter"
      And the refusal should say "\"é\" is not a letter of this game. Type \"e\", which stands for it too."

  @fine-print
  Rule: An accented letter of the alphabet must be guessed for itself

    Scenario: In German, A does not find Ä
      Given a game of hangman
      And the word list:
        | bär |
      When the moves "a ä" are played
      Then the misses should be "a"
      And the word should read "_ ä _"

  @refusal @fine-print
  Rule: The keyboard must be able to spell the secret

    Scenario: No English key reveals ß
      Given a game of hangman with the secret word "straße"
      Then the game should not start, because "a letter that is not on the keyboard"
