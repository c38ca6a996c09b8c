"""What only the sysop may do: claim the realm, change its settings and link it to others."""
