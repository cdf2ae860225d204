@fine-print
Feature: Word lists

  A list is a text file with a word on each line, or one of the other forms in which people have
  their words. Windows line ends and a byte order mark do not matter.

  Rule: English lists are built in

    Secrets come from common words. Rarer words, plurals and both spellings can still be guessed.

    Scenario Outline: Guesses that are accepted
      Given a game of Wordle with the secret word "crane"
      When I play "<guess>"
      Then the move should be accepted

      Examples:
        | guess |
        | salet |
        | admin |
        | birds |
        | fibre |
        | fiber |
        | saute |

  Rule: Letter case, blank lines and repeats do not matter

    Scenario: An untidy list
      Then this list should give Wordle "apple lemon" and skip 0 lines:
        | LEMON |
        |       |
        | apple |
        | Apple |

  Rule: Counts, columns and a spelling dictionary's flags are passed over

    Scenario: A table with a header
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | word,count |
        | lemon,12   |
        | mango,7    |

    Scenario: A Hunspell dictionary
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | 2        |
        | lemon/MS |
        | mango/S  |

  Rule: A capitalised name among other words can be guessed, but is never the secret

    Scenario: Paris is no answer
      Given a game of Wordle
      And the word list:
        | Paris |
        | pairs |
      When I play "paris"
      Then the guess should be marked "GGYYG"

  Rule: Lines that cannot be used are counted

    Scenario: A number, a sign and two words of the wrong length
      Then this list should give Wordle "apple" and skip 5 lines:
        | apple  |
        | 12345  |
        | lem0n  |
        | fig    |
        | banana |
        | x-ray  |

    @refusal
    Scenario: A list with no word at all
      Given a game of hangman
      And the word list:
        | 123 |
        | --- |
      Then the game should not start, because "The word list has no usable word."

    @refusal
    Scenario: A list with no word for Wordle
      Given a game of Wordle with the secret word "crane"
      And the word list:
        | fig |
      Then the game should not start, because "no word of five letters"

  Rule: Your own list replaces the built-in ones

    Scenario: Only its words can be guessed
      Given a game of Wordle
      And the word list:
        | lemon |
        | apple |
      When I play "crane"
      Then the move should be refused as "not-a-word"
      And the legal moves should be "apple lemon"

    Scenario: A second list can allow more guesses
      Given a game of Wordle
      And the word list:
        | lemon |
      And the other guesses:
        | melon |
      When I play "melon"
      Then the guess should be marked "YGYGG"
      And the legal moves should be "lemon melon"
