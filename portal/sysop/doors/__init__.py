"""Each door's settings, content and games."""
