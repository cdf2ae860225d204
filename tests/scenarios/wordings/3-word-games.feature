@fine-print
Feature: Wording for the word games

  Rule: A move is a guess, and its colours can be spelt out

    Scenario: One guess at Wordle
      Given a game of Wordle
      And the secret word is crane
      When I guess react
      Then the guess is accepted
      And the colours should be yellow, yellow, green, yellow and gray
      And the colors should be "🟨🟨🟩🟨⬛"
      And the third letter should be green
      And the letter t should be grey
      And I have 5 guesses left

    Scenario: The right guess
      Given a Wordle game with the word "crane" in hard mode
      And I have guessed "crate" and "crave"
      When the player guesses the word "crane"
      Then all five letters should be green
      And I should have won
      And I have guessed "crave"
      And I have made 2 wrong guesses

  Rule: Chances at hangman are lives

    Scenario: A hit and two misses
      Given a game of hangman
      And the word is "banana"
      And I have 4 lives
      When I guess the letters "n", "x" and "z"
      Then I should see "_ _ n _ n _"
      And the word reads "__n_n_"
      And the wrong letters should be "x, z"
      And I should have two lives

    Scenario: Down to the last life
      Given a game of hangman with the word "cat" and 6 lives
      And I have 2 lives left
      When I guess "z"
      Then I lose a life
      And I have 1 life
      And there is 1 life left
      And "z" is a miss
      And the misses include "z"
      And I should have 5 misses
      And there are 5 misses
      And I should have 5 wrong guesses
      When I make 1 more wrong guess
      Then the man should be hanged
      And the word should be revealed

    Scenario: A hit, and then the same again
      Given a hangman game where the word is "cat"
      When I guess "a"
      Then the word looks like "_ a _"
      And the displayed word is "_ a _"
      And I should see 2 blanks
      And the letter "a" should be revealed
      And the letters "c" and "t" are not revealed
      And there are 2 blanks left
      When I guess "a" again
      Then I should be told that I already guessed that letter

  Rule: In the present tense, a phrase sets up after Given and checks after Then

    Scenario: The secret
      Given a game of Wordle in hard mode with the secret "crane"
      When I guess "crisp"
      Then the answer is "crane"
      And the answer should be "crane"
      And the guess is not correct
      And the letters "c" and "r" should be green
      And "p" should be gray
      And I should see "crisp"
      When I guess "cr"
      Then the guess should be rejected as too short
