"""A whole realm in one file, and back again."""
