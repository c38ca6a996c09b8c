"""Everything that writes a match. Each takes the match's lock, and then its seats are safe too."""
