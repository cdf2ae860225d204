"""Importing this registers the word games for `gymnasium.make`."""

from gymnasium import register

register("parlour/Wordle-v0", "parlour:env", kwargs={"game": "wordle"})
register("parlour/Hangman-v0", "parlour:env", kwargs={"game": "hangman"})
