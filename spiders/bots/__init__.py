"""Computer players for either seat. Each sees one view, and plans the rest of that phase."""
