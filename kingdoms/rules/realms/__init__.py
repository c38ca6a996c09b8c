"""The war between realms: armies, land, Agents, and all that travels."""
