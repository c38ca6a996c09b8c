"""Accounts, reports and sanctions."""
