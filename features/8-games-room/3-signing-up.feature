@room @fine-print
Feature: Signing up

  A new player gives a name and an email. The email is what tells players apart.

  Background:
    Given "Ann" has signed up with "ann@example.org"
    And I choose "Hangman" and "Play" from the menu

  Rule: An account lasts

    Scenario: Logging in on a later visit
      When Bob signs up
      Then the room should say "Welcome, Bob!"
      When I enter the games room again
      And I choose "Wordle" and "Play" from the menu
      And Bob logs in
      Then the room should say "Welcome back, Bob!"

  Rule: A name is 2 to 12 letters of any script

    Background:
      Given I choose "No" from the menu

    Scenario Outline: A name that will do
      When I type "<name>"
      And I type "new@example.org"
      Then the room should say "Welcome, <name>!"
      And "new@example.org" should be registered to "<name>"

      Examples:
        | name         | note                  |
        | Al           |                       |
        | Maximilianus |                       |
        | Zoë          |                       |
        | 美咲         |                       |
        | Ann          | it need not be unique |

    Scenario Outline: A name that will not
      When I type "<name>"
      Then the room should say "<cause>. A name is 2 to 12 letters."
      And the room should say "What is your name?"

      Examples:
        | name          | cause                          |
        |               | missing                        |
        | A             | too short                      |
        | Maximilianuss | too long                       |
        | R2D2          | has a digit, a space or a sign |
        | Mary Jane     | has a digit, a space or a sign |
        | Jo-Jo         | has a digit, a space or a sign |

  Rule: An email is well formed, not yet registered, and on a domain that exists

    Scenario Outline: An email that will not do
      Given the room's unknown domain is "nowhere.example"
      And I choose "No" from the menu
      And I type "Bob"
      When I type "<email>"
      Then the room should say "<cause>"
      And the room should say "What is your email, Bob?"

      Examples:
        | email               | cause                   |
        | bob                 | is not an email address |
        | bob@example         | is not an email address |
        | ANN@example.org     | is already registered   |
        | bob@Nowhere.example | does not exist          |
