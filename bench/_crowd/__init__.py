"""Players of all five games, who use a realm as browsers do."""
