@room @fine-print
Feature: Playing a board game in the room

  Two people share the keyboard, or one plays the computer.

  Background:
    Given I choose "Tic-tac-toe" and "Play" from the menu
    And Ann joins as a guest

  Rule: The first mover is drawn at random

    Scenario: Each game has its own toss
      When I choose "A friend" from the menu
      And Bob joins as a guest
      Then the room should say "Bob (O) wins the toss and goes first."
      When I type "resign"
      And I choose "Play again" from the menu
      Then the room should say "Ann (X) wins the toss and goes first."

  Rule: The player to move and the winner are shown by name and piece

    Scenario: A game to its end
      Given the room's first player is "2"
      When I choose "A friend" from the menu
      And Bob joins as a guest
      Then the room should say "Bob (O) to move."
      When Bob plays 1
      Then the room should say "Ann (X) to move."
      When the moves "4 2 5 3" are played
      Then the room should show:
        """
        Bob (O) won! What next?
        1. Play again
        2. Main menu
        3. Statistics
        4. Quit
        """

    Scenario: A refused move is asked for again
      Given the room's first player is "1"
      And I choose "A friend" from the menu
      And Bob joins as a guest
      When Ann tries to play 10
      Then the room should say "10 is not between 1 and 9."
      And the room should say "Ann (X) to move."

  Rule: The computer answers by itself

    Scenario: It opens when it wins the toss
      Given the room's first player is "2"
      When I choose "The computer" and "Perfect" from the menu
      Then the room should say "The computer plays 1."
      And the room should say "Ann (X) to move."

    Scenario: Undo takes back its reply too
      Given the room's first player is "1"
      And I choose "The computer" and "Perfect" from the menu
      And Ann has played 1
      When I type "undo"
      Then the board should be empty

  Rule: A hint suggests a move and plays nothing

    Scenario: One move from winning
      Given the room's first player is "1"
      And I choose "A friend" from the menu
      And Bob joins as a guest
      And the moves "1 4 2 5" have been played
      When I type "hint"
      Then the room should say "Try 3."
      And the room should say "Ann (X) to move."

  Rule: A finished game can be reviewed

    Scenario: The move that lost it
      Given the room's first player is "1"
      And I choose "A friend" from the menu
      And Bob joins as a guest
      And the moves "1 4 2 5 3" have been played
      When I choose "Review" from the menu
      Then the room should say "Bob played 4, where 5 would have drawn."
