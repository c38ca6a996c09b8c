"""Everything that writes. Pages and bots make their moves through `perform`."""
