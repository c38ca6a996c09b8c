"""The door contract, and the registry of installed doors."""
