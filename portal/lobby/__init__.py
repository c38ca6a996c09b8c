"""The front of the board: the lobby, help, rankings and credits."""
