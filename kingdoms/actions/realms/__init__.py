"""The war between realms: what is done with each packet, and at night."""
