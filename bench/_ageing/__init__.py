"""The parts of `aged`. All but `busy_day` and `timing` run inside a realm's `shell`."""
