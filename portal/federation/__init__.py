"""Carries typed packets between realms, and knows no game. docs/protocol.md is its specification."""
