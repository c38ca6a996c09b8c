"""The parts of the crash drill."""
