@fine-print
Feature: Letters of two or three characters

  Some alphabets have letters such as Welsh ll or Hungarian ny. With the option "digraphs", each is
  one tile and one key, as in those languages' own word games.

  Rule: A digraph is one letter, if the option is set

    Scenario Outline: <word> has five letters in <language>
      Given a game of Wordle with the secret word "<word>"
      And the house rules:
        | language | <language> |
        | digraphs | on         |
      And the word list:
        | <word>  |
        | <guess> |
      When I guess "<guess>"
      Then the guess should be marked "<marks>"

      Examples:
        | language  | word   | guess  | marks |
        | Welsh     | llygad | lladin | GYY-- |
        | Hungarian | kenyér | nyelni | YG--- |
        | Croatian  | ljubav | ljudma | GG--Y |

    @refusal
    Scenario: Without the option it is two
      Given a game of Wordle with the secret word "llygad"
      And the option "language" is "cy"
      And the word list:
        | calon |
      Then the game should not start, because "must be five letters"

    @refusal
    Scenario: The letters are a language's
      Given a game of hangman
      And the option "digraphs" is "on"
      Then the game should not start, because "it needs a language"

  Rule: In hangman it has a key of its own

    Background:
      Given a game of hangman with the secret word "llygad"
      And the house rules:
        | language | cy |
        | digraphs | on |

    Scenario: The Welsh keyboard
      Then the keyboard should be "a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y"
      And I should have 5 chances left

    Scenario: L does not find LL, also after a save
      When I guess "l"
      And the game is saved and loaded
      And I guess "LL"
      Then the word should read "ll _ _ _ _"
      And the misses should be "l"

  Rule: A doubled digraph is that letter twice

    Scenario: Hungarian writes sz and sz as ssz
      Given a game of hangman with the secret word "hosszú"
      And the house rules:
        | language | hu |
        | digraphs | on |
      When I guess "sz"
      Then the word should read "_ _ sz sz _"
