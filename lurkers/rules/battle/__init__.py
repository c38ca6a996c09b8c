"""One fight between two units, tick by tick."""
