"""The parts of the inputs drill. `groups.py` is where they meet."""
