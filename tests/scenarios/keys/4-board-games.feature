@room @fine-print
Feature: Playing a board game in the room

  Two people share the keyboard, or one plays the computer.

  Background:
    Given I have typed each of "tic-tac-toe, play, play as a guest, Ann"

  Rule: The first mover is drawn at random

    Scenario: Over many games, each goes first
      Given I have typed each of "a friend, play as a guest, Bob"
      When I type each of "1, 4, 2, 5, 3, play again" 12 times
      Then the room should say "Ann (X) wins the toss and goes first."
      And the room should say "Bob (O) wins the toss and goes first."

  Rule: The player to move and the winner are shown by name and piece

    Scenario: A game to its end
      Given player 2 wins every toss
      When I type each of "a friend, play as a guest, Bob"
      Then the room should say "Bob (O) to move."
      When I type "1"
      Then the room should say "Ann (X) to move."
      When I type each of "4, 2, 5, 3"
      Then the room should show:
        """
        Bob (O) won! What next?
        1. Play again
        2. Main menu
        3. Statistics
        4. Quit
        """

    Scenario: A refused move is asked for again
      Given player 1 wins every toss
      And I have typed each of "a friend, play as a guest, Bob"
      When I type "10"
      Then the room should say "10 is not between 1 and 9."
      And the room should say "Ann (X) to move."

  Rule: The computer answers by itself

    Scenario: It opens when it wins the toss
      Given player 2 wins every toss
      When I type each of "the computer, perfect"
      Then the room should say "The computer plays 1."
      And the room should say "Ann (X) to move."

    Scenario: Undo takes back its reply too
      Given player 1 wins every toss
      And I have typed each of "the computer, perfect, 1"
      When I type "undo"
      Then the room should show:
        """
        1 | 2 | 3
        ---+---+---
        4 | 5 | 6
        """

  Rule: A hint suggests a move and plays nothing

    Scenario: One move from winning
      Given player 1 wins every toss
      And I have typed each of "a friend, play as a guest, Bob, 1, 4, 2, 5"
      When I type "hint"
      Then the room should say "Try 3."
      And the room should say "Ann (X) to move."

  Rule: A finished game can be reviewed

    Scenario: The move that lost it
      Given player 1 wins every toss
      And I have typed each of "a friend, play as a guest, Bob, 1, 4, 2, 5, 3"
      When I type "review"
      Then the room should say "Bob played 4, where 5 would have drawn."
