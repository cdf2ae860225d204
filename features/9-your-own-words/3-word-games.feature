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
