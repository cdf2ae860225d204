@fine-print
Feature: Word lists

  A list is a text file with a word on each line, or one of the other forms in which people have
  their words. Windows line ends and a byte order mark do not matter.

  Rule: English lists are built in

    Secrets come from common words. Rarer words, plurals and both spellings can still be guessed.

    Scenario Outline: Guesses that are accepted
      Given a game of Wordle with the secret word "crane"
      When I guess "<guess>"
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

    Scenario Outline: Two lines of <form>
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | <first>  |
        | <second> |

      Examples:
        | form                      | first           | second            |
        | words between commas      | lemon, mango    | lemon             |
        | words with counts         | lemon 12        | mango 7           |
        | ranks, words and remarks  | 1. lemon; tart  | 2. mango; sweet   |
        | a JSON array              | ["lemon",       | "mango"]          |
        | JSON with an escape       | ["l\\u0065mon", | "mango"]          |
        | JSON that counts words    | {"lemon": 12,   | "mango": 7}       |
        | JSON that names its array | {"fruit": [     | "lemon","mango"]} |
        | a program's array         | W = ['lemon',   | 'mango'];         |

    Scenario: JSON with a record for each word, as pasted from a page
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | ```json                          |
        | // Fruit                         |
        | [{"title": "lemon", "count": 2}, |
        | {"title": "mango", "count": 1}]  |
        | ```                              |
        |                                  |

    Scenario: JSON with other things before its counts
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | {"notes": [], "lemon": 12, "mango": 7} |

    Scenario: A slash alone makes no Hunspell dictionary
      Then this list should give Wordle "lemon mango" and skip 1 line:
        | lemon, mango |
        | and/or       |

    Scenario: Quotes and a bracket alone are no array
      Then this list should give Wordle "lemon mango" and skip 1 line:
        | "lemon" |
        | "mango" |
        | [end]   |

    Scenario: The header says which column holds the words
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | Fruit       |
        | taste,word  |
        | sharp,lemon |
        | sweet,mango |

    Scenario: A comma in quotes divides no columns
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | taste,word          |
        | "sharp, sour",lemon |
        | sweet,mango         |

    Scenario: Any line above a table of counts is its header
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | fruit count |
        | lemon 12    |
        | mango 7     |

    Scenario Outline: "<first>" is no header
      Then this list should give Wordle "<words>" and skip <skipped> lines:
        | <first>  |
        | <second> |

      Examples:
        | first   | second   | words       | skipped |
        | answer  | lemon    | lemon       | 1       |
        | melon   | lemon 12 | lemon melon | 0       |
        | melon 3 | lemon 12 | lemon melon | 0       |

    Scenario: A comment is not split into words
      Then this list should give Wordle "lemon" and skip 1 line:
        | # fruit, sweet |
        | lemon          |

    Scenario Outline: A lone line is many words only if it is too long for a phrase
      Then this list should give Wordle "<words>" and skip <skipped> lines:
        | <line> |

      Examples:
        | words       | skipped | line                                                                    |
        | lemon mango | 0       | lemon mango lemon mango lemon mango lemon mango lemon mango lemon mango |
        |             | 1       | lemon mango lemon mango lemon mango lemon mango lemon mango kiwi        |
        | lemon mango | 0       | lemon,mango,lemon,mango,lemon,mango,lemon,mango,lemon,mango,lemon,mango |

    Scenario: Among other lines, a long one is a sentence
      Then this list should give Wordle "apple" and skip 1 line:
        | These words were found in the books of one house by the river Thames |
        | apple                                                                |

  Rule: Nothing is played that is not from the words' column

    Scenario: Hints are no secrets
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | [{"word": "lemon", "hint": "sharp"}, |
        | {"word": "mango", "hint": "sweet"}]  |

    Scenario: Nor is the heading of a single column
      Then this list should give Wordle "lemon mango" and skip 0 lines:
        | words |
        | lemon |
        | mango |

    @refusal
    Scenario: Where the column is in doubt, the game asks
      Given a game of Wordle
      And the word list:
        | fruit,taste |
        | lemon,sharp |
        | mango,sweet |
      Then the game should not start, because "It is not clear which column of the table holds the words."

    @refusal
    Scenario Outline: So it does for lines that could be a table, or could be all words
      Given a game of Wordle
      And the word list:
        | <first>  |
        | <second> |
      Then the game should not start, because "It is not clear"

      Examples:
        | first        | second       |
        | melon, mango | lemon, apple |
        | words, melon | lemon        |

    Scenario: The option "word-column" answers
      Given a game of Wordle
      And the option "word-column" is "fruit"
      And the word list:
        | fruit,taste |
        | lemon,sharp |
        | mango,sweet |
      Then the legal moves should be "lemon mango"

  Rule: A capitalised name among other words can be guessed, but is never the secret

    Scenario: Paris is no answer
      Given a game of Wordle
      And the word list:
        | Paris |
        | pairs |
      When I guess "paris"
      Then the guess should be marked "GGYYG"

    Scenario Outline: Whatever the seed
      Given a game of Wordle
      And the seed is <seed>
      And the word list:
        | Paris |
        | pairs |
        | fig   |
      When I guess "pairs"
      Then the game should be won

      Examples:
        | seed |
        | 1    |
        | 2    |
        | 3    |

    Scenario: A name stays one in the next game after a save
      Given a game of Wordle
      And the seed is 2
      And the word list:
        | Paris |
        | lemon |
        | pairs |
      When the game is saved and loaded
      And I ask for a hint
      Then the hint should count 2 possible words

    Scenario Outline: <first> and <second> are both words
      Given a game of Wordle
      And the word list:
        | <first>  |
        | <second> |
        | <third>  |
      When I ask for a hint
      Then the hint should count 3 possible words

      Examples:
        | first | second | third |
        | LEMON | mango  | melon |
        | Lemon | Mango  | MELON |

    Scenario Outline: Where only names have five letters, seed <seed> draws <name>
      Given a game of Wordle
      And the seed is <seed>
      And the word list:
        | Milan |
        | Paris |
        | fig   |
      When I guess "<name>"
      Then the game should be won

      Examples:
        | seed | name  |
        | 1    | paris |
        | 2    | paris |

    Scenario: German nouns have capitals, and are no names
      Given a game of Wordle
      And the option "language" is "de"
      And the seed is 1
      And the word list:
        | Zebra |
        | aktiv |
      When I guess "zebra"
      Then the game should be won

    Scenario: In Spanish they are names
      Given a game of Wordle
      And the option "language" is "es"
      And the seed is 1
      And the word list:
        | Sofía |
        | limón |
      When I guess "limón"
      Then the game should be won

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
      When I guess "crane"
      Then the move should be refused as "not-a-word"
      And the legal moves should be "apple lemon"

    Scenario: A second list can allow more guesses
      Given a game of Wordle
      And the word list:
        | lemon |
      And the other guesses:
        | melon |
      When I guess "melon"
      Then the guess should be marked "YGYGG"
      And the legal moves should be "lemon melon"

    Scenario: It can add to the built-in words too, for that game alone
      Given a game of Wordle with the secret word "crane"
      And the other guesses:
        | zorbs |
      And I have guessed "zorbs"
      And a game of Wordle with the secret word "crane"
      And the other guesses:
        | blorp |
      When I guess "zorbs"
      Then the move should be refused as "not-a-word"
