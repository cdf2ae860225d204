@fine-print
Feature: Languages

  The option "language" says what a letter is: its capital, whether an accent makes another letter,
  and where its key stands. Words that are typed with the same keys are one word.

  Rule: Capitals are the language's own

    Scenario: In Turkish the capital of ı is I, and that of i is İ
      Given a game of Wordle with the secret word "SICAK"
      And the option "language" is "tr"
      And the word list:
        | SICAK |
        | İKLİM |
      When I guess "iklim"
      Then the guess should be marked "-Y---"
      When I guess "sıcak"
      Then the game should be won

    @refusal
    Scenario Outline: Hard mode names the letter <letter> as <capital>
      Given a game of Wordle with the secret word "<secret>"
      And hard mode is on
      And the word list:
        | <secret> |
        | <first>  |
        | <second> |
      And I have guessed "<first>"
      When I guess "<second>"
      Then the refusal should mention "<capital>"

      Examples:
        | letter | secret | first | second | capital         |
        | i      | iklim  | insan | sıcak  | İ as its first  |
        | s      | sıcak  | serin | iklim  | S as its first  |
        | ß      | größe  | spaßt | apfel  | ß as its fourth |

  Rule: An accent need not be typed, unless it makes another letter

    Scenario: A Portuguese guess gets its accents from the list
      Given a game of Wordle with the secret word "avião"
      And the option "language" is "pt"
      And the word list:
        | avião |
        | órgão |
      When I guess "orgao"
      Then the guess should be marked "---GG"
      And I should have guessed "órgão"

    Scenario: In Spanish, O finds Ó, but N does not find Ñ
      Given a game of hangman with the secret word "cañón"
      And the option "language" is "es"
      When the moves "o n" are played
      Then the word should read "_ _ _ ó n"

    Scenario: A letter typed with its accent is its key
      Given a game of hangman with the secret word "cañón"
      And the option "language" is "es"
      When I guess "ó"
      Then the last move should be "o"

    Scenario: English can be named too, for the built-in words
      Given a game of Wordle with the secret word "crane"
      And the option "language" is "en"
      When I guess "sauté"
      Then the guess should be marked "-Y--G"

  Rule: A word is shown in its own spelling

    Scenario: Greek keeps its accent and its final sigma
      Given a game of Wordle with the secret word "ήλιος"
      And the option "language" is "el"
      And the word list:
        | ήλιος |
      When I guess "ΗΛΙΟΣ"
      Then the answer should be shown as "ήλιος"

    Scenario: Of a name and a word with the same keys, the word is shown
      Given a game of Wordle
      And the option "language" is "es"
      And the word list:
        | Marco |
        | marcó |
        | sol   |
      When I guess "marco"
      Then the answer should be shown as "marcó"

    Scenario: Only a sigma at the end of a word is final
      Given a game of hangman with the secret word "ΘΑΛΑΣΣΕΣ"
      And the option "language" is "el"
      When I resign
      Then the answer should be shown as "θαλασσες"

    Scenario: A wrong word is listed as the word list spells it
      Given a game of hangman with the secret word "cañón"
      And the house rules:
        | language   | es |
        | whole-word | on |
      And the word list:
        | camión |
      When I guess "camion"
      Then the misses should be "camión"

    Scenario: One Hebrew key finds both forms of its letter
      Given a game of hangman with the secret word "מים"
      And the option "language" is "he"
      When I guess "מ"
      Then the word should read "מ _ ם"

  Rule: The keys are the language's alphabet, in its order

    Scenario: Swedish ends with å, ä and ö
      Given a game of hangman with the secret word "sjö"
      And the option "language" is "sv"
      Then the keyboard should be "a b c d e f g h i j k l m n o p q r s t u v w x y z å ä ö"

    Scenario: A key with a mark is not taken apart
      Given a game of hangman with the secret word "がくせい"
      And the option "language" is "ja"
      When I guess "か"
      Then the misses should be "か"

    Scenario: Korean is played by jamo, so two syllables can fill five tiles
      Given a game of Wordle with the secret word "사람"
      And the option "language" is "ko"
      And the word list:
        | 사람 |
        | 바람 |
      When I guess "바람"
      Then the guess should be marked "-GGGG"

    @refusal
    Scenario: A syllable is no guess in hangman, and costs nothing
      Given a game of hangman with the secret word "사과"
      And the house rules:
        | language   | ko |
        | whole-word | on |
      When I guess "사"
      Then the refusal should say "\"사\" is played as ㅅ and ㅏ. Type one of them."
      And I should have 5 chances left

    Scenario: Japanese is played by kana of either kind
      Given a game of Wordle with the secret word "ひまわり"
      And the house rules:
        | language | ja |
        | length   | 4  |
      And the word list:
        | ひまわり |
        | にわとり |
      When I guess "ニワトリ"
      Then the guess should be marked "-Y-G"

  Rule: A language's everyday words can all be typed

    Scenario Outline: <language> has <letter>
      Given a game of hangman with the secret word "<word>"
      And the option "language" is "<language>"
      When the moves "<keys>" are played
      Then the game should be won

      Examples:
        | language | letter              | word | keys    |
        | Urdu     | a nasal noon        | نہیں | ن ہ ی ں |
        | Urdu     | a yeh under a hamza | کوئی | ک و ی   |
        | Armenian | the ligature և      | արև  | ա ր ե ւ |
        | Dutch    | the ligature ĳ      | ĳs   | i j s   |

  Rule: What cannot be played well is said at the start

    @refusal
    Scenario Outline: <case>
      Given a game of hangman
      And the option "language" is "<tag>"
      Then the game should not start, because "<reason>"

      Examples:
        | case                         | tag    | reason                        |
        | A script of hundreds of keys | ta     | Tamil cannot be played well   |
        | A language without its words | fr     | For French, give your own     |
        | A language that is not known | elvish | known language. Choose af, ar |

    Scenario: Korean without its language
      Given a game of hangman
      And the word list:
        | 사람 |
      Then the caption should say "Each syllable is a key of its own here. To play Korean by jamo, set the language to ko."

    Scenario: A list in a small alphabet needs no warning
      Given a game of hangman
      And the word list:
        | ひまわり |
      Then the caption should say ""

  Rule: A save keeps the language

    Scenario: A Greek game carries on
      Given a game of Wordle with the secret word "ήλιος"
      And the option "language" is "el"
      And the word list:
        | ήλιος |
        | κήπος |
      And I have guessed "ΚΗΠΟΣ"
      When the game is saved and loaded
      And I guess "ηλιος"
      Then the answer should be shown as "ήλιος"
