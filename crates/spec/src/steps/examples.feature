Feature: The glossary's examples

  Each scenario is named by the step that it shows.

  Scenario: a game of {game}
    Given a game of Connect Four
    Then it should be Red's turn

  Scenario: a game of {game} between/for {list}
    Given a game of tic-tac-toe between "Jim" and "Bob"
    Then it should be Jim's turn

  Scenario: a new game
    Given X has played 5
    And a new game
    Then the board should be empty

  Scenario: I am {person}
    Given I am O
    When X plays 5
    Then it should be my turn

  Scenario: {player} go(es) first
    Given O goes first
    Then it should be O's turn

  Scenario: it is {whose} turn
    Given it is O's turn
    When O plays 1
    Then position 1 should be O

  Scenario: the first mover is drawn at random
    Given the first mover is drawn at random
    And the seed is 1
    Then it should be O's turn

  Scenario: the {level} computer plays as {person}
    Given the easy computer plays as X
    Then it should be the computer's turn

  Scenario: the seed is {value}
    Given a game of Wordle
    And the seed is 1
    Then the secret word is "prism"

  # No bundled game rolls dice or keeps a score. tests/secrets runs the scenarios with this tag.
  @example
  Scenario: the next rolls are {moves}
    Given a game of Liar's Dice
    And the next rolls are "1 2 3 4 4"
    And I am A
    Then I should see "4"

  Scenario: the option {text} is {value}
    Given a game of hangman with the secret word "game"
    And the option "whole-word" is "on"
    When I guess "game"
    Then I should have won

  Scenario: the {size} is {count}
    Given the width is 4
    Then the board should have 12 empty cells

  Scenario: the house rules(:)
    Given the house rules:
      | width  | 4 |
      | height | 5 |
    Then the board should have 20 empty cells

  Scenario: {person} play(s) {move}
    When X plays 5
    Then position 5 should be X

  Scenario: {person} tries/try to play {move}
    Given X has played 5
    When O tries to play 5
    Then it should be O's turn

  Scenario: the moves {moves} have been played
    Given the moves "1 4 2 5 3" have been played
    Then X should have won

  Scenario: the moves {moves} are played
    When the moves "5 1" are played
    Then it should be X's turn

  Scenario: {person} has/have played/guessed {move}
    Given X has played 5
    Then it should be O's turn

  Scenario: I ask whether I may play {move}
    When I ask whether I may play 5
    Then the move should be accepted
    And the board should be empty

  Scenario: I undo
    Given X has played 5
    When I undo
    Then the board should be empty

  Scenario: {person} resign(s)
    When X resigns
    Then O should have won

  Scenario: I restart/clear the game
    Given X has played 5
    When I restart the game
    Then the board should be empty

  Scenario: {count} second(s) pass(es)
    Given a game of hangman with the secret word "game"
    When 5 seconds pass
    Then the clock should show 5 seconds

  Scenario: {text} takes the seat of {person}
    When "Jim" takes the seat of X
    Then it should be Jim's turn

  Scenario: the move {should} be accepted
    When X plays 10
    Then the move should not be accepted

  Scenario: the move should be refused as {text}
    When O plays 5
    Then the move should be refused as "not-your-turn"

  Scenario: the refusal should carry(:)
    Given a game of Wordle with the secret word "crane"
    When I guess "qqqqq"
    Then the refusal should carry:
      | input | qqqqq |

  Scenario: it {should} be {whose} turn
    When X plays 5
    Then it should be O's turn

  Scenario: {player} {should} have {result}
    Given the moves "1 4 2 5 3" have been played
    Then O should have lost

  Scenario: the game {should} be {state}
    Given the moves "1 4 2 5 3" have been played
    Then the game should be over

  Scenario: the last move should be {move}
    When X plays row 2, column 1
    Then the last move should be 4

  Scenario: the moves so far should be {moves}
    When X plays 5
    And O plays 1
    Then the moves so far should be "5 1"

  Scenario: there should have been {count} move(s)
    Given the moves "1 4 2 5 3" have been played
    Then there should have been 5 moves

  Scenario: {player} should have played/guessed {move}
    Given the moves "1 4 2 5 3" have been played
    Then O should have played 5

  Scenario: {player} should have made the last move
    When X plays 5
    Then X should have made the last move

  Scenario: the legal moves should be {moves}
    Given a game of Connect Four
    And column 4 is full
    Then the legal moves should be "1 2 3 5 6 7"

  Scenario: there should be {count} way(s) to play the next {count} move(s)
    Then there should be 72 ways to play the next 2 moves

  Scenario: the {message} should say {text}
    When X plays 5
    Then the game should say "O to move."

  Scenario: the {message} should mention {text}
    When X plays 10
    Then the refusal should mention "between 1 and 9"

  Scenario: I {should} see {text}
    Given a game of hangman with the secret word "game"
    When I guess "m"
    Then I should see "_ _ m _"

  Scenario: the game should print as(:)
    Given a game of hangman with the secret word "game"
    Then the game should print as:
      """
      _ _ _ _
      Chances left: 4
      Your turn.
      """

  Scenario: there should be no {offer}
    When X plays 5
    Then there should be no winning line

  Scenario: the clock should show {count} second(s)
    Given a game of hangman with the secret word "game"
    When 1 second passes
    Then the clock should show 1 second

  Scenario: the game should not start, because {text}
    Given the width is 2
    Then the game should not start, because "between 3 and 15"

  @example
  Scenario: the score should be {count} to {count}
    Given a game of Reversi
    Then the score should be 2 to 2

  Scenario: the board/grid should be(:)
    When X plays 5
    Then the board should be:
      | . | . | . |
      | . | X | . |
      | . | . | . |

  Scenario: the board/grid should be unchanged
    When O tries to play 5
    Then the board should be unchanged

  Scenario: the winning line should be(:)
    Given the moves "1 4 2 5 3" have been played
    Then the winning line should be:
      | X | X | X |
      | . | . | . |
      | . | . | . |

  Scenario: the last move should have filled(:)
    Given a game of hangman with the secret word "game"
    When I guess "a"
    Then the last move should have filled:
      | . | a | . | . |

  Scenario: choosing each cell should play(:)
    When X plays 5
    Then choosing each cell should play:
      | 1 | 2 | 3 |
      | 4 | . | 6 |
      | 7 | 8 | 9 |

  Scenario: the board:/grid:
    Given the board:
      | X | O | . |
      | . | X | . |
      | . | . | . |
    Then it should be O's turn

  Scenario: this board/grid should be impossible, because {text}(:)
    Then this board should be impossible, because "both players have won":
      | X | X | X |
      | O | O | O |
      | . | . | . |

  Scenario: {cell} {should} be {piece}
    When X plays 4
    Then row 2, column 1 should be X

  Scenario: {area} {should} be {fill}
    Given a game of Connect Four
    When Red plays 4
    Then column 3 should be empty

  Scenario: {area} should have {count} {pieces}
    Given a game of Connect Four
    When the moves "4 4 4" are played
    Then column 4 should have 2 red discs

  Scenario: column {count} is full
    Given a game of Connect Four
    And column 1 is full
    When Red plays 1
    Then the move should be refused as "column-full"

  Scenario: the top of column {count} {should} be {piece}
    Given a game of Connect Four
    When Red plays 4
    Then the top of column 4 should be Red

  Scenario: column {count} should be {text}
    Given a game of Connect Four
    When the moves "4 4" are played
    Then column 4 should be "R Y"

  Scenario: a game of {game} with the secret word {text}
    Given a game of hangman with the secret word "game"
    Then the word should read "_ _ _ _"

  Scenario: the secret word is {value}
    Given a game of hangman
    And the secret word is "ox"
    Then the word should read "_ _"

  Scenario: the letters of the secret word(:)
    Given a game of hangman
    And the letters of the secret word:
      | O | X |
    Then the word should read "_ _"

  Scenario: the word list(:)
    Given a game of Wordle
    And the word list:
      | apple |
      | lemon |
    Then the legal moves should be "apple lemon"

  Scenario: I am allowed {count} chance(s)
    Given a game of hangman with the secret word "game"
    And I am allowed 6 chances
    Then I should have 6 chances left

  Scenario: {person} guess(es) {list}
    Given a game of hangman with the secret word "game"
    When I guess "g", "a" and "z"
    Then the word should read "g a _ _"

  Scenario: {person} guess(es) each of(:)
    Given a game of Wordle with the secret word "crane"
    When I guess each of:
      | speed |
      | crane |
    Then I should have won

  Scenario: I have made {count} wrong guess(es)
    Given a game of Wordle with the secret word "crane"
    And I have made 6 wrong guesses
    Then the game should be lost

  Scenario: I have {count} chance(s) left
    Given a game of hangman with the secret word "game"
    And I have 1 chance left
    When I guess "z"
    Then the game should be lost

  Scenario: I should have {count} chance(s) left
    Given a game of Wordle with the secret word "crane"
    When I guess "speed"
    Then I should have 5 chances left

  Scenario: I should lose {count} chance(s)
    Given a game of hangman with the secret word "game"
    When I guess "a"
    Then I should lose no chances

  Scenario: I should have made {count} wrong guess(es)
    Given a game of hangman with the secret word "game"
    When I guess "a" and "z"
    Then I should have made 1 wrong guess

  Scenario: the guess {should} be correct
    Given a game of hangman with the secret word "game"
    When I guess "a"
    Then the guess should be correct

  Scenario: the guess should be too {extent}
    Given a game of Wordle with the secret word "crane"
    When I guess "cat"
    Then the guess should be too short

  Scenario: the key(s) {list} {should} be {colour}
    Given a game of Wordle with the secret word "crane"
    When I guess "cloud" and "music"
    Then the key "c" should be green

  Scenario: the {keys} should be {text}
    Given a game of hangman
    And the word list:
      | кот |
    Then the keyboard should be "к о т"

  Scenario: the answer {should} be shown
    Given a game of Wordle with the secret word "crane"
    When I guess "speed"
    Then the answer should not be shown

  Scenario: the answer should be shown as {value}
    Given a game of Wordle with the secret word "crane"
    When I resign
    Then the answer should be shown as "crane"

  Scenario: nothing should give away {value}
    Given a game of Wordle with the secret word "crane"
    When I guess "crate"
    Then nothing should give away "crane"

  Scenario: hard mode is on
    Given a game of Wordle with the secret word "crane"
    And hard mode is on
    When I guess "crate"
    And I guess "speed"
    Then the move should be refused as "hard-mode"

  Scenario: the other guesses(:)
    Given a game of Wordle with the secret word "crane"
    And the other guesses:
      | zorbs |
    When I guess "zorbs"
    Then the move should be accepted

  Scenario: the guess should be marked {marks}
    Given a game of Wordle with the secret word "crane"
    When I guess "eerie"
    Then the guess should be marked "--Y-G"

  Scenario: the guesses should be marked(:)
    Given a game of Wordle with the secret word "crane"
    When I guess "eerie" and "crate"
    Then the guesses should be marked:
      | --Y-G |
      | GGG-G |

  Scenario: {tile} {should} be {colour}
    Given a game of Wordle with the secret word "crane"
    When I guess "eerie"
    Then letter 3 should be yellow

  Scenario: the letter(s) {list} {should} be {colour}
    Given a game of Wordle with the secret word "crane"
    When I guess "music"
    Then the letter "c" should be yellow

  Scenario: the share grid should be(:)
    Given a game of Wordle with the secret word "crane"
    When I guess "crane"
    Then the share grid should be:
      """
      Wordle 1/6
      🟩🟩🟩🟩🟩
      """

  Scenario: this list should give Wordle {text} and skip {count} line(s)(:)
    Then this list should give Wordle "lemon" and skip 1 line:
      | LEMON |
      | fig   |

  Scenario: the word should read {text}
    Given a game of hangman with the secret word "game"
    When I guess "m"
    Then the word should read "_ _ m _"

  Scenario: the letter(s) {list} {should} be revealed
    Given a game of hangman with the secret word "game"
    When I guess "m"
    Then the letter "m" should be revealed

  Scenario: the misses should be {list}
    Given a game of hangman with the secret word "game"
    When I guess "z" and "x"
    Then the misses should be "z" and "x"

  Scenario: the {level} computer moves
    Given X has played 1
    When the perfect computer moves
    Then the last move should be 5

  Scenario: the {level} computer plays to the end
    When the perfect computer plays to the end
    Then the game should be drawn

  Scenario: the computer's level should be {text}
    Given the width is 4
    And the perfect computer plays as O
    Then the computer's level should be "hard"

  Scenario: I ask for a hint
    Given the moves "1 5 2" have been played
    When I ask for a hint
    Then the hint should say "Try 3."

  Scenario: the hint should be {move}
    Given the moves "1 5 2" have been played
    When I ask for a hint
    Then the hint should be 3

  Scenario: the hint should count {count} possible word(s)
    Given a game of Wordle
    And the word list:
      | apple |
      | lemon |
    When I ask for a hint
    Then the hint should count 2 possible words

  Scenario: the review should be(:)
    Given a game of Connect Four
    When Red plays 3
    Then the review should be:
      | Player | Move | Before | After | Best |
      | R      | 3    | won    | drawn | 4    |

  Scenario: the game is saved and loaded
    Given X has played 5
    When the game is saved and loaded
    Then position 5 should be X

  Scenario: I load the save(:)
    When I load the save:
      """
      parlour save 1
      game tic-tac-toe
      seed 0
      first 0
      person 0 X
      person 1 O
      milliseconds 0
      checksum e9cbb1fe
      """
    Then it should be X's turn

  Scenario: the save should be(:)
    Then the save should be:
      """
      parlour save 1
      game tic-tac-toe
      seed 0
      first 0
      person 0 X
      person 1 O
      milliseconds 0
      checksum e9cbb1fe
      """

  Scenario: this save should be refused, because {text}(:)
    Then this save should be refused, because "not a save":
      """
      Dear diary
      """

  Scenario: a save with {text} for {text} should be refused, because {text}
    Given X has played 5
    Then a save with "move 6" for "move 5" should be refused, because "edited"

  Scenario: I will mark/enter (the ){entry} {value}
    Given I will mark position number "5"
    When the game continues
    Then position 5 should be O

  Scenario: the game continues
    When the game continues
    Then it should be O's turn

  Scenario: {player} should go next
    When the game continues
    Then X should go next
    And O should go next

  Scenario: the board/grid should update
    When X plays 5
    Then the board should update

  Scenario: the next {entry} provided should be {value}
    Given I will enter the input "1"
    When the game continues
    Then the next input provided should be "1"

  Scenario: the {entry} should be invalid
    Given I will enter the input "1"
    When the game continues
    Then the position number should be invalid

  Scenario: the {entry} should be invalid as {text}
    Given I will enter the input "1"
    When the game continues
    Then the input should be invalid as "taken"

  Scenario: the game should be terminal next
    Given a game of Wordle with the secret word "crane"
    And I will enter the word "crane"
    When the game continues
    Then the game should be terminal next

  Scenario: the events should be(:)
    Then the events should be:
      | The board is shown |
      | X is to move       |

  Scenario: {text} has signed up with {text}
    Given "Ann" has signed up with "ann@example.org"
    When I choose "Hangman" and "Play" from the menu
    And Ann logs in
    Then the room should say "Welcome back, Ann!"

  Scenario: the room's {fixture} is {text}
    Given the room's secret word is "ox"
    When I choose "Hangman" and "Play" from the menu
    And Ann joins as a guest
    Then the word should read "_ _"

  Scenario: I enter the games room( again)
    When I enter the games room
    Then the room should say "What would you like to play?"

  Scenario: I choose {list} from the menu
    When I choose "Wordle" from the menu
    Then the room should say "What would you like to do?"

  Scenario: {person} {arrives}
    When I choose "Hangman" and "Play" from the menu
    And Ann signs up
    Then the room should say "Welcome, Ann!"

  Scenario: I type {text}
    When I type "chess"
    Then the room should say "is not a choice"

  Scenario: I type each of {text} {count} time(s)
    When I type each of "Wordle, back" 2 times
    Then the room should say "Main menu"

  Scenario: the room should say {text}
    When I choose "Quit" from the menu
    Then the room should say "Goodbye!"

  Scenario: the room should show(:)
    When I enter the games room
    Then the room should show:
      """
      1. Tic-tac-toe
      2. Connect Four
      """

  Scenario: the room should be closed
    When I choose "Quit" from the menu
    Then the room should be closed

  Scenario: {text} should be registered to {text}
    When I choose "Hangman" and "Play" from the menu
    And Ann signs up
    Then "ann@example.org" should be registered to "Ann"
