"""People: accounts, handles, passwords and recovery."""
