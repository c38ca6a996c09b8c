"""`doorkeep demo`: three linked realms that last as long as the command."""
