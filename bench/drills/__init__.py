"""Drills: `./run drill NAME`. Each puts a promise under strain and exits non-zero if it breaks."""
