"""The realm at a glance."""
