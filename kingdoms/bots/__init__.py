"""Computer players. They see what a player's screens show, and make the same moves."""
