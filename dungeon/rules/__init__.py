"""The rules, with no Django, clock or chance of their own. `engine.py` is the way in."""
