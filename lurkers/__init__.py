"""Lurkers: a game of space empires, and the strangers who fall upon it."""
