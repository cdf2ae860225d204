Feature: A misspelt heading

  Senario: Lost
    Then the game should be in play
