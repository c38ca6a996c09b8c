"""Pure Python for games' rules: no Django, no clock and no global chance."""
