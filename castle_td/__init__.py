"""Castle: one to four players hold the gates against 31 waves, in real time."""
