"""Battles and figures recorded from other programs. They are not ours to distribute, so there may be none."""

import json
from pathlib import Path

FILE = Path(__file__).parents[2] / ".." / "shared" / "planets" / "cases.json"
RECORDED = json.loads(FILE.read_bytes()) if FILE.exists() else {"battles": [], "formulas": []}
