"""The rules. engine.py is the way in; actions, events, view and scenery are what a screen sees."""
