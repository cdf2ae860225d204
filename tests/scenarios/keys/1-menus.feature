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
      When I type each of "hangman, 6"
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
      When I type each of "Connect Four, rules"
      Then the room should say "Four of your discs in a line win"
      When I type ""
      Then the room should say "1. Play"
      When I type "back"
      Then the room should say "Main menu"

    Scenario: During a game
      Given I have typed each of "Wordle, play, play as a guest, Ann"
      When I type "help"
      Then the room should say "a green letter is in the right place"
      When I type "back"
      Then the room should say "Guess a five-letter word"

  Rule: A wrong choice is told what is allowed, and asked again

    Scenario Outline: In any menu
      Given I have typed each of "<way there>"
      When I type "<typed>"
      Then the room should say "Choose <allowed>."
      And the room should say "<question>"

      Examples:
        | way there                 | typed | allowed               | question                |
        | tic-tac-toe, back         | 8     | 1, 2, 3, 4, 5, 6 or 7 | What would you like     |
        | tic-tac-toe               |       | 1, 2, 3, 4 or h       | What would you like     |
        | tic-tac-toe, 1            | maybe | 1, 2, 3, y or n       | Have you played before? |
        | tic-tac-toe, 1, 3, Ann    | 0     | 1, 2 or 3             | play against?           |
        | tic-tac-toe, 1, 3, Ann, 1 | 1.0   | 1, 2, 3, 4 or 5       | How well                |

  Rule: Leaving gets a goodbye

    Scenario: From the main menu
      When I type "7"
      Then the room should say "Goodbye!"
      And the room should be closed

    Scenario: From anywhere, by name
      Given I have typed each of "tic-tac-toe, play, play as a guest, Ann"
      When I type "quit"
      Then the room should say "Goodbye, Ann!"
      And the room should be closed
