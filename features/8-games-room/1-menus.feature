@room @fine-print
Feature: Finding your way

  Every menu is numbered. A choice can be typed as its number or as its words.

  Rule: The room opens with its title and the games

    Scenario: The main menu
      When I enter the games room
      Then the room should show:
        """
        |  _ \    / \    |  _ \ | |     / _ \ | | | ||  _ \
        | |_) |  / _ \   | |_) || |    | | | || | | || |_) |
        """
      And the room should show:
        """
        What would you like to play?
        1. Tic-tac-toe
        2. Connect Four
        3. Wordle
        4. Hangman
        5. Carry on with a game
        6. Statistics
        7. Quit
        """

    Scenario Outline: A game is chosen by number or by name
      When I type "<choice>"
      Then the room should show:
        """
        Connect Four
        What would you like to do?
        """

      Examples:
        | choice       |
        | 2            |
        | ２           |
        | connect FOUR |

    Scenario: House rules have a number, and H is their key
      Given I choose "Hangman" from the menu
      When I type "6"
      Then the room should say "Choose 1, 2, 3, 4, 5 or h."
      And the room should show:
        """
        4. House rules
        5. Back
        """
      When I type "H"
      Then the room should say "What would you like to change?"

  Rule: The rules can be read, and the way back is short

    Scenario: Before a game
      When I choose "Connect Four" and "Rules" from the menu
      Then the room should say "Four of your discs in a line win"
      When I type ""
      Then the room should say "1. Play"
      When I type "back"
      Then the room should say "Main menu"

    Scenario: During a game
      Given I choose "Wordle" and "Play" from the menu
      And Ann joins as a guest
      When I type "help"
      Then the room should say "a green letter is in the right place"
      When I type "back"
      Then the room should say "Guess a five-letter word"

  Rule: A wrong choice is told what is allowed, and asked again

    Scenario: A number that is too large
      When I type "8"
      Then the room should say "Choose 1, 2, 3, 4, 5, 6 or 7."
      And the room should say "What would you like"

    Scenario: A word that is no choice
      Given I choose "Tic-tac-toe" and "Play" from the menu
      When I type "maybe"
      Then the room should say "Choose 1, 2, 3, y or n."
      And the room should say "Have you played before?"

  Rule: Leaving gets a goodbye

    Scenario: From the main menu
      When I choose "Quit" from the menu
      Then the room should say "Goodbye!"
      And the room should be closed

    Scenario: From anywhere, by name
      Given I choose "Tic-tac-toe" and "Play" from the menu
      And Ann joins as a guest
      When I type "quit"
      Then the room should say "Goodbye, Ann!"
      And the room should be closed
