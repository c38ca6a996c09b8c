"""Live company: stored, numbered messages, presence, and the one socket that carries them to each tab."""
