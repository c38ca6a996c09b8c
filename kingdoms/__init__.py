"""Kingdoms, after the game by Dave Chapman: a persistent world of lords, monsters and castles."""
