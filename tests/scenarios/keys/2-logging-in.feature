@room @fine-print
Feature: Saying who you are

  Each player logs in by email, signs up, or plays as a guest.

  Background:
    Given "Ann" has signed up with "ann@example.org"
    And I have typed each of "tic-tac-toe, play"

  Rule: "Have you played before?" takes 1, 2, y or n

    Scenario Outline: The answer leads to logging in or signing up
      When I type "<answer>"
      Then the room should say "<question>"

      Examples:
        | answer | question            |
        | 1      | What is your email? |
        | y      | What is your email? |
        | Yes    | What is your email? |
        | 2      | What is your name?  |
        | N      | What is your name?  |

  Rule: A player is greeted by name

    Scenario: An email logs in, in any letter case
      When I type each of "y, ANN@Example.org"
      Then the room should say "Welcome back, Ann!"

    Scenario: A guest needs only a name
      When I type each of "play as a guest, Cy"
      Then the room should say "Welcome, Cy!"

    Scenario: Nobody logs in twice on one visit
      Given I have typed each of "y, ann@example.org, the computer, easy, menu"
      When I type each of "hangman, play"
      Then the room should say "4. I am Ann, ann@example.org"
      When I type "4"
      Then the room should say "Hello again, Ann!"

  Rule: An unknown email offers another try or a new player

    Background:
      Given I have typed "y"
      When I type "anne@example.org"
      Then the room should show:
        """
        No player has the email anne@example.org.
        What next?
        1. Try again
        2. Sign up as a new player
        """

    Scenario: Another try
      When I type each of "1, ann@example.org"
      Then the room should say "Welcome back, Ann!"

    Scenario: A new player need not type the email again
      When I type each of "2, Anne"
      Then the room should say "Welcome, Anne!"
      And "anne@example.org" should be registered to "Anne"

  Rule: One account cannot take both seats

    Scenario: The second player gives the first one's email
      Given I have typed each of "y, ann@example.org, a friend, y"
      When I type "Ann@example.org"
      Then the room should say "cannot take both seats"
      And the room should say "What is your email?"
