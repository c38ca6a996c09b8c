"""Checking and carrying out an empire's orders."""
