"""What only the sysop may do: claim the realm and change its settings."""
