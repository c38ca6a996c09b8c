"""Computer empires. They see a seat's view, and give ordinary orders."""
