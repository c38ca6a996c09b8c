"""The Lurkers, who reach the game only through the host's two hooks."""
