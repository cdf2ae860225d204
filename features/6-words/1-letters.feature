@fine-print
Feature: Letters and alphabets

  These rules hold when no language is named.

  Rule: A letter is what a reader would call one, however it was typed

    Some keyboards send Ä as one character, and some as an A followed by two dots.

    Scenario Outline: BÄREN has five letters
      Given a game of Wordle with the secret word "bären"
      And the word list:
        | bären |
        | hören |
      When I guess "<typed>"
      Then the guess should be marked "GGGGG"

      Examples:
        | typed | as            |
        | BÄREN | one character |
        | BÄREN | A and dots    |

    Scenario: Greek's two small sigmas are one letter
      Given a game of hangman with the secret word "σοφός"
      And the word list:
        | σοφός |
      When I guess "Σ"
      Then the word should read "σ _ _ _ σ"

  Rule: An accent makes a different letter

    Scenario: Ä is not A
      Given a game of Wordle with the secret word "bären"
      And the word list:
        | bären |
        | waren |
      When I guess "waren"
      Then the guess should be marked "--GGG"

  Rule: The keyboard is the list's own letters, plus all of a to z if it uses any

    Scenario: A German list
      Given a game of Wordle
      And the word list:
        | bären |
        | größe |
      Then the keyboard should be "a b c d e f g h i j k l m n o p q r s t u v w x y z ß ä ö"

    Scenario: A Russian list
      Given a game of hangman
      And the word list:
        | кот |
        | дом |
      Then the keyboard should be "д к м о т"
      When I guess "k"
      Then the move should be refused as "not-a-letter"
