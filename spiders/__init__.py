"""Spiders in the Castle: 31 people against spiders that will not stop growing."""
