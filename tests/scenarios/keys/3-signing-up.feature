@room @fine-print
Feature: Signing up

  A new player gives a name and an email. The email is what tells players apart.

  Background:
    Given "Ann" has signed up with "ann@example.org"
    And I have typed each of "hangman, play, n"

  Rule: A name is 2 to 12 letters of any script

    Scenario Outline: A name that will do
      When I type each of "<name>, new@example.org"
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
      Given the domain "nowhere.example" does not exist
      And I have typed "Bob"
      When I type "<email>"
      Then the room should say "<cause>"
      And the room should say "What is your email, Bob?"

      Examples:
        | email               | cause                   |
        | bob                 | is not an email address |
        | bob@example         | is not an email address |
        | ANN@example.org     | is already registered   |
        | bob@Nowhere.example | does not exist          |

  Rule: An account lasts

    Scenario: Logging in on a later visit
      Given I have typed each of "Bob, bob@example.org"
      When I come back later
      And I type each of "Wordle, play, y, bob@example.org"
      Then the room should say "Welcome back, Bob!"
