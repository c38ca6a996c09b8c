"""Reads a file of battles, as `doorkeep battlesim` takes it. Keys that it has no use for are ignored."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lurkers.rules.model.fight import Unit
from portal.kit.refusal import Refusal
from portal.kit.text import clean_line

LARGEST_FILE = 50_000_000
LONGEST_LABEL = 40


class Matchup(NamedTuple):
    id: Any  # as the file has it, or else the battle's place in the file, from 1
    seed: int
    left: Unit
    right: Unit


def read_battles(file: Path) -> list[Matchup]:
    whole = _parsed(file)
    if not (isinstance(whole, dict) and isinstance(whole.get("battles"), list)):
        raise Refusal(f'{file}: expected {{"battles": [...]}}.')
    matchups = []
    for number, entry in enumerate(whole["battles"], 1):
        try:
            matchups.append(_matchup(entry, number))
        except ValueError as error:
            name = f" ({label(entry['id'])})" if isinstance(entry, dict) and "id" in entry else ""
            raise Refusal(f"{file}: battle {number}{name}: {error}.") from None
    return matchups


def label(battle_id: object) -> str:
    """An id as a terminal may show it."""
    return clean_line(str(battle_id))[:LONGEST_LABEL]


def _parsed(file: Path) -> object:
    try:
        with file.open("rb") as stream:
            raw = stream.read(LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            raise Refusal(f"{file}: a file of battles can have {LARGEST_FILE:,} bytes at most.")
        return json.loads(raw)
    except OSError as error:
        raise Refusal(f"{file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{file}: this is not UTF-8 or UTF-16; save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise Refusal(f"{file}: this is not JSON: {error}.") from None
    except (ValueError, RecursionError):
        raise Refusal(f"{file}: a number is far too long, or brackets go far too deep.") from None


def _matchup(entry: object, number: int) -> Matchup:
    if not isinstance(entry, dict):
        raise ValueError("expected an object with seed, left and right")
    seed, left, right = _part(entry, "seed", int), _unit(entry, "left"), _unit(entry, "right")
    if left.planet:
        raise ValueError("left: a planet always fights on the right")
    return Matchup(entry.get("id", number), seed, left, right)


def _unit(entry: dict[str, Any], side: str) -> Unit:
    given = {key: value for key, value in _part(entry, side, dict).items() if value is not None}
    unit: Unit = _part({side: given}, side, Unit)
    if not unit.planet and "crew" not in given:
        raise ValueError(f"{side}: a ship needs a crew")
    return unit


def _part(entry: dict[str, Any], key: str, kind: type) -> Any:
    if key not in entry:
        raise ValueError(f"{key} is missing")
    try:
        return msgspec.convert(entry[key], kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).replace("`", "").partition(" - at $")
        raise ValueError(f"{key}{place}: {problem[0].lower()}{problem[1:]}") from None
