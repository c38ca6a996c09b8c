"""The doors' nightly runs."""
