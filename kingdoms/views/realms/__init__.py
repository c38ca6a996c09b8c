"""The Kingdom Realms menu."""
