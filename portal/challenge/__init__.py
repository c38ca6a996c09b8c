"""The daily challenge: one seed for the whole net, one try a player, and a board that every realm checks."""
