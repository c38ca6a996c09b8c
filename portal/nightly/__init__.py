"""Turns the game day and runs each door's maintenance exactly once."""
