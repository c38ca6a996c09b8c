"""The sysop's panel and commands."""
