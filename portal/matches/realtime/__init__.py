"""Runs the matches that go by the clock. docs/matches.md says how the parts fit."""
