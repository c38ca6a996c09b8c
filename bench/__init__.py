"""Benchmarks: `./run bench NAME`. Each starts its own servers on loopback and stops by itself."""
