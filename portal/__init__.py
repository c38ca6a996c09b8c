"""The board: accounts, the lobby, the clock and everything that doors share."""
