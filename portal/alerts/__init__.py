"""Reaches absent players: their notes and notices, as an Atom feed or by email."""
